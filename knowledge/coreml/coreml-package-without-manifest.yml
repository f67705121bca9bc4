id: coreml-package-without-manifest
title: the folder opened as an `.mlpackage` is a compiled or incomplete model
runtime: coreml
certainty: confirmed
match:
  - message: 'A valid manifest does not exist at path'
cause: '`ct.models.MLModel` opens source packages, which have a `Manifest.json`. A compiled `.mlmodelc` has none.'
steps:
  - do: Load the `.mlmodelc` with `ct.models.CompiledMLModel`.
    when: {message: {regex: '\.mlmodelc'}}
  - do: 'Copy or download the whole `.mlpackage` again: it is a folder, with `Manifest.json` at its top.'
    unless: {message: {regex: '\.mlmodelc'}}
sources:
  - https://github.com/aszc-dev/ComfyUI-CoreMLSuite/pull/59
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/model-prediction.md
examples:
  - |
    RuntimeError: A valid manifest does not exist at path: /home/user/models/unet.mlmodelc/Manifest.json
