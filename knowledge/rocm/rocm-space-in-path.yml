id: rocm-space-in-path
title: ROCm 6 cannot load GPU code from a path with a space
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'HIP error: (invalid device function|no kernel image is available)'}
    frames: [{regex: '(?i)/[\w.-]+ [\w. -]+/\S*\.py$'}]
    mentions: {regex: '(?i)rocm\W{0,12}(version\W{1,6})?6\.\d'}
outranks: [cuda-no-kernel-image, rocm-kernel-not-loadable]
cause: >-
  The traceback has a path with a space in it. ROCm 6 fails to load the GPU code of libraries under such a path, and
  reports that as a missing kernel. AMD names ROCm 7.0 as the release with the fix.
steps:
  - Create the Python environment under a path without spaces.
  - do: Check that `torch.cuda.get_arch_list()` has the `gfx` target that `rocminfo` prints.
    look_further: true
workaround_confirmed: true
fixed_in: {rocm: '7.0'}
sources:
  - https://github.com/ROCm/ROCm/issues/4329
  - https://github.com/ROCm/ROCm/issues/3894
examples:
  - |
    torch 2.5.1+rocm6.2

    Traceback (most recent call last):
      File "/home/user/my app/train.py", line 12, in <module>
        x = torch.rand(3, device="cuda")
    RuntimeError: HIP error: invalid device function
counterexamples:
  - |
    torch 2.5.1+rocm6.2

    Traceback (most recent call last):
      File "/home/user/app/train.py", line 12, in <module>
        x = torch.rand(3, device="cuda")
    RuntimeError: HIP error: invalid device function
