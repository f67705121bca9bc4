# What error messages mean. All are RE2 patterns.
#
# A message's "own words" are its first line that is not all preamble, with the preambles cut. The lists from
# `wrappers` to `generic` are searched for in "Type: own words".

# What others put before an error's own words, so that not every report has it. Each starts with ^, and they are cut
# one after another. A message that is nothing but preambles is a wrapper.
preambles:
  - '^(?:[\w.]+\.)?(?:[A-Z]\w*(?:Error|Exception)|Exception|Unsupported|(?i:error|internal error|fatal error)):(?: |$)'
  - '^(?:\(\d\) )?(?:INTERNAL|INVALID_ARGUMENT|NOT_FOUND|UNKNOWN|UNIMPLEMENTED|RESOURCE_EXHAUSTED|FAILED_PRECONDITION|DATA_LOSS|(?i:internal|invalid argument|not found|unknown|resource exhausted)): '
  - '^\[[^\]]*(?:Rank|rank|PG|ERROR|TensorRT-LLM|enforce fail|pid=|\.(?:cpp|cc):)[^\]]*\][ .:]*'
  - '^\S+\.(?:cc|h):\d+ [^()]*onnxruntime::[^()\s]+\((?:[^()]|\([^()]*\))*\)(?: const)?(?: \[with [^\]]*\])? '
  - '^\S+\.(?:c|cc|cpp|cu|h|hpp|mm)(?::\d+|\(\d+\)):?(?: \w+::[\w:]+)?(?: |$)'
  - '^\[\d\d:\d\d:\d\d\] |^[a-z]+(?:_[a-z\d]+)+: |^llama\.cpp: |^(?:[A-Z][a-z]+){4,}: '
  - '^(?:[A-Z]+_ASSERT: .*?:\d+: |[A-Z]+_ASSERT|Assertion failed: |Assertion |failed assertion |Check failed: )'
  - '^(?:error loading model(?: \w+)?|error while loading shared libraries|MIOpen(?:\(\w+\))?:? Error):(?: |$)'
  - '^.*\b(?:errors?|exception|diagnostics|failed(?: in \w+)?):$'
  - '^terminating (?:with|due to) uncaught exception of type \S+: |^error > |^\w+: assertion '
  - '^''try!'' expression unexpectedly raised an error: |^\[(?:Espresso::\w+|espresso|coreml)\] (?:exception=)?'
  # PyTorch
  - '^Process group watchdog thread terminated with exception: |^NCCL communicator encountered error set by \w+: '
  - '^backend=.* raised:|^Caught \w+ in (?:DataLoader worker process|replica) .*|^Original Traceback.*'
  - '^(?:Failed running call_\w+|Dynamo failed to run FX node with fake tensors).*?(?:: got \w+\(|:$)'
  - '^-- Process \d+ terminated with the following error:|^The following operation failed in the TorchScript.*'
  # vLLM, Ray, pydantic, Transformers
  - '^Worker failed with error ''|^Error in model execution(?: \(input dumped to \S+\))?: |^ray::.*|^"""$'
  - '^Error code: 4\d\d - \{.*?''message'': .'
  - '^\d+ validation errors? for \w+$|^Value error, '
  - '^Failed to import \S+ because of the following error.*'
  # Ollama
  - '^llama runner process has terminated: (?:(?:signal: |exit status ).*)?'
  # TensorFlow and Keras
  - '^Graph execution error:|^Detected at node.*|^Node: ''.*|^\d+ root error\(s\) found\.|^in user code:|^From /job:\S+:$|^Traceback \(most.*'
  - '^Exception encountered when calling .*|^\{\{function_node \S+\}\} |^OP_REQUIRES failed at \S+ : |^Non-OK-status: .*? status: '
  # ONNX Runtime and OpenVINO
  - '^\[ONNXRuntimeError\] : \d+ : \w+ : |^\[ErrorCode:\w+\] |^Failed to load model with error: |^Exception during initialization: '
  - '^Non-zero status code returned while running .*? Status Message: |^Exception from src\S+$|^Check ''.*'' failed at src\S+$'
  - '^Load model from .*? failed: ?|^(?:Error code - \w+ - message: |.*ERROR_CODE: \d+, ERROR_MESSAGE: )'
  # TensorRT
  - '^(?:Error\[\d+\]|\d+): |^(?:\w+::\w+: )?Error Code \d+: [A-Z][\w ]+ \('
  # LiteRT and MediaPipe
  - '^(?:Cannot create interpreter|Failed to run on the given Interpreter|Unexpected failure when preparing tensor allocations): '
  - '^ValidatedGraphConfig Initialization failed\.|^StartGraph failed: |^Failed to run the graph: (?:; )?|^Graph has errors: ?|^CalculatorGraph::Run\(\) failed(?: in Run)?: ?'
  - '^Failed to initialize (?:\w+ )?(?:engine|session): (?:%s%? ?)?'
  - '^Calculator::\w+\(\) for node \S+ failed: (?:; )?'

