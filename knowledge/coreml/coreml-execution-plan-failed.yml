id: coreml-execution-plan-failed
title: Core ML cannot build an execution plan for the model
runtime: coreml
certainty: symptom
match:
  - message: Failed to build the model execution plan using a model architecture file
cause: >-
  Core ML's compiler rejected the model for the chosen compute units, and reports only a number. It has
  been seen with stateful language models on the Neural Engine, among others.
steps:
  - do: >-
      Load the model with `.cpuAndGPU` (`ct.ComputeUnit.CPU_AND_GPU` in Python); often only the Neural Engine rejects
      it.
    unless: {settings: {compute_units: [CPU_AND_GPU, cpuAndGPU, CPU_ONLY, cpuOnly]}}
  - do: >-
      Add whether it loads on the CPU only, the OS version, the chip, and whether the model has states or flexible
      shapes.
    look_further: true
sources:
  - https://github.com/huggingface/swift-chat/issues/31
  - https://github.com/apple/coremltools/issues/2325
  - https://github.com/finnvoor/CoreMLPipelines/pull/4
  - https://github.com/pytorch/executorch/issues/19635
examples:
  - |
    RuntimeError: Failed to build the model execution plan using a model architecture file '/home/user/app/decoder.mlmodelc/model.mil' with error code: -14.
counterexamples:
  - |
    RuntimeError: Error compiling model: "Unknown opset 'CoreML8'.".
