id: coreml-layer-shapes-do-not-fit
title: Core ML's compiler finds two layers whose shapes do not fit together
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'Espresso exception: \W{0,2}Invalid (blob shape|argument)\W{0,3} ?(Cannot broadcast blobs|generic_\w+_kernel)|compiler error:\s+Invalid data blob'}
cause: >-
  A converter can write a neural network without checking its shapes. Reports trace back to an input declared in
  another size or order of axes, and to upsampling with a wrong scale.
steps:
  - Declare the input in the source model's own size and order of axes; Keras models have channels last.
  - do: >-
      Convert the original model with `ct.convert` to an ML Program, which checks shapes op by op and names the one
      that fails.
    unless: {mentions: {regex: 'mlpackage|mlprogram'}}
sources:
  - https://github.com/onnx/onnx-coreml/issues/511
  - https://github.com/apple/coremltools/issues/1037
  - https://github.com/apple/coremltools/issues/1019
  - https://github.com/apple/coremltools/issues/1429
examples:
  - |
    RuntimeError: Error compiling model: "compiler error: Espresso exception: "Invalid blob shape": Cannot broadcast blobs".
counterexamples:
  - |
    RuntimeError: Error compiling model: "Error in declaring network."