# Errors that get passed on inside all sorts of other messages. Whatever stands before one is cut first.
cores:
  - '[^\s:]+: (?:cannot open shared object file|undefined symbol: |version [`'']\w+[\d.]+'' not found)'
  - 'no kernel image is available|device kernel image is invalid|[Ii]nvalid device (?:function|ordinal)|no \w+-capable device is detected|driver version is insufficient'
  - '\b(?:CUDA|HIP|ROCm) (?:error: |out of memory\.)|\bvk::\w+::\w+: Error|\[METAL\] Command buffer'
  - 'No module named ''|local variable ''|unknown model architecture: |Library not loaded: |Didn''t find op for builtin opcode'
  - 'Unsupported model IR version: |Attempt to use DefaultLogger|Protobuf parsing failed|PyTorch convert function for op'
  - 'Code object build failed|Memory access fault by GPU|hsa api call failure'
  - '\b[A-Z]+_ASSERT[(:]|Check failed: |RET_CHECK failure|(?:tensorflow/lite|tflite)/\S+:\d+ '
  - '\b(?:[a-z]\w*\.)+[A-Z]\w*Exception: '

# Where an error's first sentence goes on with something that varies: the group `tail`, which ends the line, is cut.
tails:
  - 'after accepting piece(?P<tail>:.*)'
  - '(?P<tail> (?:Search for `|\[repeated \d|\[Op:|\[type=\w+, input|\(required by|CUDA kernel errors might|For more information|please check the stack trace).*)'
  - '(?:cannot open shared object file|^hsa api call failure|collective operation timeout|trying to compile graph|^[Ii]nvalid device \w+|^no \w+-capable device is detected)(?P<tail>.*)'
  - '(?:^local variable ''\w+''|^cannot import name .* from ''\S+''|^Could not find device for node: \S+ \S+)(?P<tail> .*)'
  - '.{12}(?P<tail>(?:,? for GPU arch|, see attribute|, please ).*)'
  - '.(?P<tail>Node number \d.*| (?:ERROR|INFO|WARNING) \d\d-\d\d .*)'
  - '^[^"]*(?P<tail>"[^"]*)$'  # a quotation ends that began before the error

# What follows an error on its line and is no part of it. It is cut from the message.
trailers:
  - '; stack:$|, js engine: \w+.*| Error Component Stack:.*|\s+At:$| \[type\.googleapis\.com/mediapipe\.StatusList=.*| \[?[\w.-]+\.m?js:\d+:\d+(?:\]\(\S+\))?$'

# Errors that only say that something in the same process failed. They rank after any other error, lend their frames
# to an error line before them, and have no fingerprint.
wrappers:
  - '^\S*ExceptionGroup: '
  - '^\S*(?:CalledProcessError|RemoteTraceback|RayTaskError\S*|ProcessRaisedException|RetryError)(?::|$)|: Command ''.*'' (?:returned non-zero|died with)'
  - 'Execution of method \w+ failed with status|Engine deserialization failed|Deserialize the cuda engine failed|DNN library initialization failed|JIT compilation failed|: engine\w* (?:!= nullptr )?failed|Unable to create interpreter'
  - ': (?:AllocateTensors\(\) failed|Invoke\(?\)? failed|failed to (?:initialize whisper context|process audio))\.?$|: Error (?:plan build|in adding network):? -\d'
  - 'assert failed:? \(?hasValue_|: Caught an unknown exception!$|: Failed to generate Qnn context binary'
  - 'Failure while executing pass pipeline|: Command failed with (?:return|exit) code'
  - '(?i)(?:failed|unable) to (?:load|create context with) (?:the )?model,?(?: ''.*| from .*|: \S+)?$|failed to create llama_context|exiting due to model loading error'
  - 'Model architectures .* failed to be inspected|Error raised in subprocess|Failed to load the native TensorFlow runtime'
  - '(?i)(?:see|look at|check) the (?:errors?|error messages?|logs?) above|see output above'

# Errors of a process that only noticed another one's end. They rank last and have no fingerprint.
aftermath:
  - 'Engine core initialization failed|Engine process failed to start|EngineDeadError|EngineCore encountered an issue'
  - 'AsyncEngineDeadError|MQEngineDeadError|Background loop (?:has errored|is stopped)|Engine loop (?:has died|is not running)'
  - 'WorkerProc initialization failed|Worker proc \S+ died|Executor failed|Task finished unexpectedly|EngineGenerateError'
  - 'ChildFailedError|ProcessExitedException|SignalException|BrokenProcessPool|RayActorError|ActorDiedError|MQClientClosedError|DeadKernelError|ZMQError: Operation not supported'
  - '^(?:\w+\.)*(?:EOFError|CancelledError|SystemExit|BrokenPipeError|ConnectionResetError|ProcessLookupError)(?:: (?:\d+|\[Errno.*|Cancelled by.*))?$'
  - 'Connection (?:closed|reset) by peer|RemoteDisconnected|Connection refused|ClientPayloadError|ChunkedEncodingError'
  - 'APIConnectionError|RemoteProtocolError|ServerDisconnectedError|: (?:Error code: 500|500 (?:Server Error|Internal)|Internal Server Error)'
  - 'DataLoader worker \(pid\(s\) [\d, ]+\) exited unexpectedly'
  - '(?:Initialization|Launch) failed\. |Server (?:process )?exited|Server failed to start'

# No failures of a running program: interrupts, warnings, debuggers' own trouble, and builds.
ignored:
  - '^KeyboardInterrupt|^[\w.]*Warning\b'
  - 'No module named ''(?:lldb|gdb|libstdcxx)|name ''(?:run_one_line|lldb)'' is not defined'
  - 'Command ''\[''(?:\S*/)?(?:cmake|make|ninja|bazel)(?:\.exe)?''|''pip'', ''(?:ins|wheel)|''bdist_wheel''|Error compiling objects for extension'
  - 'running ''make'' failed|^CondaError|This won''t affect Ray'
  - '^com\.android\.(?:ide|build)\.|^org\.(?:gradle|freedesktop|gnome)\.'

# Exceptions that code catches on purpose. In a chain, whatever is raised in their place says more.
handled:
  - '^(?:\w+\.)*(?:KeyError|StopIteration|Empty|WouldBlock|EndOfStream|HTTPError|PackageNotFoundError)\b'
  - ': (?:There is no current|no running) event loop'

# Exceptions after which code tries another way. In a chain, they give way when that fails too.
tried:
  - '^(?:FileNotFoundError|AttributeError|TypeError|ModuleNotFoundError|OSError)\b'

# A status that stands for many errors. An error line beside it says which, and leads. Alone, it counts as generic.
vague:
  - ': (?:fatal error|Fatal error|!?"?(?:CUDA|ROCm|HIP|SYCL|MUSA|CANN|cuBLAS) error"?|\(?(?:false|0)\)?(?: failed)?|[`''](?:false|0)[`''] failed\.?)$'
  - 'device-side assert triggered|: miopenStatus\w+|NCCL [Ee]rror.*unhandled (?:system|cuda) error|PassManager::run failed'
  - 'assert failed \([\w.>-]*(?:ok\(\)| == (?:\w+::)*Error::Ok)\):? ?$'
  - 'UNREACHABLE executed|terminate called (?:without|recursively)|Failed to infer result type|Building engines? failed'
  - '(?i)(?:load|execut|init)\w*\b.{0,60}\b(?:error|status|failed)(?: code)?(?: |: ?)(?:0x:?\w{1,2}|\d\d?)(?: \(\w+\??\))?\.?$'
  - ': (?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\)|double free|corrupted (?:size|double)|pointer being freed'
  - '(?i)\b(?:hard|bus|usage|mpu|memmanage|secure) ?fault$'  # a Cortex-M's

