id: rocm-memory-query-rejected
title: HIP cannot query free GPU memory, probably because of an old or broken driver
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'Failed getting available memory: invalid argument|failed to query device memory info: HIP_ERROR_InvalidValue'}
  - message: miopenStatusUnknownError
    context: 'Failed getting available memory: invalid argument'
  - message: 'HIP error: invalid argument'
    context: 'cudaMemGetInfo('
cause: >-
  The failing call is `hipMemGetInfo`. Reports tie it to ROCm 5.7 or later running on an older or badly installed kernel
  driver, often in a container on a cluster. A container always uses its host's driver.
steps:
  - do: >-
      Update or reinstall the host's amdgpu driver, to suit the ROCm release that the program uses. Check its version
      with `rocm-smi --showdriverversion`.
    unless: {facts: {os: [windows, wsl, macos]}}
  - Use a container or wheel built for the host's ROCm release.
workaround_confirmed: true
sources:
  - https://github.com/alpaka-group/alpaka/issues/2282
  - https://github.com/ROCm/ROCm/issues/3246
  - https://github.com/ROCm/tensorflow-upstream/issues/2289
  - https://github.com/ROCm/AMDMIGraphX/issues/3133
  - https://github.com/ROCm/ROCm/issues/2587
examples:
  - |
    MIOpen Error: /src/hip/handlehip.cpp:640: Failed getting available memory: invalid argument
    RuntimeError: miopenStatusUnknownError
  - |
    Traceback (most recent call last):
      File "/app/serve.py", line 12, in <module>
        free, total = torch.cuda.mem_get_info()
      File "/app/.venv/lib/python3.11/site-packages/torch/cuda/memory.py", line 700, in mem_get_info
        return torch.cuda.cudart().cudaMemGetInfo(device)
    RuntimeError: HIP error: invalid argument
counterexamples:
  - |
    RuntimeError: HIP error: invalid argument
