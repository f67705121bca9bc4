id: onnxruntime-old-msvcp140
title: ONNX Runtime fails to initialise, usually because an old `msvcp140.dll` was loaded first
runtime: onnxruntime
certainty: confirmed
match:
  # Windows words the reason in the user's language; 1114 is its code.
  - message:
      - {regex: 'onnxruntime(\.dll|_pybind11_state|_binding\.node|4j_jni\.dll)|DLL .onnxruntime.'}
      - {regex: '(?i)initiali[sz]|initialis|inicializ|inizializ|инициализ|初始化|初期化|초기화|(WinError|os error) 1114|0x8007045A'}
  - message: {regex: '(?i)0xC0000005|access.violation'}
    context: {regex: '(?i)\(msvcp140\.dll\)|\[msvcp140\.dll\+|module name: msvcp140\.dll'}
    mentions: {regex: '(?i)onnx ?runtime|Ort::'}
  - frames: [{regex: '(?i)msvcp140\.dll'}, onnxruntime]
    context: {regex: '(?i)0xC0000005|access.violation'}
unless:
  - message: {any: [Can't find dependent libraries, could not be found, Unable to find an entry point]}
cause: >-
  Binaries built with Visual Studio 17.10 or later need a recent `msvcp140.dll` for `std::mutex`. An older copy, often
  the one inside a JDK or a conda environment, makes the DLL crash while it initialises. Other faults can end in the
  same message.
steps:
  - do: Update the JDK, which carries its own `msvcp140.dll`; 14.40 or later is needed.
    when: {facts: {language: java}}
  - Install the current Visual C++ redistributable.
  - do: Update any conda environment or package that carries its own `msvcp140.dll` to 14.40 or later.
    when: {facts: {language: python}}
sources:
  - https://github.com/microsoft/onnxruntime/pull/21005
  - https://github.com/microsoft/onnxruntime/issues/21024
  - https://github.com/microsoft/onnxruntime/issues/23969
  - https://github.com/microsoft/onnxruntime/issues/24287
  - https://github.com/adoptium/temurin-build/issues/3887
examples:
  - |
    ImportError: DLL load failed while importing onnxruntime_pybind11_state: A dynamic link library (DLL) initialization routine failed.
  - |
    ImportError: DLL load failed while importing onnxruntime_pybind11_state: 动态链接库(DLL)初始化例程失败。
  - |
    java.lang.UnsatisfiedLinkError: C:\Temp\onnxruntime-java123\onnxruntime.dll: Eine DLL-Initialisierungsroutine ist fehlgeschlagen
    	at java.base/jdk.internal.loader.NativeLibraries.load(Native Method)
    	at ai.onnxruntime.OnnxRuntime.load(OnnxRuntime.java:387)
  - |
    'app.exe' (Win32): Loaded 'C:\app\onnxruntime.dll'.
    Exception thrown at 0x00007FFB1C2A3080 (msvcp140.dll) in app.exe: 0xC0000005: Access violation reading location 0x0000000000000000.
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: C:\Temp\onnxruntime-java123\onnxruntime.dll: Can't find dependent libraries
    	at ai.onnxruntime.OnnxRuntime.load(OnnxRuntime.java:332)
  - |
    ImportError: DLL load failed while importing onnxruntime_pybind11_state: The specified module could not be found.
  - |
    ImportError: DLL load failed while importing _pywrap_tensorflow_internal: A dynamic link library (DLL) initialization routine failed.
