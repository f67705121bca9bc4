id: coreml-input-shape-not-allowed
title: an input's size is not one that the model was converted for
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'the provided shape .{1,80} is not compatible with the model.s feature description|MultiArray shape \(.{1,60}\) does not match the shape|not in (enumerated set of allowed shapes|allowed range|allowed set of image sizes)|Input image feature \S+ does not match model description|Image is not valid (width|height)'}
cause: >-
  Core ML neither resizes nor adds a batch dimension. A model takes only the shapes that were declared at conversion.
steps:
  - do: Resize the image to the model's exact size, or predict through Vision's `VNCoreMLRequest`, which scales it.
    when: {message: {regex: '(?i)\bimage (feature|is|size)'}}
  - Give the input exactly the shape that Xcode's model viewer shows, with every leading dimension of 1.
  - Convert again with `ct.EnumeratedShapes` or `ct.RangeDim` to allow other sizes.
sources:
  - https://github.com/apple/coremltools/issues/672
  - https://github.com/apple/coremltools/issues/1717
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/flexible-inputs.md
examples:
  - |
    RuntimeError: For input feature 'tokens', the provided shape 1 × 12 is not compatible with the model's feature description.
counterexamples:
  - |
    ValueError: operands could not be broadcast together with shapes (1,12) (1,64)
