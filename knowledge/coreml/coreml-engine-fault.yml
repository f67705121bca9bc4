id: coreml-engine-fault
title: the fault is inside Apple's Core ML engine, where apps cannot catch it
runtime: coreml
certainty: symptom
match:
  - type: [SIGSEGV, SIGBUS, EXC_BAD_ACCESS]
    frames: [{regex: '\bEspresso(Light)?::|\bE5RT::|\bEspresso$'}]
  - culprit: {regex: '^Espresso(Light)?::'}
unless:
  - type: SIGKILL
cause: >-
  Espresso and E5RT are the closed-source engines behind Core ML, with separate code for the CPU, the GPU and the
  Neural Engine. They ship with the OS, so an OS update can bring or cure such a fault.
steps:
  - do: >-
      Load the model with `computeUnits = .cpuOnly`, then `.cpuAndGPU`: each uses other engine code, so one may avoid
      the fault.
    unless: {mentions: {regex: '(?i)cpu_?only'}}
  - Send Apple the model and crash report through Feedback Assistant; only an OS update can change the engine.
sources:
  - https://github.com/apple/coremltools/issues/932
  - https://github.com/apple/coremltools/issues/1159
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/faqs.md
examples:
  - |
    * thread #1, stop reason = EXC_BAD_ACCESS (code=1, address=0x0)
      * frame #0: 0x00000001951b6c6c Espresso`Espresso::net::load_layers() + 224
        frame #1: 0x0000000190657910 CoreML`-[MLNeuralNetworkEngine _setupContextAndPlanWithConfiguration:error:] + 180
counterexamples:
  - |
    * thread #1, stop reason = EXC_BAD_ACCESS (code=1, address=0x0)
      * frame #0: 0x0000000100b1c3a0 App`Detector.readOutput() + 224
