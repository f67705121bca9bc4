id: executorch-arm-dependencies-missing
title: the Arm backend's TOSA and Vela tools are not installed
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No module named ''(tosa|tosa_serializer|serializer|ethosu|tosa_reference_model)[''.]'}
    facts: {runtime: executorch}
  - message: {regex: 'ethos-u-vela pip package couldn.t be imported'}
unless:
  # From 1.1 to 1.4 this visitor imports the serializer by a former name, whatever is installed.
  - message: "No module named 'serializer'"
    frames: [op_tosa_conv3d.py]
cause: A plain `pip install executorch` includes the Arm backend's Python code, but not the tools that it calls.
steps:
  - do: Run `pip install "executorch[ethos-u]"`, or `"executorch[vgf]"` for VGF; these extras exist since 1.3.
    unless: [{versions: {executorch: "<1.3"}}, {facts: {install: source}}, {message: tosa_reference_model}]
  - >-
    Run `examples/arm/setup.sh` from a checkout of the same ExecuTorch version, in this environment; it asks you to
    accept Arm's licence.
sources:
  - https://github.com/pytorch/executorch/blob/main/backends/arm/README.md
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/arm/known-issues.md
  - https://github.com/pytorch/executorch/blob/main/pyproject.toml
  - https://github.com/pytorch/executorch/pull/21954
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/backends/arm/tosa/backend.py", line 120, in <module>
    ModuleNotFoundError: No module named 'tosa_serializer'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/api.py", line 120, in <module>
    ModuleNotFoundError: No module named 'serializer'
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/backends/arm/operators/op_tosa_conv3d.py", line 18, in _get_tosa_op
    ModuleNotFoundError: No module named 'serializer'