# Errors that follow from the line logged right before them, if that tells of a failure. It then leads.
consequences:
  - ': (?:Node number \d+ \(\w+\) failed to|KernelCall failed at|CALL_DELEGATE execute failed|Init failed for backend|Check failed \(.*\):$)'

# What Python makes of a native call that logged an error and returned nothing. That error line leads.
null_results:
  - '''NoneType'' object|^AttributeError: __enter__'

# Messages that many unrelated bugs share: the fingerprint also takes in where they came from.
generic:
  - '^(?:\w+\.)*(?:IndexError|ZeroDivisionError|RecursionError|\w*MemoryError|TimeoutError|OverflowError|JSONDecodeError|Unicode\w+Error|oops)\b'
  - 'NoneType|values to unpack|object is not (?:callable|iterable|subscriptable)|indices must be integers|is not in list'
  - 'unsupported operand type|not supported between instances|can only concatenate|invalid literal for|could not convert string|unhashable type|division by zero|invalid syntax'
  - '''(?:str|list|dict|tuple|int|float|bool)'' object |\[Errno \d+\] [A-Z]|\[WinError (?:\d\d?|\d{4,})\]|File not found|: assert |bytes-like object is required'
  - 'illegal memory access|unspecified launch failure|ErrorLaunchFailure|ErrorIllegalAddress$|misaligned address|illegal instruction was|(?:CUDA|HIP) out of memory'
  - '(?i)error(?: \d+ at \S+)?: (?:invalid (?:configuration )?argument|unknown error|out of memory)|CUBLAS_STATUS_|CUDNN_STATUS_|NCCL error'
  - 'Memory critical error by|Memory access fault by GPU|HW Exception by GPU|HSA_STATUS_ERROR_(?:EXCEPTION|MEMORY_\w+)|\] (?:[\w-]+ )?page fault|ring \S+ timeout|failed to decode|Fatal error during GPU init|qcm fence wait'
  - 'too many positional arguments|failed to parse the list|Cannot (?:re-?)?open|out of bounds\.?(?:$| \[Op)'
  - 'The (?:expanded )?size of (?:the )?tensor|shape ''.*'' is invalid for|shapes cannot be multiplied|Expected all tensors to be on|Sizes of tensors must'
  - 'Dimension out of range|index k out of range|expected scalar type|must have the same dtype|shape mismatch|negative dimension|stack expects each'
  - 'Expected size for first two dimensions|expected size \d+==|Incompatible shapes|Dimensions must be equal|[Ii]ndex \S+ is out of|Given groups=|to have the same dtype'
  - 'could not be broadcast|could not broadcast|cannot reshape tensor|: (?:forward|__init__|__call__)\(\) takes|Triton Error .*invalid argument'
  - 'arg is an empty sequence|substring not found|math domain error|changed size during iteration|an integer is required|Ran out of input'
  - 'Tensor-likes are not|Scalars are not|is not true|is not false|Arrays are not|Not equal to tolerance|\w+ not raised|String comparison failed|Failures have been detected while'
  - 'stack smashing|buffer overflow detected|std::bad_\w+|\bbasic_string\b|_M_range_check|map::at|_Map_base::at|pure virtual method|->type == GGML_TYPE_'
  - 'Invalid accessor called|argument of incompatible type|__n < this->size|called `\w+::unwrap\(\)` on a `None`|nil pointer dereference|index out of (?:range|bounds)|bounds out of range'
  - '^(?:\w+Sanitizer|Memcheck):|[Aa]ccess violation|Fatal program exit|Unexpectedly found nil|Index out of range|unexpected signal during'
  - 'NullPointerException|NullReferenceException|IndexOutOf(?:Bounds|Range)|AccessViolationException|SEHException|StackOverflow|NSRangeException'
  - 'Cannot read propert|is not a function|memory access out of bounds|^RuntimeError: (?:unreachable|Aborted)|null function or function signature'

