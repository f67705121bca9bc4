id: coreml-prediction-failed
title: Core ML loaded the model, and fails to run it without saying why
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'Unable to compute the (asynchronous )?prediction using (ML Program|a neural network model)|ANEProgramProcessRequestDirect\(\) Failed'}
cause: >-
  The message blames the input or the model for every failure while running. In reports it is often the Neural Engine,
  with a model made for the GPU.
steps:
  - do: Load the model with `.cpuAndGPU` (`ct.ComputeUnit.CPU_AND_GPU` in Python), which avoids the Neural Engine.
    unless: {settings: {compute_units: [CPU_AND_GPU, cpuAndGPU, CPU_ONLY, cpuOnly]}}
  - >-
    Predict on the CPU only, with an input of the default shape: a failure there points to the model, not the
    hardware.
sources:
  - https://github.com/apple/ml-stable-diffusion/issues/280
  - https://github.com/john-rocky/CoreML-Models/issues/51
examples:
  - |
    RuntimeError: Unable to compute the prediction using ML Program. It can be an invalid input data or broken/unsupported model.
