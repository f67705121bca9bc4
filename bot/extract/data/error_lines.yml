# Errors of one line. Each key under `patterns` is an RE2 pattern, searched for in the cleaned line, and its value is
# an example, which the tests read. The first pattern that matches decides. The message is the group `message`, or
# else the whole line. A repeat such as `\w+` may open a pattern, but not one of its alternatives: that makes the
# search for all patterns many times slower.
#
# weight      fatal: the program stops here. error: a known error, logged on the way to a failure.
#             logged: any other error line, which leads only when there is nothing better.
# type        the crash's type; "error" if not given.
# open_ended  the message may go on in the next lines.
# in_warnings the line counts although `harmless` has it.

# Lines that look like errors and are none, or are a build's.
harmless:
  - 'Unable to register cu\w+ factory|computation placer already registered|(?i:failed call to cuInit)'
  - '^(?:\S+: )?(?i:warning|warn|note|hint)\b|\w+Warning: |\[W[:\]]'
  - '\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp|hip|inc|m|mm|f90|s|S|rs|swift|o|obj|a)(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\)) ?: (?:fatal )?error(?: [A-Z]+\d+)?: (?:[^Pi]|P[^y]|i[^n]|in[^c]|inc[^l]|include file ''[^P])'
  - '^(?:\S*/)?(?:clang|gcc|g\+\+|c\+\+|cc|cc1\w*|ld|ld\.\w+|lld|lld-link|collect2|nvcc|hipcc|g?make|ninja|CMake|dpkg|LINK)[\w.+-]*(?:\[\d+\])? ?(?::$|: [^/.]|Error|fatal)'
  - 'No module named ''vllm\.(?:_version|commit_id)''|^(?:Fail to import \w+ from|Failed to load _ML\w+:)|failed to allocate graph, reserving|^wasm streaming compile failed'
  - '(?i:^(?:(?:lib)?omptarget|target \w+ RTL) -->)|^LoadLib\(|^ACPI |^Subject: |\bwrite\([12], "'  # probes, e-mails, strace
  - 'InternalConsistency verification requested|accelerator could not be loaded|Failed to (?:open|read) midr file|Number of efficient cores|GPU supp?ort is not available: '
  - 'Cannot find any crtc or sizes'  # a GPU without a display
  - 'hf_tokenizer\.cpp:\d+.* parse error at line 1, column 1:'  # no JSON at all, so the next kind of tokenizer is tried
  - '(?i)static.assert|^fatal: |^(?:ld|LINK|nvcc|configure|strip|dh_\w+) ?: '
  - '(?i)\b(?:skipping|ignor(?:e|ed|ing)|falling back|fall back|will use|using CPU)\b.*: '

# Tags under which runtimes write to Android's logcat. Whatever they log at the error level has the weight `error`.
logcat_tags: [ExecuTorch, '\[Qnn ExecuTorch\]', tflite, litert, LiteRT, onnxruntime, ncnn, MNNJNI, TVM_RUNTIME]

# What they log at that level on their way to a fallback. It has the weight `logged`.
fallback_notes:
  - 'operations will run on the [GC]PU|^Following operations are not supported|^[A-Z_\d]+: Operation is not supported|^Falling back to |^Can not open OpenCL library'

# How an error starts behind `[file.cpp:12]`, a prefix that has no level: ExecuTorch's in Python and Xcode, and LiteRT's.
unlevelled_errors: '\[Core ML\] +(?:Fail|Error)\w*|Backend \w+ is not|Error|Failed|Check failed|Missing|Invalid|Expected|Unsupported|Attempted|Could not|Cannot|Unable|\w+(?: \w+)? (?:failed|do(?:es)? not match)'

