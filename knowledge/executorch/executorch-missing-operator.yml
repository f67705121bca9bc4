id: executorch-missing-operator
title: the program uses an operator that has no registered kernel
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Missing operator: \[-?\d+\] (?P<op>[\w:.]*\w)'}
  - message: {regex: 'kernel ''(?P<op>\w+::[\w.]+)'' not found'}
  - message: {regex: 'instructions don.t have corresponding operator registered'}
  # A caller's report of status 0x14, with the runtime's log beside it.
  - message: {regex: '(?i)0x:?14\b|\b(error|status|code)\W{1,3}20\b|Operator ?Missing'}
    context: {regex: 'Missing operator: \[-?\d+\] (?P<op>[\w:.]*\w)|have corresponding operator registered|kernel ''\w+::[\w.]+'' not found'}
  - message: {regex: '(?i)(method \w+ failed with (status|error)|Failed to load method \w+, error:|ExecuTorch Error) 0x:?14\b'}
cause: >-
  No kernel is registered for the operator: the kernel library was not linked or was dropped by the
  linker, a selective build left the operator out, or ExecuTorch does not implement it.
steps:
  - do: >-
      Link the LLM kernels (`-DEXECUTORCH_BUILD_KERNELS_LLM=ON`), or in Python import
      `executorch.extension.llm.custom_ops.custom_ops` before loading the model.
    when: {context: {regex: '\bllama::'}}
  - do: >-
      Link the quantized kernels (`-DEXECUTORCH_BUILD_KERNELS_QUANTIZED=ON`), or in Python import
      `executorch.kernels.quantized` before loading the model.
    when: {context: 'quantized_decomposed::'}
  - do: Link a kernel library that has the operator, and keep it with `-force_load` in Other Linker Flags.
    when: {facts: {os: ios}}
  - do: >-
      Link a kernel library that has the operator, keeping it with `--whole-archive` or `-force_load`, and regenerate
      any selective build from this model.
    unless: [{facts: {language: [python, java]}}, {facts: {os: ios}}]
  - >-
    Update the runtime to the exporter's version; an operator that the newest one lacks needs a custom kernel or a
    change to the model.
sources:
  - https://github.com/pytorch/executorch/pull/7547
  - https://github.com/pytorch/executorch/issues/4742
  - https://github.com/pytorch/executorch/issues/15673
  - https://github.com/pytorch/executorch/issues/6749
  - https://github.com/pytorch/executorch/issues/7459
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-faqs.md
examples:
  - |
    E 00:00:00.104211 executorch:operator_registry.cpp:277] kernel 'aten::topk.values' not found.
    E 00:00:00.104230 executorch:method.cpp:824] Missing operator: [3] aten::topk.values
    E 00:00:00.104251 executorch:method.cpp:1131] There are 1 instructions don't have corresponding operator registered. See logs for details
  - |
    java.lang.Exception: Execution of method forward failed with status 0x14
        at org.pytorch.executorch.NativePeer.forward(Native Method)
counterexamples:
  - |
    RuntimeError: Missing out variants: {'quantized_decomposed::quantize_per_tensor'}
  - |
    E 00:00:00.000310 executorch:operator_registry.cpp:102] Re-registering aten::add.out, from NOT_SUPPORTED
variants:
  # Only the bare status: a log that names the operator gets the sharper steps above.
  - when:
      - message: {regex: '(?i)^\W?(Execution of method \w+ failed with (status|error)|Failed to load method \w+, error:|ExecuTorch Error) 0x:?14\b'}
    title: status `0x14` is `OperatorMissing`, so a kernel that the model needs is absent
    steps:
      - do: Keep the kernel libraries with `-force_load` in Other Linker Flags.
        when: {facts: {os: ios}}
      - do: Look in logcat for the `Missing operator` line, which names the kernel to link.
        when: {facts: {os: android}}
        unless: {mentions: 'Missing operator:'}
      - do: Link the kernel libraries with `--whole-archive`, and regenerate any selective build from this model.
        unless: {facts: {language: [python, java]}}
      - Update the runtime to the version that exported the model.
    examples:
      - |
        RuntimeError: Failed to load method forward, error: 0x:14
