id: executorch-truncated-program
title: the `.pte` file is shorter than its own header says
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'offset \d+ \+ size \d+ > (file_)?size_ \d+|File size is too small\. Expected file size from extended header'}
  - message: {regex: 'Failed to load data for backend|0x:?(12|23)\b'}
    context: {regex: 'offset \d+ \+ size \d+ > (file_)?size_ \d+|File size is too small\. Expected file size from extended header'}
cause: >-
  The program points to a segment of weights or delegate data that lies past the end of the file. That is
  what an interrupted download or copy leaves, or an app that loads the file before it is fully written.
steps:
  - Compare the file's size and checksum on the device with those of the exported file, and copy it again.
  - do: Delete the copy that the app made from its assets, and close the stream before loading the new one.
    when: {facts: {os: android}}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/program.cpp
  - https://github.com/pytorch/executorch/blob/main/extension/data_loader/file_data_loader.cpp
examples:
  - |
    [program.cpp:114] File size is too small. Expected file size from extended header is 41936, actual file size from data loader is 32936
    RuntimeError: Failed to load program, error: 0x:23
  - |
    E 00:00:00.051200 executorch:file_data_loader.cpp:158] File model.pte: offset 4096000 + size 2048000 > file_size_ 5000000
    E 00:00:00.051240 executorch:method.cpp:99] Failed to load data for backend XnnpackBackend
counterexamples:
  - |
    E 00:00:00.002114 executorch:method.cpp:88] Backend XnnpackBackend is not registered.
