id: rocm-kfd-permission-denied
title: this user may not open `/dev/kfd`
runtime: rocm
certainty: confirmed
match:
  - message: {regex: '/dev/kfd\S*( read-write)?: Permission denied'}
  - message: {any: [hsa api call failure, HSA_STATUS_ERROR_OUT_OF_RESOURCES]}
    context: '/dev/kfd read-write: Permission denied'
cause: >-
  ROCm reaches the GPU through `/dev/kfd` and `/dev/dri/renderD*`, which only members of their group (`render` or
  `video`) may open.
steps:
  - do: Start the container with `--group-add` and the numeric group that `ls -ln /dev/kfd` shows on the host.
    when: {facts: {host: container}}
  - >-
    Run `sudo usermod -a -G render,video $LOGNAME`, and log out and in again. On a shared machine, ask its administrator
    for these groups.
sources:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
  - https://github.com/ROCm/ROCm/issues/1211
examples:
  - |
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Permission denied
    user is not member of "render" group, the default DRM access group.
counterexamples:
  - |
    Unable to open /dev/kfd read-write: No such file or directory
