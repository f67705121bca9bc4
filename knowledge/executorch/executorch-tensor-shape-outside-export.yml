id: executorch-tensor-shape-outside-export
title: a tensor's shape is not one that the program was exported for
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Attempted to resize (a static|a bounded|an upper bounded) tensor|Attempted to change the tensor rank which is immutable'}
  - message: Error resizing tensor at input
  - message: {regex: '0x:?10\b|Error setting input'}
    context: {regex: 'Attempted to resize (a static|a bounded|an upper bounded) tensor|Attempted to change the tensor rank which is immutable'}
  - message: {regex: 'Error setting input \d+: 0x10\b'}
unless:
  # The inputs were accepted, and a delegate or kernel computed another shape than export did.
  - context: {regex: 'Failed to resize output tensor|KernelCall failed|CALL_DELEGATE execute failed'}
cause: >-
  ExecuTorch plans memory at export. A tensor keeps the rank and shape of the example inputs, unless a
  dimension was declared dynamic, and then it cannot grow past that dimension's upper bound.
steps:
  - Pass inputs with the same rank and shape as the example inputs used at export.
  - >-
    Export again with `dynamic_shapes`, giving each varying dimension a large enough bound, as in
    `torch.export.Dim("n", max=1024)`.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-faqs.md
  - https://github.com/pytorch/executorch/pull/7453
examples:
  - |
    E 00:00:00.004102 executorch:tensor_impl.cpp:137] Attempted to resize a static tensor. Expected shape (1, 3, 224, 224), but received (1, 3, 256, 256).
    E 00:00:00.004130 executorch:method.cpp:1245] Error resizing tensor at input 0
  - |
    [tensor_impl.cpp:159] Attempted to resize a bounded tensor with a maximum capacity of 128 elements to 200 elements.
    Traceback (most recent call last):
      File "/home/user/app/run.py", line 9, in <module>
        method.execute([tokens])
    RuntimeError: method->set_inputs() for method 'forward' failed with error 0x10
counterexamples:
  - |
    E 00:00:00.004102 executorch:tensor_impl.cpp:137] Attempted to resize a static tensor. Expected shape (1, 1280), but received (1, 1280, 1, 1).
    E 00:00:00.004130 executorch:XNNExecutor.cpp:220] Failed to resize output tensor for XNNExecutor
    E 00:00:00.004151 executorch:method.cpp:1530] CALL_DELEGATE execute failed at instruction 6: 0x10
  - |
    RuntimeError: Trying to resize storage that is not resizable
variants:
  - when:
      - message: {regex: '^Error setting input \d+: 0x10\b'}
    title: status `0x10` is `NotSupported`, here an input shape outside the exported ones
    steps:
      - Pass inputs with the same rank and shape as the example inputs used at export.
      - Export again with `dynamic_shapes`, bounding each varying dimension, as in `torch.export.Dim("n", max=1024)`.
    examples:
      - |
        E 00:00:00.004130 executorch:method.cpp:825] Error setting input 0: 0x10
