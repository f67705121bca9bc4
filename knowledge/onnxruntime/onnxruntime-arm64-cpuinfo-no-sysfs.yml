id: onnxruntime-arm64-cpuinfo-no-sysfs
title: CPU detection fails in an ARM64 sandbox without `/sys/devices/system/cpu`
runtime: onnxruntime
certainty: confirmed
match:
  - context:
      - {regex: 'Error in cpuinfo: failed to parse (the list|both lists) of (possible|present)'}
      - {any: ['onnxruntime::OnnxRuntimeException', Attempt to use DefaultLogger, CPUIDInfo::CPUIDInfo]}
unless:
  - context: c10::Error
cause: >-
  ARM64 AWS Lambda and Nix build sandboxes lack the files from which the processors are counted. The runtime logged
  that failure before a logger existed, and aborted.
steps:
  - Run on x86-64, or in a sandbox that exposes `/sys/devices/system/cpu/possible` and `present`.
fixed_in: {onnxruntime: 1.26.0}
sources:
  - https://github.com/microsoft/onnxruntime/pull/28230
  - https://github.com/microsoft/onnxruntime/issues/10038
  - https://github.com/microsoft/onnxruntime/issues/15650
  - https://github.com/microsoft/onnxruntime/pull/15661
  - https://github.com/NixOS/nixpkgs/pull/450587
examples:
  - |
    Error in cpuinfo: failed to parse the list of possible processors in /sys/devices/system/cpu/possible
    terminate called after throwing an instance of 'onnxruntime::OnnxRuntimeException'
      what():  logging.h:320 static const onnxruntime::logging::Logger& onnxruntime::logging::LoggingManager::DefaultLogger() Attempt to use DefaultLogger but none has been registered.
  - |
    Error in cpuinfo: failed to parse both lists of possible and present processors
    terminate called after throwing an instance of 'onnxruntime::OnnxRuntimeException'
      what():  cpuid_info.cc:62 onnxruntime::CPUIDInfo::CPUIDInfo() Failed to initialize CPU info.
counterexamples:
  - |
    Error in cpuinfo: failed to parse the list of possible processors in /sys/devices/system/cpu/possible
    terminate called after throwing an instance of 'c10::Error'
      what():  [enforce fail at ThreadPool.cc:44] cpuinfo_initialize(). cpuinfo initialization failed
  - |
    terminate called after throwing an instance of 'onnxruntime::OnnxRuntimeException'
      what():  Attempt to use DefaultLogger but none has been registered.
  - |
    Error in cpuinfo: failed to parse the list of possible processors in /sys/devices/system/cpu/possible
    Microsoft.ML.OnnxRuntime.OnnxRuntimeException: [ErrorCode:NoSuchFile] Load model from model.onnx failed:Load model model.onnx failed. File doesn't exist
