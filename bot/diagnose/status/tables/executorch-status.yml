# Releases 0.1 to 1.4 only added numbers, but some failures moved to the new ones: see the stage `register`.
runtime: executorch
heading: Status `0x<hex>` (<decimal>)
cause: >-
  ExecuTorch returns one number for many failures, in hex or in decimal by the binding. The reason is in its log,
  which release builds leave out.
sources: [https://github.com/pytorch/executorch/blob/main/runtime/core/error.h]
named: '(?i)Error::<name>\b|ExecuTorch Error 0x\w+\] \w|NSLocalizedDescription ?='
wordings:
  - message: '(?:(?:of method \w+|Method execution) failed with status|method->\w+\(\).* failed with error|Execu[Tt]orch Error|Init failed for backend \w+:|failed at instruction \d.*:) 0x:?<hex>\b'
    examples:
      - 'java.lang.Exception: Execution of method forward failed with status 0x<hex>'
      - 'RuntimeError: method->execute() failed with error 0x<hex>'
      - 'F [executorch:runner.cpp:640 main()] In function main(), assert failed (status == Error::Ok): Execution of method forward failed with status 0x<hex>'
      - 'org.pytorch.executorch.ExecutorchRuntimeException: [ExecuTorch Error 0x<hex>] Execution failed for method: forward'
  - message: '(?:org\.pytorch\.executorch\.(?:llm\.)?error|Execu[Tt]orchError) (?:Code=|error )<decimal>\b'
    examples:
      - 'Error Domain=org.pytorch.executorch.error Code=<decimal> "(null)"'
      - "The operation couldn't be completed. (org.pytorch.executorch.error error <decimal>.)"
  - message: '(?i:error|status|code|failed|return(?:s|ed)|index \d+|input \d+)\W{1,3}0x:?0?<hex>\b|Error::<name>\b'
    if: {facts: {runtime: executorch}}
    examples:
      - "Repository: pytorch/executorch\nRuntimeError: Failed to get method names, error: 0x:<hex>"
      - "Repository: pytorch/executorch\nRuntimeError: forward gave Error::<name>"
      - "Repository: pytorch/executorch\nFor my model, forward() returns Error::<name>."
      - "Repository: pytorch/executorch\nFor my model, `execute()` returns `0x<hex>`."
  # Without `0x` a number is decimal. Below 16 it is more often some other program's.
  - message: '(?i:\b(?:error|status|code|failed|failed with))[:= (]{1,3}<decimal>(?:$|[,;)\]"`]|\.(?:$| )| \(| (?:when|while|on|in|during|from)\b)'
    from: 16
    if: {facts: {runtime: executorch}}
    examples:
      - "Repository: pytorch/executorch\nTitle: Load failed: <decimal>\nThe demo app stops."
      - "Repository: pytorch/executorch\nWhen the app loads my model, I get error code <decimal>."
  # React Native and Flutter
  - message: '(?i:(?:load|forward|generat|execut).*\berror(?: code)?):? <decimal>(?:$|[,\]]|\.$)'
    from: 16
    if: {mentions: {regex: '(?i)react.native.executorch|executorch_flutter'}}
    examples:
      - "With react-native-executorch:\n\nERROR  [Error: The model's forward function failed with error: <decimal>]"
      - "With executorch_flutter:\n\nUnhandled Exception: ExecuTorchException: Failed to load the model, error code: <decimal>"
unless:
  # Other numberings that reach the same logs
  - message: {regex: '(?i)tokenizers? error|XNNPACK status|errno|\b(?:os|gl|cuda|win) ?error|\bexit|\bsignal\b|EXC_|\bqnn[_ ]|\bdsp|neuron|Domain=(?:com|NS)|[=!]= (?:\w+::)*Error::(?:[^O]|O[^k])'}
counterexamples:
  - 'RuntimeError: the request failed with error <decimal>'
  - 'RuntimeError: the request failed with error 0x<hex>'
  - 'E 00:00:00.01 executorch:runner.cpp:90] Failed to encode prompt hi. Tokenizers error code <decimal>'
  - 'E 00:00:00.01 executorch:XNNPACKBackend.cpp:60] Failed to initialize, XNNPACK status: 0x<hex>'
  - 'E 00:00:00.01 executorch:op_add.cpp:41] Check failed (error == Error::<name>): no room'
  - 'RuntimeError: method->execute() failed with error 0x<hex>00'
stages:
  register:
    message: 'Kernel registration failed'
    examples: ['F 00:00:00.01 executorch:operator_registry.cpp:111] Kernel registration failed with error 0x<hex>']
  init:
    message: 'Init failed for backend'
    examples: ['E 00:00:00.01 executorch:method.cpp:130] Init failed for backend NovaBackend: 0x<hex>']
  kernel:
    message: 'KernelCall failed'
    examples: ['E 00:00:00.01 executorch:method.cpp:1486] KernelCall failed at instruction 0:3 in operator aten::add.out: 0x<hex>']
  delegate:
    message: 'CALL_DELEGATE'
    examples: ['E 00:00:00.01 executorch:method.cpp:1530] CALL_DELEGATE execute failed at instruction 0: 0x<hex>']
  input:
    message: 'set_inputs?\b|(?:setting|prepare) input'
    examples: ["RuntimeError: method->set_inputs() for method 'forward' failed with error 0x<hex>"]
  load:
    message: '(?i)load|parsing'
    examples: ['F 00:00:00.01 executorch:runner.cpp:619] Loading of method forward failed with status 0x<hex>']
steps:
  - do: Post the output of `adb logcat -s ExecuTorch`, which gives the reason.
    when: {facts: {os: android}}
    unless: &logged {context: {regex: 'executorch:\w+\.\w+:\d+|\[\w+\.cpp:\d+\] |\bE[/ ]+ExecuTorch|ExecuTorch +\S+ +E |Detailed logs'}}
  - do: Link `executorch_debug` in place of `executorch`, and post what Xcode's console prints before the error.
    when: {facts: {os: ios}}
    unless: *logged
  - do: Post the runtime's log lines before the error; a release build needs `-DEXECUTORCH_ENABLE_LOGGING=ON` to print them.
    unless: [*logged, {facts: {os: [android, ios]}}]
codes:
  Internal:
    value: 0x1
    means: a backend or the runtime failed, and only the log says why
    at:
      init:
        means: the backend could not build its part of the model
        steps: [Export with the ExecuTorch release and the backend SDK that the app runs.]
      delegate:
        means: the backend failed while it ran its part of the model
        steps: ['Run once with inputs of exactly the exported shapes, to tell a resizing fault from the backend''s own.']
  InvalidState:
    value: 0x2
    means: a call came before the step that it depends on
    steps: ['Check that the method loaded, and set every input before you execute it.']
  EndOfMethod:
    value: 0x3
    means: the method has no instruction left to run
    steps: ['Treat it as the normal end of a `step()` loop, and call `reset_execution()` before the next run.']
  AlreadyLoaded: {value: 0x4, means: the same resource was loaded twice}
  NotSupported:
    value: 0x10
    means: most often, a tensor would have to take a shape that the export ruled out
    steps: ['Pass inputs of the exported shapes, or export with `dynamic_shapes` whose bounds cover them.']
    at:
      init: {means: the backend does not support its part of the model on this device}
      load: {means: the program or the way of loading it needs something that this build lacks}
  NotImplemented: {value: 0x11, means: the runtime or a backend has no code for this case}
  InvalidArgument:
    value: 0x12
    means: the runtime or a kernel refused an input
    steps: ['Compare the inputs'' number, dtypes and shapes with the example inputs of the export.']
    at:
      register:
        means: before ExecuTorch 1.0, that is a kernel registered twice
        steps: ['Link only one kernel library that has the operator, such as the optimized or the portable one.']
      init:
        means: the backend refused its part of the model
        steps: [Export with the ExecuTorch release and the backend SDK that the app runs.]
      kernel:
        means: the kernel refused its tensors' shapes, dtypes or layout
        steps:
          - do: Run the `.pte` with the export's own example inputs, to tell a wrong input from a limit of the kernel.
            look_further: true
      input:
        means: an input is not of the kind that was exported
        steps: ['Compare the inputs'' number and dtypes with `method_meta`.']
      load:
        means: a file or a name that was given for loading does not fit the model
        steps:
          - do: Use the tokenizer file of this very model, in the format that the runner reads.
            when: {mentions: {regex: '(?i)llama|\bllm|tokenizer|qwen'}}
          - Export the model with the ExecuTorch release that the app runs.
  InvalidType:
    value: 0x13
    means: a value is not of the type that the operation takes
    steps: ['Pass tensors where the export had tensors, and scalars where it had scalars.']
  OperatorMissing:
    value: 0x14
    certainty: confirmed
    means: the app was built without a kernel that the model needs
    steps:
      - {do: Link the kernel library with `-force_load`., when: [{facts: {os: ios}}, {facts: {os: macos, language: [swift, objc, cpp]}}]}
      - do: Import `executorch.kernels.quantized` and any custom operators' library before you load the model.
        when: {facts: {language: python}}
      - do: Use a runtime build that has all of the model's kernels, quantized and LLM ones included.
        unless: {facts: {language: python}}
  RegistrationExceedingMaxKernels:
    value: 0x15
    certainty: confirmed
    means: more kernels are linked than the registry holds
    steps: [Rebuild with a larger `MAX_KERNEL_NUM`.]
  RegistrationAlreadyRegistered:
    value: 0x16
    certainty: confirmed
    means: two linked libraries register the same kernel
    steps: ['Link only one kernel library that has the operator, such as the optimized or the portable one.']
  NotFound:
    value: 0x20
    means: most often, the backend that the model was lowered to is not in the app
    steps:
      - {do: Link the backend's library with `-force_load`., when: [{facts: {os: ios}}, {facts: {os: macos, language: [swift, objc, cpp]}}]}
      - {do: Link the backend's library with `--whole-archive`., when: {facts: {os: [linux, android], language: cpp}}}
      - Use a runtime build that has the backend of the export's partitioner.
    at:
      init:
        means: the backend did not find its data
        steps: ['Load the `.ptd` file with the program, if the export wrote one.']
      kernel:
        means: most often, the kernel asked for scratch memory and there is no allocator for it
        steps: [Give the `MemoryManager` a temporary allocator.]
      delegate: {means: the backend did not find something that it needs}
  MemoryAllocationFailed:
    value: 0x21
    means: an allocator ran out of room
    steps:
      - {do: 'Enlarge the pools given to `MemoryManager`, which do not grow.', when: {facts: {language: cpp}}}
      - Export a smaller model, quantized or with lower bounds on its dynamic shapes.
  AccessFailed:
    value: 0x22
    means: a file could not be opened or read
    steps:
      - {do: 'Copy the model to the app''s own storage, and pass that absolute path.', when: {facts: {os: android}}}
      - {do: 'Add the model to Copy Bundle Resources, and pass the path that `Bundle.main` gives.', when: {facts: {os: ios}}}
      - Check that the model's path exists on the device that runs it, and that the process may read it.
  InvalidProgram:
    value: 0x23
    means: the runtime or a backend cannot use the `.pte`
    steps:
      - Compare the file's size on the device with the exported one.
      - Export the model with the ExecuTorch release that the app runs.
    at:
      init:
        means: the backend cannot use its part of the `.pte`
        steps: ['Export for this device, with the ExecuTorch release that the app runs.']
      delegate:
        means: the backend could not run what the export compiled for it
        steps: [Check that the export's target is the hardware that runs it.]
  InvalidExternalData:
    value: 0x24
    means: the `.ptd` weights are missing or do not fit the program
    steps: [Load the `.pte` with the `.ptd` of the same export.]
  OutOfResources: {value: 0x25, means: a limit of the runtime or the device was reached}
  DelegateInvalidCompatibility:
    value: 0x30
    means: the backend cannot use what the export compiled for it
    steps: ['Export for this device, with the ExecuTorch release and the backend SDK that the app runs.']
  DelegateMemoryAllocationFailed:
    value: 0x31
    means: the backend ran out of memory while it loaded the model
    steps: ['Free other models first, or export a smaller one.']
  DelegateInvalidHandle: {value: 0x32, means: the backend has no usable model to execute}
