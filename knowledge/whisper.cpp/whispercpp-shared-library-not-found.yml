id: whispercpp-shared-library-not-found
title: the program was moved away from whisper.cpp's shared libraries
runtime: whisper.cpp
certainty: confirmed
match:
  - message: {regex: 'libwhisper\.so[.\d]*: cannot open shared object file|Library not loaded: \S*libwhisper[.\d]*\.dylib'}
cause: >-
  The default build links `libwhisper` and the ggml libraries dynamically, and finds them through a path inside the
  build folder.
steps:
  - do: Build with `-DBUILD_SHARED_LIBS=OFF`, which puts the libraries into the program.
    unless: {facts: {language: python}}
  - do: >-
      Add the folders that hold `libwhisper` and `libggml` to `LD_LIBRARY_PATH`, or run `sudo ldconfig` after installing
      them.
    unless: {message: dylib}
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/CMakeLists.txt
  - https://github.com/absadiki/pywhispercpp/issues/170
examples:
  - |
    whisper-cli: error while loading shared libraries: libwhisper.so.1: cannot open shared object file: No such file or directory
