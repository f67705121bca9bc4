id: onnxruntime-package-half-removed
title: the `onnxruntime` folder that Python imports has lost its files
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: '^module ''onnxruntime'' has no attribute ''(InferenceSession|SessionOptions|get_available_providers|get_device|GraphOptimizationLevel|set_default_logger_severity|__version__)''|cannot import name ''\w+'' from ''onnxruntime'' \(unknown location\)'}
cause: >-
  `onnxruntime`, `onnxruntime-gpu` and the other builds install into one folder. Removing one deletes files of the
  others, while pip still lists them. A source checkout in the working directory has the same effect.
steps:
  - >-
    Uninstall every `onnxruntime*` build that `pip list` shows, then install exactly one; they share a folder, so
    removing one breaks the others.
  - do: Run Python outside the checkout, whose `onnxruntime` folder hides the installed package.
    when: {facts: {install: source}}
sources:
  - https://github.com/ServiceNow/azimuth/pull/290
  - https://github.com/Gourieff/comfyui-reactor-node/issues/236
  - https://github.com/microsoft/onnxruntime/issues/2068
examples:
  - |
    AttributeError: module 'onnxruntime' has no attribute 'InferenceSession'
counterexamples:
  - |
    AttributeError: module 'onnxruntime' has no attribute 'preload_dlls'
