id: coreml-neural-engine-compile-failed
title: Apple's Neural Engine compiler cannot build or load this model
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'ANECCompile\(.{0,300}\) FAILED|MILCompilerForANE error|ANECF error|failed to (load|compile) ANE model|ANE model load has failed'}
  - message: 'Error plan build'
    context: {regex: 'ANECF error|ANECCompile'}
cause: >-
  The compiler gives no reason. Reports involve very large models or inputs, and depend on the chip and OS. Core ML
  may then fall back to the GPU or CPU.
steps:
  - 'Keep the model off the Neural Engine: load it with `.cpuAndGPU`, or `ct.ComputeUnit.CPU_AND_GPU` in Python.'
  - Split a large model with `ct.models.utils.bisect_model`, or convert it for smaller inputs.
sources:
  - https://github.com/apple/coremltools/issues/2247
  - https://github.com/apple/coremltools/issues/2758
  - https://github.com/pytorch/executorch/issues/19635
  - https://github.com/apple/coremltools/issues/1548
examples:
  - |
    E5RT: ANE model load has failed for on-device compiled macho. Must re-compile the E5 bundle. (13)
  - |
    RuntimeError: MILCompilerForANE error: failed to compile ANE model using ANEF. Error=_ANECompiler : ANECCompile() FAILED.
