id: coreml-image-or-array-input
title: an image is passed where the model takes an array, or the reverse
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'MultiArrayConstraint only allows MultiArrays|expects input feature \S+ to be an image, but the input|model does not have a valid input feature of type image|Image input, .{1,80} must be of type PIL\.Image'}
cause: >-
  Conversion fixes whether an input is an image or a multi-array, and the default is a multi-array. Vision works only
  with image inputs.
steps:
  - do: Pass a PIL image in Python, or a `CVPixelBuffer` in an app, with pixel values from 0 to 255.
    when: {message: {regex: 'to be an image|PIL'}}
  - do: Convert again with `inputs=[ct.ImageType(...)]`, giving the normalisation as its `scale` and `bias`.
    unless: {message: {regex: 'to be an image|PIL'}}
sources:
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/image-inputs.md
  - https://github.com/apple/coremltools/issues/301
  - https://github.com/alibaba/MNN/issues/2207
examples:
  - |
    RuntimeError: MultiArrayConstraint only allows MultiArrays
counterexamples:
  - |
    TypeError: RGB/BGR image input, 'photo', must be of type PIL.Image.Image with mode=='RGB'