groups:
  - format: assertion
    type: assertion
    weight: fatal
    patterns:
      '(?P<message>\b[A-Z]+_ASSERT\(.*?\) failed)': 'src/ggml.c:6399: GGML_ASSERT(n_dims % 2 == 0) failed'
      '(?:[Ff]ail|[Cc]rash)\w*(?: \w+){0,2}: `?(?P<message>[A-Z]+_ASSERT\(.*\))`?$': 'Fails at random: GGML_ASSERT(n_used == n_cells)'
      '(?P<message>\b[A-Z]+_ASSERT: .*:\d+: .+)': 'GGML_ASSERT: ggml.c:4014: ne0 == ne1'
      '(?P<message>Assertion [`''"].+[`''"] failed\.?)': 'app: pool.c:12: take: Assertion `size > 0'' failed.'
      '(?P<message>Assertion failed[:!] .+)': 'Assertion failed: (size > 0), function take, file pool.c, line 12.'
      '(?P<message>failed assertion [`''"].+)': '-[MTLBuffer length]:94: failed assertion `buffer is released'''
      '(?P<message>\b(?:Check|CHECK) failed: .+)': 'F0101 10:00:00.000000 7 shape.cc:45] Check failed: dims() == 2 (1 vs. 2)'
      '\.(?:c|cc|cpp|h):\d+: .*(?P<message>\bassertion ".+" failed)': 'pool.c:12: void take(int): assertion "size > 0" failed'
      '(?P<message>RET_CHECK failure .+)': 'INTERNAL: RET_CHECK failure (xla/emitter.cc:11) layout.has_value()'
      '(?P<message>In function \w+\(\), assert failed[ :].+)': 'In function load(), assert failed (ok): no method'
      '(?P<message>.*INTERNAL ASSERT FAILED at .+)': 'ready INTERNAL ASSERT FAILED at "engine.cpp":12'

  - format: native
    type: SIGABRT
    weight: fatal
    patterns:
      '(?P<message>\b(?:free|malloc|realloc|munmap_chunk|malloc_consolidate|mremap_chunk)\(\): (?:invalid|corrupted|double free|unaligned|unsorted|memory corruption|mismatching|smallbin|too many)[\w ()>-]*)': 'free(): invalid pointer'
      '(?P<message>double free or corruption \([!\w]+\)|corrupted (?:size vs\. prev_size|double-linked list).*)': 'double free or corruption (out)'
      '(?P<message>\*\*\* (?:stack smashing|buffer overflow) detected \*\*\*)': '*** stack smashing detected ***: terminated'
      'malloc: \*\*\* (?P<message>error for object .+)': 'app(7,0x1f) malloc: *** error for object 0x60: pointer being freed was not allocated'
      '^(?:pure virtual method called|terminate called (?:without an active exception|recursively))': 'pure virtual method called'

  - format: fatal-line
    weight: fatal
    patterns:
      '(?P<message>LLVM ERROR: .+)': 'LLVM ERROR: Cannot select: intrinsic %llvm.fma'
      '^[\w.-]+: (?P<message>Unknown command line argument ''.+?'')\.  Try: ': "opt: Unknown command line argument '--fast'.  Try: 'opt --help'"
      '^xcrun: error: (?P<message>unable to find utility "coreml\w+".*)': 'xcrun: error: unable to find utility "coremlc", not a developer tool or in PATH'
      '^Unknown CPU for target architecture ': 'Unknown CPU for target architecture aarch64.'
      '^UNREACHABLE executed': 'UNREACHABLE executed at lib/IR/Types.cpp:31!'
      '^\[?F(?:\d{4,8} [\d:.]+ +(?:\d+ )?| )[\w./-]+:\d+\] (?P<message>.+)': 'F tensorflow/core/util.cc:36] Non-OK-status: bad handle'
      '^F (?:[\d:.]+ )?\[?executorch:[\w.]+:\d+(?: \S+\(\))?\] (?P<message>.+)': 'F 00:00:00.03 executorch:runner.cpp:11] No tokenizer was given'
      '(?P<message>OMP: Error #\d+: .+)': 'OMP: Error #15: Initializing libomp.dylib, but found libomp.dylib already initialized.'
      '(?P<message>Memory access fault by GPU.+)': 'Memory access fault by GPU node-1 on address 0x7f00. Reason: Page not present.'
      '(?P<message>Memory critical error by agent.+)': 'Memory critical error by agent node-0 (Agent handle: 0x55) on address 0x7f00. Reason: Memory in use.'
      '^Fatal error: (?P<message>(?:[A-Z''"]|\w+\().+)': 'Fatal error: Unexpectedly found nil while unwrapping an Optional value'
      '(?P<message>Exception raised from \S+ at \S+:\d+: .+)': 'Exception raised from view at api/Tensor.cpp:67: (ndim <= 4) is false!'
      '^panic\(cpu \d+ caller 0x\w+\): (?P<message>.+)': 'panic(cpu 4 caller 0xfffffe00): "completeMemory() prepare count underflow" @IOGPUMemory.cpp:550'
      '^ExecuTorch PAL must be initialized': 'ExecuTorch PAL must be initialized before call to et_pal_current_ticks()'
      '(?P<message>HW Exception by GPU.+)': 'HW Exception by GPU node-1 (Agent handle: 0x55) reason :GPU Hang'
      '(?P<message>Non-OK-status: .+)': 'Non-OK-status: InitDims(sizes) status: INVALID_ARGUMENT: Encountered overflow'
      '(?P<message>error in backend: .+)': 'fatal error: error in backend: Cannot select: v8f16 = load'
      '^Oops\(ggml_\w+.*\): ': 'Oops(ggml_compute_forward_sum_rows_f32, ffn-2): found nan for i1 = 0'
      '(?P<message>Watchdog timeout \(.+|Engine iteration timed out\..*)': 'Watchdog timeout (self.watchdog_timeout=300)'
      '(?:aborting with error ?:? |^)(?P<message>HSA_STATUS_ERROR\w*: .*)': 'Callback: Queue 0x7f aborting with error : HSA_STATUS_ERROR_EXCEPTION: bad op'
      '(?P<message>hipErrorNoBinaryForGpu: [^"]+)': 'hipErrorNoBinaryForGpu: Unable to find code object for all current devices!'
      '(?P<message>rocBLAS error(?::| from| during) .+)': 'rocBLAS error: Could not initialize Tensile host: No devices found'
      '(?P<message>The TensorFlow library was compiled to use \w+ instructions.*)': 'The TensorFlow library was compiled to use AVX instructions, but these aren''t available'
      '(?P<message>error while loading shared libraries: .+)': './app: error while loading shared libraries: libm.so.7: cannot open shared object file'
      'symbol lookup error: (?P<message>.+)': './app: symbol lookup error: libx.so: undefined symbol: run'
      '(?:^dyld\S*: |^)(?P<message>(?:Library not loaded|Symbol not found): .+)': 'dyld[7]: Library not loaded: @rpath/libomp.dylib'
      '(?P<message>Watchdog caught collective operation timeout.*)': '[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1)'
      '^\S*(?:ggml|llama|whisper)[\w./\\-]*\.(?:c|cpp|cu|cuh|m|h):\d+: (?P<message>[Ff]atal error|[^ /].+)': 'ggml/src/ggml-cpu/ops.cpp:5280: fatal error'
      '(?P<message>llama runner process has terminated: .+)': 'Error: llama runner process has terminated: exit status 0xc000001d'
      '(?P<message>JNI DETECTED ERROR IN APPLICATION: .+)': 'JNI DETECTED ERROR IN APPLICATION: java_class == null'
      '^Aborted\((?:[^c)]|c[^o]).*\)': 'Aborted(native code called abort())'
      'Guru Meditation Error: Core +\d panic''ed \((?P<message>[^)]+)\)': 'Guru Meditation Error: Core  0 panic''ed (LoadProhibited). Exception was unhandled.'
      '(?:^FaultType: |\*\*\*\*\* )(?P<message>(?:Hard|MemManage|Bus|Usage)Fault|(?:HARD|MPU|BUS|USAGE|SECURE) FAULT)(?:$| \*\*\*\*\*)': '<err> os: ***** USAGE FAULT *****'
      '^(?P<message>Hard fault)\. irq=\d': 'Hard fault. irq=3, pc=0x10001a2c, lr=0x10000f65'
      '^MLX error: (?P<message>.+)': 'MLX error: Failed to load the default metallib.'

  - format: error-line
    weight: error
    open_ended: true
    patterns:
      '^Exception from src[/\\]\S+:\d+:$': 'Exception from src/inference/src/cpp/core.cpp:95:'
      '^ERROR: \[[\w./-]*litert[\w./-]+:\d+\]$': 'ERROR: [litert/runtime/compiled_model.cc:92]'
      '^A module that was compiled using NumPy 1\.x cannot be run': 'A module that was compiled using NumPy 1.x cannot be run in'

  - format: error-line
    weight: logged
    in_warnings: true
    patterns:
      'Underlying exception message was: (?P<message>.+)': 'RuntimeWarning: You will not be able to run predict() on this Core ML model. Underlying exception message was: Error compiling model'

  # Before the loggers' patterns below, which would take these for more than they are.
  - format: error-line
    weight: logged
    patterns:
      '(?P<message>pthread_setaffinity_np failed.*)': 'pthread_setaffinity_np failed for thread: 99, index: 2'
      # ExecuTorch tries each kind of tokenizer in turn.
      '^E (?:[\d:.]+ )?\[?tokenizers:[\w.]+:\d+(?: \S+\(\))?\] (?P<message>.+)': 'E tokenizers:hf_tokenizer.cpp:60] Error parsing json file'

  - format: error-line
    weight: error
    patterns:
      # Runtimes' own loggers, at the error level
      '\[[EF]:onnxruntime:[^\]]*\] (?P<message>.+)': '[E:onnxruntime:, executor.cc:309 Execute] Non-zero status code returned while running Conv node.'
      '(?:\[TRT\] \[[EF]\]|\[E\] \[TRT\]|\[TensorRT\] ERROR:|\[TensorRT-LLM\]\[ERROR\]) (?:\d+: )?(?P<message>.+)': '[TRT] [E] 1: [reader.cpp::read::35] Error Code 1: Serialization (bad tag)'
      '^E (?:[\d:.]+ )?\[?executorch:[\w.]+:\d+(?: \S+\(\))?\] (?P<message>.+)': 'E 00:00:15.43 executorch:method.cpp:69] Input 0 has the wrong rank'
      '(?:\[ERROR\] \[Qnn ExecuTorch\]: +(?:(?:QnnDsp )?<E> )?|QnnDsp <E> |^<E> )(?P<message>.+)': '[ERROR] [Qnn ExecuTorch]: <E> Failed to load skel, error: 1008'
      # GPUs
      '(?P<message>\b(?:CUDA|ROCm|HIP|MUSA|SYCL|CANN|cuBLAS|cuDNN|Cuda|Hip) (?:driver |runtime )?(?:error|Error|failure)(?::| \d+| ''| at ) ?\S.*)': 'CUDA error: out of memory'
      '(?P<message>(?:CUDA|HIP) out of memory\. Tried.*)': 'CUDA out of memory. Tried to allocate 2.00 MiB'
      '(?i)hsa api call failure at|^(?:hsa_\w+|Initializing the hsa runtime) failed': 'hsa api call failure at line 900, file: rocminfo.cc. Call returned 4104'
      'Native API failed\. Native API returns|^ERROR:hf-to-gguf:Model \w+ is not supported|V cache quantization requires flash_attn': 'ERROR:hf-to-gguf:Model NovaForCausalLM is not supported'
      '(?:cudaMalloc|hipMalloc) failed: ': 'allocating 512.00 MiB on device 0: cudaMalloc failed: out of memory'
      '(?:: |returned |error |''|\()(?:hipError[A-Z]\w+|HSA_STATUS_ERROR\w*|cudaError[A-Z]\w+|CUDA_ERROR_\w+|(?:CUBLAS|CUDNN|HIPBLAS)_STATUS_\w*(?:ERROR|FAILED|NOT_\w+))\b': 'hipInit returned hipErrorNoDevice'
      'no kernel image is available for execution|the provided PTX was compiled with an unsupported|an illegal memory access was encountered': 'launch: an illegal memory access was encountered'
      '(?P<message>MIOpen(?:\(\w+\))?:? Error:? .+)': 'MIOpen Error: conv.cpp:12: No suitable algorithm was found'
      'NCCL WARN (?P<message>(?:Error|Cuda failure|[\w ]*[Ff]ailed).*)': 'shm.h:48 NCCL WARN Error while creating shared memory segment nccl-shm-recv'
      '(?P<message>Loaded runtime CuDNN library: .+)': 'Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3.0.'
      '^(?:Unable to load any of \{|Invalid handle\. Cannot load symbol|Could not (?:load library|locate) \S*cudnn)': 'Invalid handle. Cannot load symbol cudnnCreate'
      'libdevice not found at|libdevice is required by this HLO|error: Can''t find libdevice': 'INTERNAL: libdevice not found at ./libdevice.10.bc'
      'vk::\w+(?:::\w+)?: Error[A-Z]\w+|\bVK_ERROR_[A-Z_]+|^radv(?:/amdgpu)?: .*(?:cancelled|rejected|[Ff]ailed)|^ggml_vulkan: .*(?:failed|error)': 'vk::Queue::submit: ErrorDeviceLost'
      '\[METAL\] Command buffer execution failed|command buffer \d+ failed with status|Execution of the command buffer was aborted|\(\w+:kIOGPUCommandBufferCallbackError\w+\)': 'ggml_metal_graph_compute: command buffer 0 failed with status 5'
      '\.mm, line \d+: error ''(?P<message>.+)': 'MPSLibrary.mm, line 491: error ''Unable to get MPS kernel Add.'
      # The dynamic loader and Python's imports
      '\S+: cannot open shared object file|Library not loaded: |LoadLibrary failed with error|Unable to (?:load DLL|find an entry point named) ''': 'libm.so.7: cannot open shared object file: No such file or directory'
      '\S+\.so[\d.]*: undefined symbol: ': 'ops.so: undefined symbol: run'
      '\S+: version [`'']\w+[\d.]+'' not found': 'libstdc++.so.6: version `GLIBCXX_3.4.30'' not found (required by x.so)'
      'DLL load failed|dlopen failed: |Windows Error 0xc0': 'dlopen failed: library "libOpenCL.so" not found'
      'export failure[^:]*: (?P<message>.+)': 'CoreML: export failure 1.1s: BlobWriter not loaded'
      '(?P<message>fatal error: Python\.h: No such file.*|include file ''Python\.h'' not found)': 'cuda_utils.c:5:10: fatal error: Python.h: No such file or directory'
      # Exceptions that are often pasted, or logged, without their type
      'PytorchStreamReader failed |Weights only load failed|WeightsUnpickler error: |Cannot re-initialize CUDA in forked|DataLoader worker \(pid \d+\) is killed': 'PytorchStreamReader failed reading zip archive: failed finding central directory'
      'The operator ''\S+'' is not current(?:ly)? implemented for|operator \w+::\w+ does not exist|Failed to find C compiler|is being called while the GIL is': 'operator torchvision::nms does not exist'
      'To serve at least one request with|Free memory on device .* is less than|Not enough memory\. Please try|Engine core initialization failed\.': 'Not enough memory. Please try to increase --mem-fraction-static.'
      'PyTorch convert function for op ''|Blob\w+ not loaded|To use fp16 input, please': 'PyTorch convert function for op ''silu_'' not implemented.'
      'Unexpected empty grammar stack|A command encoder is already encoding|Insufficient Permission \(to submit|(?:\[mutex\.cc : \d+\] )?RAW: Lock blocking': 'Unexpected empty grammar stack after accepting piece: }'
      # NSError, Swift's errors and Objective-C
      'Error Domain=\S+ Code=-?\d': 'Loading failed: Error Domain=com.apple.CoreML Code=0 "The model has no inputs"'
      '\b[\w.]+Error Code=-?\d': 'ExecutorchError Code=32'
      '(?P<message>The operation couldn''t be completed\. \(\S+ error -?\d+\.\))': 'The operation couldn''t be completed. (com.apple.CoreML error 2.)'
      '(?P<message>\b[\w.]+Error error -?\d+\.)': 'Nova.LoaderError error 2.'
      '^(?:\w+\.)*[A-Z]\w+Error\.[a-z]\w+\((?:\w+\(|\w+: ).*\)$': 'Nova.LoadError.badShape(rank: 5)'
      '^[\w.]*\wError\.[a-z][A-Za-z]+\("[^\\]+"\)$': 'Nova.LoadError.badWeights("The file is cut short")'
      '(?P<message>\b[a-z]+(?:NotFound|Mismatch)\(\w+: (?:["\[]|Swift\.|\w+\().*)': 'Failed: keyNotFound(path: ["norm", "weight"], modules: ["Nova"])'
      '(?:^|: |Error\.)(?P<message>(?:mismatched|unhandled|unsupported|incompatible)[A-Z]\w+\((?:\w+: )?["\[].*)': 'Failed: unsupportedModelType("nova")'
      '(?P<message>[-+]\[\w+ [\w:]+\]: (?:unrecognized selector sent to|\w+ cannot be nil|index \d+ beyond bounds|attempt to insert nil).*)': '-[MLMultiArray rank]: unrecognized selector sent to instance 0x60'
      'NSLocalizedDescription ?= ?"(?P<message>[^"]+)': 'NSLocalizedDescription = "Error computing NN outputs.";'
      # llama.cpp
      '(?P<message>error loading model(?: \w+)?: .+)': 'llama_model_load: error loading model: missing tensor ''output.weight'''
      '(?P<message>unknown model architecture: .+)': 'unknown model architecture: ''nova'''
      '(?P<message>\bllama_model_quantize: failed to .+)': '[ 1/ 12] output.weight - type = q8_0, llama_model_quantize: failed to quantize: no room'
      '^\w+: (?:error: )?(?P<message>prompt is too long \(\d+ tokens.+)': 'main: prompt is too long (604 tokens, max 252)'
      '^(?:ggml|llama|gguf|whisper)_\w+: (?:not enough space|ERROR |invalid magic|invalid model data|invalid model file|failed to (?:allocate|quantize|open)|error: |tensor .* has (?:wrong|invalid)|can''t [ma]+lloc|[\w ]*allocation .*failed)': 'ggml_new_tensor_impl: not enough space in the context''s memory pool'
      # whisper.cpp
      '^(?:read_wav|read_audio_data): WAV file ''.*'' must be ': 'read_wav: WAV file ''talk.wav'' must be 16 kHz'
      '^whisper_\w+: (?:unknown (?:language|tensor) |too many |audio_ctx is larger|invalid (?:model \(|number of mel)|exception during|offset \d+ms is|tried to set alignment|\w+\(\) failed)': 'whisper_full_with_state: too many decoders requested (9), max = 8'
      # ONNX Runtime, TensorRT, OpenVINO
      '(?P<message>\[ONNXRuntimeError\] : \d+ : .+|\[ErrorCode:\w+\] .+)': '[ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Protobuf parsing failed.'
      'The (?:requested API|given) version \[\d+\] is not|Unsupported model IR version: |failed:Protobuf parsing failed|Attempt to use DefaultLogger|no available backend found\.|ERROR_CODE: \d+, ERROR_MESSAGE: ': 'Unsupported model IR version: 11, max supported IR version: 10'
      'Error Code \d+: [A-Z][\w ]+ \(|Serialization Error in |Cannot deserialize plugin since|Version tag does not match': 'Error Code 1: Serialization (Version tag does not match)'
      '(?P<message>Unable to read the model: .+)|_shape was called on a ': 'Unable to read the model: a.xml Please check that model format: xml is supported'
      '(?P<message>failed to call OrtRun\(\).*|An uncaught WebGPU validation error.+)': 'Error: failed to call OrtRun(). error code = 2.'
      # MLIR and IREE
      '^(?:(?:\S+:\d+:\d+: )?error: )?(?P<message>''\w+\.[\w.]+'' op .+)': 'error: ''vector.transfer_read'' op requires a permutation map'
      '^(?:loc\(.*\)|<unknown>:0|<stdin>:\d+:\d+): error: (?P<message>.+)': 'loc("add"): error: ''tosa.add'' op has no result'
      'bytecode version mismatch; runtime supports|version mismatch; have \d+ but require|signature mismatch between module and source': 'bytecode version mismatch; runtime supports 15.0, module has 14.0'
      '^iree-lld: error: (?P<message>.+)': 'iree-lld: error: undefined symbol: sin'
      '\.(?:mlir|py|onnx):\d+:\d+: error: (?P<message>.+)': 'model.mlir:4:10: error: ''linalg.generic'' op has no body'
      '(?P<message>failed to legalize operation ''.+)': 'error: failed to legalize operation ''torch.operator'''
      '^ElementsAttr does not provide iteration|^invalid `T` for ElementsAttr': 'invalid `T` for ElementsAttr::getValues'
      '(?:^|:\d+: )(?P<message>(?:INTERNAL|INVALID_ARGUMENT|NOT_FOUND|UNAVAILABLE|UNIMPLEMENTED|RESOURCE_EXHAUSTED|FAILED_PRECONDITION|OUT_OF_RANGE|PERMISSION_DENIED|ABORTED|UNKNOWN|INCOMPATIBLE|DATA_LOSS); .+)': 'iree/vm/context.c:227: NOT_FOUND; required module ''hal'' not registered'
      '^\(0\) (?P<message>[A-Z][A-Za-z_ ]+: .+)': '(0) NOT_FOUND: No algorithm worked!'
      # ExecuTorch, LiteRT, MediaPipe, MLX
      '(?P<message>No registered object with name: .+)': 'No registered object with name: NovaCalculator; Unable to find Calculator "NovaCalculator"'
      '(?P<message>Failed to get registration from op code .+|Failed to (?:resize buffer|allocate (?:tail|temp) memory)\. Requested: .+)': 'Failed to get registration from op code CONV_2D'
      '(?P<message>Calculator::\w+\(\) for node \S+ failed: .+)': 'Calculator::Open() for node "nova" failed: Failed to read file nova.tflite.'
      '(?P<message>Packet timestamp mismatch on a calculator .+)': 'Packet timestamp mismatch on a calculator receiving from stream "video".'
      '(?P<message>(?:Failed to run the graph|Graph has errors):(?: .+|$))': 'Failed to run the graph: The stream "video" has no source.'
      '(?P<message>BNNS Graph Compile: .+|ANE model load has failed.*|Invalid layer: .+)': 'BNNS Graph Compile: Function main has tensor x as both an input and output.'
      '(?P<message>layer \S+ not exists or registered|find_blob_index_by_name \S+ failed)': 'layer pnnx.Expression not exists or registered'
      '(?P<message>validator error: .+)': 'validator error: Layer ''norm'' consumes an input named ''x'' which is not present in this network.'
      '(?P<message>Missing operator: \[\d+\] .+|kernel ''\w+::[\w.]+'' not found.*|Backend \w+ is not registered.*|Failed to load data for backend .+)': 'Backend XnnpackBackend is not registered.'
      'Re-registering \w+::|Missing out variants: |Execution of method \w+ failed with status|Attempted to resize a \w+ tensor|Program identifier ''|^Input \d+ has unexpected scalar type': 'Re-registering aten::add.out, from NOT_SUPPORTED'
      '(?P<message>(?:tensorflow/(?:contrib/)?lite|tflite|litert)/\S+\.(?:cc|h):\d+ .+|Model provided has model identifier .+)': 'ERROR: tensorflow/lite/kernels/reshape.cc:92 num_input_elements != num_output_elements (8 != 4)'
      '(?P<message>(?:Failed to apply delegate|Error in XNNPACK): .+)': 'Error in XNNPACK: failed to create Convolution operator with 0 groups'
      '(?P<message>\b\w+Delegate (?:Init|Prepare|Invoke): .+)': 'ERROR: TfLiteGpuDelegate Init: Batch size mismatch, expected 1 but got 4'
      '(?P<message>Didn''t find op for builtin opcode .+|(?:Select TensorFlow op\(s\)|Regular TensorFlow ops).* not supported.*|Node number \d+ \(\w+\) failed to .+|Cannot (?:copy (?:to|from)|convert between) a TensorFlowLite .+|Encountered unresolved custom op: .+)': 'ERROR: Node number 13 (FlexErf) failed to prepare.'
      '^\[[a-z][a-z_\d]*(?:::\w+)?\] (?:Cannot|Expect(?:ed)? the|Shapes|Invalid (?:axis|shape|dim)\w*|Received (?:invalid|array)|Not supported for) ': '[conv] Expect the input channels in the input and weight array to match'
      '(?P<message>\[(?:reshape|eval|metal::\w+|broadcast_shapes|matmul)\] [A-Z].+|There is no Stream\(\w+, \d+\).*|Failed to load (?:the default metallib|device library).*)': '[reshape] Cannot reshape array of size 4 into shape (3).'

  - format: error-line
    weight: logged
    patterns:
      '^(?:llama|ggml|gguf|whisper|common|clip|mtmd|main|srv +\w+|alloc)\w*: (?:error|failed to|unable to)': 'llama_init_from_model: failed to initialize the context'
      '^current device: -?\d+, in function ': 'current device: 0, in function ggml_cuda_mul_mat at ggml-cuda.cu:12'
      '(?P<message>OP_REQUIRES failed at \S+ : .+)': 'OP_REQUIRES failed at conv_ops.cc:11 : NOT_FOUND: No algorithm worked!'
      '(?P<message>\[(?:gfxhub|mmhub)\d?\] (?:no-retry |retry )?page fault.*|ring \w+[\d.]* timeout.*|MES failed to respon\w+(?: to)?(?: msg.*|$)|qcm fence wait loop timeout.*|failed to remove hardware queue from MES.*|Fatal error during GPU init)': 'amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8)'
      '^error: (?P<message>(?:Insufficient Memory|Caused GPU|Internal Error).*)': 'error: Insufficient Memory'
      '(?i)^rocblaslt error: |BLAS error: Cannot read': 'rocblaslt error: Could not load "TensileLibrary_lazy_gfx1101.dat"'
      '^ERROR: clGet\w+\(-\d+\)|^Unable to open /dev/kfd|^ROCk module is (?:NOT loaded|not live)|^(?:ERROR:root:)?Driver not initialized': 'ERROR: clGetPlatformIDs(-1001)'
      '(?P<message>Model type \w+ not supported\..*)': 'Load failed: Model type nova not supported.'
      '(?P<message>No module named ''[\w.]+'')': 'Import failed: No module named ''onnx'''
      '^(?:StartGraph failed: |\S+\.cc:\d+\] )?(?:INTERNAL|INVALID_ARGUMENT|NOT_FOUND|UNKNOWN|UNIMPLEMENTED|RESOURCE_EXHAUSTED|FAILED_PRECONDITION): \S': 'INTERNAL: Failed to launch the kernel'
      '(?P<message>Failed to [\w ]+: (?:%s%? ?)?(?:INTERNAL|INVALID_ARGUMENT|NOT_FOUND|UNKNOWN|UNIMPLEMENTED|RESOURCE_EXHAUSTED|FAILED_PRECONDITION): \S.*)': 'Failed to initialize engine: %sUNKNOWN: Unable to open zip archive.'
      '^error: (?:failed to (?:read (?:audio|WAV) file|open ''.*'' as WAV|(?:read the frames|retrieve the length) of the audio|decode audio data)|input file not found ''|unknown (?:language|DTW preset) '')': 'error: failed to read audio file ''talk.m4a'''
      '^\S+: (?P<message>failed to process audio)$': './build/bin/whisper-cli: failed to process audio'
      '^(?:read_audio_data: failed to |main: audio\.init\(\) failed|init: couldn''t open an audio device)': 'read_audio_data: failed to read audio data as wav (Invalid file)'
      # Any error line that is about what a runtime does.
      '^(?:\[ERROR\]:?|ERROR:|Error:|error:|FATAL:?) +(?P<message>.*(?i:\b(?:tensor|delegate|interpreter|opcode|inference|subgraph|shape|dtype|matmul|backend|metallib|allocate)s?\b).*)': 'ERROR: Failed to apply the GPU delegate.'
      '^(?:ERROR: +)?(?P<message>\[Errno \d+\] .+)': '[Errno 98] error while attempting to bind on address'
      '\[Espresso::\w+\] exception=(?P<message>.+)': '[espresso] [Espresso::handle_ex_plan] exception=Invalid dst shape 1 x 0'
      '^(?:AllocateTensors\(\) failed|Error plan build: -\d|error: failed to initialize whisper context)': 'AllocateTensors() failed'
      '(?P<message>(?:E5RT encountered an|E5RT: \w+ error:|Espresso exception:) .+)|\[coreml\] (?:Error|Fail)': 'E5RT encountered an STL exception. msg = failed to compile the model'
      '\[(?P<message>Error: .+)\]$': 'LOG  [Error: The session has no such input]'
      '^(?:LOG +|ERROR +)?\[(?P<message>Error: [^\]]+)$': '[Error: The module is missing. Check that:'
      '^(?:Error|Failed)[\w ]*: (?P<message>(?:[\w.]+Error\.[a-z]+|[a-z]+[A-Z])[A-Za-z]*\("[^\\]+"\))$': 'Error: weightsUnavailable("The folder is empty")'
      '^(?:Bad state|Invalid argument\(s\)): ': 'Bad state: failed precondition'
      '^Uncaught (?:\(in promise\) )?\d{4,}$': 'Uncaught (in promise) 18696624'
      '^Error loading model: [a-z]+[A-Z]\w+': 'Error loading model: noModelFactoryAvailable'
      '^vk[A-Z]\w+ failed -\d': 'vkQueueSubmit failed -4'
      '(?P<message>[Ee]xit(?:ed)?(?: with)? ?(?:[Cc]ode|[Ss]tatus):? \(?(?:0x[cC]0000[0-4]\w\w|-107374[01]\d{3}|322122[56]\d{3})\b.*)': 'Process finished with exit code -1073741515 (0xC0000135)'
      '^Error in cpuinfo: ': 'Error in cpuinfo: failed to parse the list of possible processors'
      '^ERROR: Unexpected (?:bus error|segmentation fault) encountered in worker': 'ERROR: Unexpected bus error encountered in worker.'

  # The shell, or whoever started the process, saying how it ended.
  - format: shell
    type: SIGSEGV
    weight: fatal
    patterns:
      '(?:^|\d |zsh: |: )(?P<message>[Ss]egmentation [Ff]ault(?: +\(core dumped\)| \([^ -~]+\)|: 11|\.?$|  ))': 'Segmentation fault (core dumped)'
      '(?P<message>Segmentation fault \(core dumped\)|(?:terminated|killed) by (?:signal )?SIGSEGV.*|uncaught target signal 11.*|segfault at \w+ ip .+|(?:SEH exception with|crash with exception) code 0x[cC]0000005|SegFault\b|[Ee]xit(?:ed with)? code:? (?:139|-11|-1073741819|3221225477|0x[cC]0000005)\b.*|Segmentation fault$|Segmentation fault \(signal 11\))': 'fish: Job 1, ''./app'' terminated by signal SIGSEGV (Address boundary error)'
  - format: shell
    type: SIGABRT
    weight: fatal
    patterns:
      '(?P<message>Aborted +\(core dumped\)|^Aborted$|Abort trap: 6|(?:terminated|killed) by (?:signal )?SIGABRT.*|uncaught target signal 6.*|[Ee]xit(?:ed with)? code:? (?:134|-6|-1073740791|3221226505|0x[cC]0000409)\b.*|Subprocess aborted)': 'Aborted (core dumped)'
      ' line \d+: +\d+ (?P<message>Aborted)  ': 'run.sh: line 4:  2210 Aborted                 ./app'
      '^(?:zsh:|\[\d+\] +(?:\+ )?\d*) *(?P<message>abort|IOT instruction)\b': 'zsh: abort      ./app'
  - format: shell
    type: SIGILL
    weight: fatal
    patterns:
      '(?:^|\d |zsh: )(?P<message>[Ii]llegal (?:hardware )?instruction(?: +\(core dumped\)|: 4|$|  ))': 'Illegal instruction (core dumped)'
      '(?P<message>Illegal instruction \(core dumped\)|(?:terminated|killed) by (?:signal )?SIGILL.*|[Ee]xit(?:ed with)? code:? (?:132|-1073741795|3221225501|0x[cC]000001[dD])\b.*)': '+++ killed by SIGILL +++'
  - format: shell
    type: SIGKILL
    weight: fatal
    patterns:
      '(?:^|line \d+: +\d+ |^zsh: |^\[\d+\] +\d+ )(?P<message>[Kk]illed)(?:: 9|$|  )': 'Killed'
      '(?P<message>Terminated due to (?:memory issue|signal 9)|EXC_RESOURCE \(?RESOURCE_TYPE_MEMORY.*|killed by the operating system because it is using too much memory)': 'Message from debugger: Terminated due to memory issue'
      # Android kills apps in the background all the time. The score 0 is the foreground's.
      '(?P<message>Kill ''[\w.:]+'' \(\d+\), uid \d+, oom_(?:score_)?adj 0 to free .+)': 'Kill ''com.example.app'' (811), uid 10211, oom_score_adj 0 to free 5120000kB rss'
  - format: shell
    type: SIGBUS
    weight: fatal
    patterns:
      '(?:^|\d |zsh: )(?P<message>[Bb]us error(?: +\(core dumped\)|: 10|$|  ))': 'Bus error (core dumped)'
  - format: shell
    type: SIGTRAP
    weight: fatal
    patterns:
      '(?:^zsh: |^\[\d+\] +\d+ )(?P<message>trace trap)': 'zsh: trace trap  ./app'
      '(?P<message>Trace/(?:BPT trap: 5|breakpoint trap \(core dumped\)))': 'Trace/BPT trap: 5'
  - format: shell
    type: SIGFPE
    weight: fatal
    patterns:
      '(?:^|\d |zsh: )(?P<message>[Ff]loating.point exception(?: *\(core dumped\)|: 8|$|  ))': 'Floating point exception (core dumped)'
