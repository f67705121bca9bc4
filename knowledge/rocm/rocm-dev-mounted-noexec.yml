id: rocm-dev-mounted-noexec
title: ROCm cannot start on an APU, probably because `/dev` is mounted `noexec`
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'hsa api call failure|HSA_STATUS_ERROR_OUT_OF_RESOURCES|Unable to open /dev/kfd'}
    mentions: {regex: 'Failure to set tba address\. error -1\b'}
cause: >-
  On an APU, the driver maps memory from `/dev/kfd` as executable, and logs `Failure to set tba address` when that
  fails. Error -1 is `EPERM`, which such a mapping gets on a `noexec` mount. `findmnt /dev` shows the mount's options. A
  remount has let ROCm's tools start, but its libraries may still not support the APU's GPU.
steps:
  - Run `sudo mount -o remount,exec /dev`. This turns off a security protection until the next boot.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/1185
  - https://github.com/ROCm/rocminfo/issues/40
  - https://github.com/ROCm/hip/issues/2185
  - https://github.com/ROCm/ROCm/issues/959
examples:
  - |
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1148
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
    [   52.310284] amdgpu: Failure to set tba address. error -1.
counterexamples:
  - |
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1148
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
    [   52.310284] amdgpu: Failure to set tba address. error -12.
