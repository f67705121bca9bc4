id: onnxruntime-env-destroyed-early
title: the ONNX Runtime environment was released too early, or not yet created
runtime: onnxruntime
certainty: confirmed
match:
  - frames: [{regex: 'onnxruntime::logging::(LoggingManager::Log|ISink::Send)\b'}]
  - message: Attempt to use DefaultLogger but none has been registered
unless:
  - context: Error in cpuinfo
  - message: mutex lock failed
cause: >-
  The environment owns the logger that sessions write to. Typically it was a local `Ort::Env` in a constructor, or
  Java's shutdown hook closed it while other threads were still running inference. Adding a provider to session options
  can also log before any environment exists.
steps:
  - do: Wait for the inference threads before the JVM exits.
    when: {facts: {language: java}}
  - do: Call `OrtEnvironment.getEnvironment()` before configuring `SessionOptions`.
    when: {facts: {language: java}, message: DefaultLogger}
  - do: >-
      Create one environment first, and keep it alive for longer than every session: as a static, or a member declared
      before them.
    unless: {facts: {language: [java, python]}}
sources:
  - https://github.com/microsoft/onnxruntime/issues/1384
  - https://github.com/microsoft/onnxruntime/issues/18632
  - https://github.com/microsoft/onnxruntime/issues/6114
  - https://github.com/microsoft/onnxruntime/issues/4131
  - https://github.com/microsoft/onnxruntime/issues/23555
  - https://github.com/microsoft/onnxruntime/issues/31352
  - https://github.com/microsoft/onnxruntime/pull/11593
examples:
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff6f4145f in onnxruntime::logging::LoggingManager::Log(std::string const&, onnxruntime::logging::Capture const&) const () from /usr/local/lib/libonnxruntime.so.1
    #1  0x00007ffff6f40f15 in onnxruntime::logging::Capture::~Capture() () from /usr/local/lib/libonnxruntime.so.1
    #2  0x00007ffff6a1c2d0 in OrtApis::Run(OrtSession*) () from /usr/local/lib/libonnxruntime.so.1
  - |
    terminate called after throwing an instance of 'Ort::Exception'
      what():  Attempt to use DefaultLogger but none has been registered.
counterexamples:
  - |
    Error in cpuinfo: failed to parse the list of possible processors in /sys/devices/system/cpu/possible
    terminate called after throwing an instance of 'onnxruntime::OnnxRuntimeException'
      what():  Attempt to use DefaultLogger but none has been registered.
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff6a862cf in OrtApis::ReleaseValue(OrtValue*) () from /usr/local/lib/libonnxruntime.so.1
    #1  0x0000555555556a10 in main () at app.cc:31
