id: cudnn-library-not-found
title: cuDNN's component libraries are not on the loader's path
runtime: cuda
certainty: confirmed
match:
  - message: {regex: 'Unable to load any of \{libcudnn|Could not locate cudnn\w+\.dll'}
  - message: Cannot load symbol cudnn
  - message: {regex: 'Could not load library (lib)?cudnn\S+ Error(: .*cannot open shared object file| code 126)'}
unless:
  - context: {regex: 'Could not load library libcudnn.*undefined symbol'}
  - message: {regex: 'Error: lib(cuda|nvrtc)\.so'}
outranks: [cuda-toolkit-library-missing]
cause: >-
  cuDNN loads its component libraries on first use, and those of the required major version are not on the loader's
  path. Common when CTranslate2 and PyTorch expect different cuDNN versions.
steps:
  - do: >-
      Install `ctranslate2==4.4.0`, which works with cuDNN 8: later releases need cuDNN 9.
    when: {mentions: {regex: '(?i)ctranslate2|faster.whisper|whisperx'}, message: {regex: \.so\.9|64_9\.dll}}
  - do: Install the cuDNN major version that the file name gives, and add its directory to `PATH`.
    when: {facts: {os: windows}}
  - do: Install the cuDNN major version that the file name gives, and add its directory to `LD_LIBRARY_PATH`.
    unless: {facts: {os: windows}}
sources:
  - https://github.com/QuentinFuxa/WhisperLiveKit/issues/271
  - https://github.com/jhj0517/Whisper-WebUI/issues/346
  - https://github.com/MahmoudAshraf97/whisper-diarization/issues/259
  - https://github.com/naver/dust3r/issues/198
examples:
  - |
    Unable to load any of {libcudnn_cnn.so.9.1.0, libcudnn_cnn.so.9.1, libcudnn_cnn.so.9, libcudnn_cnn.so}
    Invalid handle. Cannot load symbol cudnnCreateConvolutionDescriptor
  - |
    Could not locate cudnn_ops64_9.dll. Please make sure it is in your library path!
    Invalid handle. Cannot load symbol cudnnCreateTensorDescriptor
  - |
    Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
  - |
    Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file: No such file or directory
counterexamples:
  - |
    Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn5infer22queryClusterPropertiesERPhS3_, version libcudnn_cnn_infer.so.8
