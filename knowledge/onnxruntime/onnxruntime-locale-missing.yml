id: onnxruntime-locale-missing
title: the model's `StringNormalizer` needs a locale that this system lacks
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Failed to construct locale with name:'}
cause: >-
  The operator, which text pipelines from scikit-learn contain, uses `en_US.UTF-8` by default whatever the process's
  locale is. Slim container images do not have it.
steps:
  - do: >-
      Install the `locales` package, enable `en_US.UTF-8` in `/etc/locale.gen`, and run `locale-gen`; setting `LANG`
      alone does not create it.
    unless: {facts: {os: [ios, android, macos, windows]}}
  - do: Update ONNX Runtime, which has had another default locale for iOS since late 2023.
    when: {facts: {os: ios}}
sources:
  - https://github.com/microsoft/onnxruntime/issues/1915
  - https://github.com/onnx/backend-scoreboard/pull/19
  - https://github.com/microsoft/onnxruntime/pull/17339
examples:
  - |
    RuntimeError: Exception during initialization: Failed to construct locale with name:en_US.UTF-8:locale::facet::_S_create_c_locale name not valid
counterexamples:
  - |
    locale.Error: unsupported locale setting
