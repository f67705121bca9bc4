id: executorch-backend-not-registered
title: the model was lowered to a backend that this binary does not link
runtime: executorch
certainty: confirmed
match:
  - message: {regex: '\bBackend (?P<backend>[A-Z]\w*(Backend|Delegate|Demo)\w*) is not registered'}
  - message: {regex: '\bBackend (?P<backend>\w+) is not registered'}
    context: {regex: '(?i)executorch|method\.cpp'}
  # A caller's report of status 0x20, which has other causes too.
  - message: {regex: '(?i)0x:?20\b|\b(error|status|code)\W{1,3}32\b|(Resource |Error::)not ?found'}
    context: {regex: '\bBackend (?P<backend>[A-Z]\w+) is not registered'}
cause: >-
  Backends register themselves from static initialisers. Nothing refers to those, so the linker drops the
  backend unless it is told to keep it.
steps:
  - do: Link the backend's framework, and keep it with `-force_load` or `-all_load` in Other Linker Flags.
    when: {facts: {os: ios}}
  - do: Use the AAR that includes {backend}, or build one; the default has only XNNPACK.
    when: {facts: {language: java}}
    unless: {context: 'Xnnpack'}
  - do: >-
      Build with `-DEXECUTORCH_BUILD_XNNPACK=ON`, link `xnnpack_backend`, and keep it with `--whole-archive`
      (`-force_load` on Apple systems).
    when: {context: 'Backend XnnpackBackend is not'}
    unless: {facts: {language: python}}
  - do: >-
      Build with `-DEXECUTORCH_BUILD_VULKAN=ON`, link `vulkan_backend`, and keep it with `--whole-archive`
      (`-force_load` on Apple systems).
    when: {context: 'Backend VulkanBackend is not'}
    unless: {facts: {language: python}}
  - do: >-
      Build with `-DEXECUTORCH_BUILD_QNN=ON`, and link `qnn_executorch_backend` after `-Wl,--no-as-needed`, since it is
      a shared library.
    when: {context: 'Backend QnnBackend is not'}
    unless: {facts: {language: python}}
  - do: >-
      Build with `-DEXECUTORCH_BUILD_COREML=ON`, link `coremldelegate`, and keep it with `--whole-archive`
      (`-force_load` on Apple systems).
    when: {context: 'Backend CoreMLBackend is not'}
    unless: {facts: {language: python}}
  - do: >-
      Build with {backend} enabled, link its library, and keep it with `--whole-archive` (`-force_load` on Apple
      systems).
    unless: [{facts: {language: python}}, {context: {regex: 'Backend (Xnnpack|Vulkan|Qnn|CoreML)Backend is not'}}]
  - do: >-
      Install ExecuTorch from source with `CMAKE_ARGS="-DEXECUTORCH_BUILD_VULKAN=ON"`; this package was built without
      it.
    when: {facts: {language: python}, context: 'Backend VulkanBackend is not'}
  - do: >-
      Install ExecuTorch from source with the `EXECUTORCH_BUILD_` option for {backend} in `CMAKE_ARGS`; this package
      was built without it.
    when: {facts: {language: python}}
    unless: {context: 'Backend VulkanBackend is not'}
sources:
  - https://github.com/pytorch/executorch/pull/7547
  - https://github.com/pytorch/executorch/issues/3696
  - https://github.com/pytorch/executorch/issues/7527
  - https://github.com/pytorch/executorch/issues/5722
  - https://github.com/pytorch/torchchat/issues/662
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends/xnnpack/xnnpack-troubleshooting.md
  - https://github.com/pytorch/executorch/blob/main/tools/cmake/Utils.cmake
examples:
  - |
    E 00:00:00.002114 executorch:method.cpp:88] Backend XnnpackBackend is not registered.
  - |
    [method.cpp:88] Backend VulkanBackend is not registered.
    Traceback (most recent call last):
      File "/home/user/app/run.py", line 6, in <module>
        method = program.load_method("forward")
    RuntimeError: Failed to load method forward, error: 0x:20
counterexamples:
  - |
    E 00:00:00.002114 executorch:method.cpp:99] Failed to load data for backend XnnpackBackend
  - |
    E 00:00:00.002114 executorch:method.cpp:130] Init failed for backend CoreMLBackend: 0x23
  - |
    ValueError: Backend hccl is not registered.
