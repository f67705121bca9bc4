id: tensorrt-plugin-not-registered
title: the engine uses a TensorRT plugin that this process has not registered
runtime: tensorrt
certainty: suspected
match:
  - message: {any: [IPluginCreator not found in Plugin Registry, Cannot deserialize plugin since]}
  - message: {regex: "(?i)deserializ|could not find plugin|Cannot find plugin|'NoneType' object has no attribute"}
    context: {regex: 'Cannot\s+deserialize\s+plugin\s+since\s+corresponding\s+IPluginCreator'}
cause: >-
  An engine stores only a plugin layer's name and state. The plugin's creator must be registered in the process that
  loads it; `trtexec` does that for the standard plugins by itself.
steps:
  - Call `trt.init_libnvinfer_plugins(logger, "")` (`initLibNvInferPlugins` in C++) before deserializing.
  - Load a custom plugin's shared library before the engine (`trtexec --plugins`).
sources:
  - https://github.com/NVIDIA/TensorRT/issues/263
  - https://github.com/NVIDIA/TensorRT/issues/1913
  - https://github.com/Deci-AI/super-gradients/issues/1816
  - https://github.com/enazoe/yolo-tensorrt/issues/157
examples:
  - |
    [TensorRT] ERROR: INVALID_ARGUMENT: getPluginCreator could not find plugin BatchedNMS_TRT version 1
    [TensorRT] ERROR: safeDeserializationUtils.cpp (323) - Serialization Error in load: 0 (Cannot deserialize plugin since corresponding IPluginCreator not found in Plugin Registry)
  - |
    [03/04/2024-10:12:30] [TRT] [E] 1: [pluginV2Runner.cpp::load::293] Error Code 1: Serialization (Serialization assertion creator failed.Cannot deserialize plugin since corresponding IPluginCreator not found in Plugin Registry)
counterexamples:
  - |
    [03/04/2024-10:12:30] [TRT] [E] 3: getPluginCreator could not find plugin: GridSample version: 1
    [03/04/2024-10:12:30] [TRT] [E] ModelImporter.cpp:773: While parsing node number 12 [GridSample -> "out"]:
