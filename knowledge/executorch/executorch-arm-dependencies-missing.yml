id: executorch-arm-dependencies-missing
title: the Arm backend's TOSA and Vela tools are not installed
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No module named ''(tosa|tosa_serializer|serializer|ethosu|tosa_reference_model)[''.]'}
    facts: {runtime: executorch}
  - message: {regex: 'ethos-u-vela pip package couldn.t be imported'}
cause: A plain `pip install executorch` includes the Arm backend's Python code, but not the tools that it calls.
steps:
  - >-
    Run `examples/arm/setup.sh` from a checkout of the same ExecuTorch version, in this environment; it asks you to
    accept Arm's licence.
sources:
  - https://github.com/pytorch/executorch/blob/main/backends/arm/README.md
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/arm/known-issues.md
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
