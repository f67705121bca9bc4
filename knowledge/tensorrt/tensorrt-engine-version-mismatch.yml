id: tensorrt-engine-version-mismatch
title: the engine file was built by another TensorRT version
runtime: tensorrt
certainty: confirmed
match:
  - message: {any: [Version tag does not match, The engine plan file is not compatible with this version of TensorRT]}
  - message: {regex: "(?i)deserializ|'NoneType' object has no attribute"}
    context: Version tag does not match
cause: >-
  A serialized engine is tied to the TensorRT version that built it. Often the system and the Python environment each
  have their own TensorRT.
steps:
  - Rebuild the engine on the target machine, with the TensorRT that will run it.
  - Check that `LD_LIBRARY_PATH` and `pip` give the same TensorRT version.
sources:
  - https://github.com/NVIDIA/TensorRT/issues/2195
  - https://github.com/NVIDIA/TensorRT/issues/2105
  - https://github.com/NVIDIA/TensorRT/issues/3898
examples:
  - |
    [TensorRT] ERROR: coreReadArchive.cpp (41) - Serialization Error in verifyHeader: 0 (Version tag does not match. Note: Current Version: 96, Serialized Engine Version: 89)
  - |
    [03/04/2024-10:12:30] [TRT] [E] 1: [stdArchiveReader.cpp::StdArchiveReader::40] Error Code 1: Serialization (Serialization assertion stdVersionRead == serializationVersion failed.Version tag does not match. Note: Current Version: 213, Serialized Engine Version: 232)
    Traceback (most recent call last):
      File "/home/user/app/infer.py", line 14, in <module>
        context = engine.create_execution_context()
    AttributeError: 'NoneType' object has no attribute 'create_execution_context'
counterexamples:
  - |
    [03/04/2024-10:12:30] [TRT] [E] 1: [stdArchiveReader.cpp::StdArchiveReader::30] Error Code 1: Serialization (Serialization assertion magicTagRead == kMAGIC_TAG failed.Magic tag does not match)
    [03/04/2024-10:12:30] [TRT] [E] 4: [runtime.cpp::deserializeCudaEngine::50] Error Code 4: Internal Error (Engine deserialization failed.)
