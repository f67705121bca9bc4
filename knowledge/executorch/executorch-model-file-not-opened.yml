id: executorch-model-file-not-opened
title: the model's path is not a file that the process can open
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Failed to open \S+\.pt[ed]: (No such file|Permission denied)'}
  - message: {regex: '0x:?22\b|\b34\b|(?i:access ?failed)'}
    context: {regex: 'Failed to open \S+\.pt[ed]: (No such file|Permission denied)'}
cause: >-
  The data loaders call `open` on the path as given. They do not know Android assets, app bundles, `file://` addresses
  or `~`.
steps:
  - do: Copy the model from the assets into `context.filesDir`, and load it by that absolute path.
    when: {facts: {os: android}}
  - do: >-
      Add the model to the target's Copy Bundle Resources, and get its path from
      `Bundle.main.path(forResource:ofType:)`.
    when: {facts: {os: ios}}
  - Pass an absolute path, without `~` or `file://`, which the loader does not resolve.
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/data_loader/file_data_loader.cpp
  - https://github.com/pytorch/executorch/issues/3799
examples:
  - |
    E 00:00:00.004100 executorch:file_data_loader.cpp:120] Failed to open model.pte: No such file or directory (2)
  - |
    [mmap_data_loader.cpp:89] Failed to open ~/model.pte: No such file or directory (2)
    RuntimeError: Failed to create MmapDataLoader from file ~/model.pte, error: 0x:22
counterexamples:
  - |
    I 00:00:00.002421 executorch:cpuinfo_utils.cpp:77] Failed to open midr file /sys/devices/soc0/image_version
    Segmentation fault (core dumped)