# The next two are searched for in the whole message, and their group `detail` goes into the fingerprint.
# What tells two errors apart although it comes after their first sentence:
details:
  - 'WeightsUnpickler error: (?P<detail>\w+ \w+)'
  - '(?P<detail>Missing key|Unexpected key|size mismatch for)'
  - 'Error loading "(?:[^"]*\\)?(?P<detail>[^"\\]+)"'
  - 'Explanation: [^`\n]*`(?P<detail>[\w.]+)`'
  - '(?s)^[^\n]*hsa api call failure.*?Call retu\w+ (?P<detail>\w+)'
  - '^.*(?:timeout: WorkNCCL.*? OpType=|trying to compile graph .*? on XLA_\w+: )(?P<detail>\w+)'
  - 'Source: (?P<detail>\w+)\.'
# The function in which a generic error was noticed:
places:
  - 'current device: -?\d+, in function (?P<detail>\w+) at '

# Words of a fingerprint, in lower case, that other versions or builds spell in another way.
synonyms:
  hip: cuda
  rocm: cuda
  '4104': hsa_status_error_out_of_resources

# How shells and launchers word a signal. Searched for in the message.
signals:
  - '(?i)^(?:abort|illegal hardware instruction|IOT instruction|trace trap|Trace/(?:BPT|breakpoint) trap|access violation|SegFault|SEH exception|crash with exception|Subprocess aborted|killed|EXC_RESOURCE|Terminated due to|Kill '')'
  - '^(?:(?:terminated|killed) by|uncaught target signal|segfault at|[Ee]xit(?:ed with)? code:?) '

# The rest are searched for in single lines of the log.
# A line after which an error is only an aside.
asides:
  - '^Exception ignored |\w+Warning: .*:$'

# Files of tools that run beside the program. Their tracebacks are asides too. Searched for in frames' paths.
helpers:
  - 'collect_env\.py$|/(?:lldb|gdb)/(?:\w+/)*\w+\.py$|-gdb\.py$'

# Headings of issue forms under which people describe their machine. What `harmless_there` lists is not the report.
environment_headings:
  - '(?i)^#+ .*(?:output of|environment|system info|versions?$)'
harmless_there:
  - '^ROCk module|Driver not initialized|^No module named|clGet\w+\('

# Words by which an unknown line, printed right before an abort or a wrapper, is taken for the reason.
last_words:
  - '(?i)\b(?:error|threw|fail(?:ed|ure)|fatal|can ?not|can''t|could ?n[o'']t|must be|expected .* (?:but|got)|out of (?:memory|range|bounds)|unable|invalid|wrong|unsupported|unknown \w+|missing|not (?:found|supported|implemented|enough|available|allowed|registered)|not (?:exist|match)|requires|mismatch|exceeds|too (?:large|many|big|old))\b'

# Lines in a message that are the same for every error of its kind.
boilerplate:
  - '^(?:CUDA|HIP) kernel errors might be|^For debugging consider passing|^Compile with `?TORCH_USE_'
  - '^Search for `\w+'' in https|^Set TORCH(?:DYNAMO_VERBOSE|_LOGS)=|^For further information visit|^"""$'

# Lines after an error that are not part of its message.
not_a_continuation:
  - '^(?:[-=_*+~^]{3}|\+-|\.\.\.$|[$%] |>>> |\(\S+\) (?:\S+@|\S* ?[$%➜] |PS |[A-Z]:\\)|\S+@\S+[:$ ]|PS [A-Z]:|[A-Z]:\\\S*>)'
  - '^(?:Traceback|During handling|The above exception|Exception (?:raised from|ignored|in thread)|Process \S+:$|File ")'
  - '^(?:\[\d|\[(?:INFO|ERROR|WARN|rank)|(?:INFO|WARNING|ERROR|DEBUG|FAILED)\b)| NCCL INFO |^\d+ - |\w+Warning: |\d+%\|'
  - '^\S+\.py:\d+: \w+$|^=+ \d+ failed|^from user code:|^At:$|^Task exception was never|^Uncaught exception\. Entering'
  - '^[*_]*(?:[(\[](?:\.\.\.|…|Note:)|（)|"(?:GET|POST) /\S* HTTP/'  # a person's aside; a web server's access log
  - '^#{1,6}[ \[\d]|^<img |\[end of output\]|Process completed with exit code'
