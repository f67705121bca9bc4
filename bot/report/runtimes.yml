# The runtimes and packages that rules can name, by id. Every key but `name` is optional.
#
#   name      as a reply prints it
#   names     other names under which its version is given. A package that is numbered
#             differently (onnx, mlx-lm) is an entry of its own, never a name of another.
#   repos     its trackers: a repository's name, or OWNER/NAME
#   layer     application, library, framework, backend, platform or os: the order in which advice is chosen
#   wraps     runtimes of the same layer that it calls
#   fork_of   it prints that runtime's banners, but with numbers of its own
#   imports   its top-level Python modules
#   signs     patterns that appear only when it is used: frames, log lines, commands
#   banners   patterns around the {version} or {build} number that it prints when it runs
#   hints     patterns around a {version} in coordinates, image tags and paths, or a {system} number, which needs no
#             dot; trusted least
#   releases  the pattern of its release numbers, where look-alikes exist
#   builds    the prefix of its build numbers, if it has no release numbers
#
# Patterns are RE2, and run on lower-case text in which every backslash has become a slash.

# Applications

sglang:
  name: SGLang
  repos: [sglang]
  layer: application
  wraps: [vllm]
  imports: [sglang]
  signs: ['sglang/srt/\S*\.py', 'sglang serve |lmsysorg/sglang:|server_args=serverargs\(']
  hints: ['lmsysorg/sglang:{version}', '/sglang-{version}/python/']

vllm:
  name: vLLM
  repos: [vllm, vllm-ascend, vllm-gaudi]
  layer: application
  imports: [vllm]
  signs:
    - 'vllm/(v1|engine|entrypoints|executor|worker|model_executor|distributed|attention)/\S*\.py'
    - 'vllm serve |vllm/vllm-openai|vllm api server version|vllmworkerprocess|\(enginecore\w* pid='
  banners: ['vllm api server version {version}', 'llm engine \({version}\) with config']
  hints: ['vllm/vllm-openai:{version}']

ollama:
  name: Ollama
  repos: [ollama]
  layer: application
  wraps: [llama.cpp]
  signs: ['ollama (run|serve)\b', 'github\.com/ollama/ollama/(llama|ml|runner|llm|server)\b', 'llama runner process']
  banners: ['ollama version is {version}']
  hints: ['ollama/ollama:{version}']

llama-cpp-python:
  name: llama-cpp-python
  repos: [llama-cpp-python]
  layer: application
  wraps: [llama.cpp]
  imports: [llama_cpp]

whisper.cpp:
  name: whisper.cpp
  names: [whispercpp, whisper-cli]
  repos: [whisper.cpp]
  layer: application
  signs:
    - 'whisper\.cpp/(build|ggml|src|examples)|libwhisper\.'
    - '\bwhisper_(init_from_file\w*|init_with_params\w*|init_state|model_load|full|full_with_state|backend_init\w*)\b'
    - '\bwhisper-(cli|server|stream|bench)(\.exe)? +-'
  hints: ['libwhisper\.(?:so\.)?{version}', '/whisper\.cpp-{version}/']

ik_llama.cpp:
  name: ik_llama.cpp
  repos: [ik_llama.cpp]
  layer: application
  wraps: [llama.cpp]
  fork_of: llama.cpp
  signs: ['ik_llama\.cpp/(build|ggml|src)']
  builds: b

llama.cpp:
  name: llama.cpp
  names: [llamacpp, llama-server, llama-cli]
  repos: [llama.cpp]
  layer: application
  signs:
    - 'llama\.cpp/(build|ggml|src|common|tools|examples)|libllama\.'
    - '\bllama_(decode|model_load|model_loader|new_context_with_model|init_from_model|kv_cache_init)\b|\bllama_context: |llm_load_tensors: '
    - '\bllama-(server|cli|bench|quantize|perplexity|imatrix)(\.exe)? +-'
  banners: ['\b(?:version|build) *[:=] {build} \([0-9a-f]{7,12}\)', '\bbuild(?:_info)? *: b{build}-[0-9a-f]{7}']
  hints: ['/llama\.cpp:[a-z0-9-]+-b{build}', '\bllama-b{build}-bin-']
  builds: b

tensorrt-llm:
  name: TensorRT-LLM
  names: [trtllm, trt-llm]
  repos: [tensorrt-llm]
  layer: application
  imports: [tensorrt_llm]
  signs: ['\[tensorrt-llm\]|tensorrt_llm::|trtllm-(serve|build) ']
  banners: ['\] tensorrt.llm version: {version}']

executorch:
  name: ExecuTorch
  repos: [executorch]
  layer: application
  imports: [executorch]
  signs:
    - 'executorch::|torch::executor::|libexecutorch|org\.pytorch[.:]executorch'
    - 'executorch/(runtime|backends|exir|extension)/|executorch:\w+\.(cpp|mm):\d'
    - '\[qnn executorch\]|qnn_(executor|llama)_runner|\w\.pte\b'
  hints: ['org\.pytorch:executorch-android(?:-[a-z]+)?:{version}', 'swiftpm-{version}']

# Libraries on top of a framework

transformers:
  name: Transformers
  repos: [huggingface/transformers]
  layer: library
  imports: [transformers]

torchvision: {name: torchvision, repos: [pytorch/vision], layer: library, imports: [torchvision]}
torchaudio: {name: torchaudio, repos: [pytorch/audio], layer: library, imports: [torchaudio]}
mlx-lm: {name: mlx-lm, repos: [mlx-lm], layer: library, imports: [mlx_lm]}

mlx-swift:
  name: MLX Swift
  repos: [mlx-swift, mlx-swift-examples, mlx-swift-lm]
  layer: library
  signs: ['mlx-swift/source/', '\bmlx(lmcommon|llm|vlm|nn)\.|\bmlx/errorhandler\.swift']

coreml:
  name: Core ML Tools
  names: [coremltools]
  repos: [coremltools]
  layer: library
  imports: [coremltools]
  signs: ['com\.apple\.coreml|\[ml(model|loader|e5engine|neuralnetworkengine) ', '\[(coreml|espresso)\]|\be5rt\b|\.ml(modelc|package)\b']

mediapipe:
  name: MediaPipe
  names: [mediapipe tasks sdk]
  repos: [mediapipe, mediapipe-samples]
  layer: library
  imports: [mediapipe]
  signs: ['mediapipe::|libmediapipe|com\.google\.mediapipe|mediapipe/(calculators|framework|tasks|gpu)/\S*\.cc']
  hints: ['com\.google\.mediapipe:tasks-[a-z-]+:{version}', '@mediapipe/tasks-[a-z]+@{version}', 'mediapipetasks[a-z]+(?:., .| \(){version}']
  releases: '\d\.\d\d?(\.\d+)?'  # not 0.20230731, which would sort after every release

# It has no signs: a plugin's tracker would then have its own 0.x under "Version" read as this one's.
litert-lm:
  name: LiteRT-LM
  names: [litertlm, litertlm-android, litertlm-jvm, litert-lm-nightly, litert-lm-api, litert-lm-api-nightly]
  repos: [litert-lm]
  layer: library
  hints: ['com\.google\.ai\.edge\.litertlm:litertlm-(?:android|jvm):{version}', '@litert-lm/core@{version}']
  releases: '0\.\d\d?(\.\d+)?'  # not LiteRT's 2.1.4

torch-mlir:
  name: Torch-MLIR
  repos: [torch-mlir]
  layer: library
  imports: [torch_mlir]
  signs: ['mlir::torch::|torch-mlir-opt ']

# Frameworks and inference engines

pytorch:
  name: PyTorch
  names: [torch, libtorch]
  repos: [pytorch]
  layer: framework
  imports: [torch]
  signs: ['libtorch|libc10|\bc10::|\bat::native::|\btorch\.(cuda\.)?\w+error|torch/(nn/modules|_dynamo|_inductor|distributed)/\S*\.py|torchrun ']
  hints: ['pytorch/pytorch:{version}', 'org\.pytorch:pytorch_android(?:_lite)?:{version}']
  releases: '\d\.\d\d?(\.\d)?'  # not a container's 24.05

jax:
  name: JAX
  repos: [jax]
  layer: framework
  imports: [jax, jaxlib]
  signs: ['jaxlib\.\w+|jax/_src/']

tensorflow:
  name: TensorFlow
  names: [tf, tf-nightly, tensorflow-cpu, tensorflow-gpu, tensorflow-macos, tensorflow-intel, tensorflow-rocm]
  repos: [tensorflow]
  layer: framework
  imports: [tensorflow]
  signs: ['\btensorflow::|libtensorflow_|tensorflow/core/\S*\.cc|tensorflow\.python\.']
  hints: ['tensorflow/tensorflow:{version}']
  releases: '[12]\.\d\d?(\.\d\d?)?'

litert:
  name: LiteRT
  names: [ai-edge-litert]
  repos: [litert, litert-lm]
  layer: framework
  imports: [ai_edge_litert, tflite_runtime, litert_lm]
  signs: ['tflite::|litert::|libtensorflowlite|liblitert|org\.tensorflow\.lite|com\.google\.ai\.edge\.litert|tflite_flutter|tflite/kernels/|tensorflow/lite/\S*\.(cc|py)']
  hints: ['com\.google\.ai\.edge\.litert:litert:{version}']
  releases: '[1-3]\.\d\d?(\.\d\d?)?'  # not LiteRT-LM's 0.11.0

# LiteRT under its old name. Its numbers are TensorFlow's, and LiteRT's started again at 1.0.
tflite:
  name: TensorFlow Lite
  names: [tflite-runtime]
  hints: ['org\.tensorflow:tensorflow-lite:{version}', 'tensorflowlite(?:swift|objc|c)(?:., .| \(){version}']

mlx:
  name: MLX
  repos: [mlx, mlx-lm, mlx-examples, mlx-swift, mlx-swift-examples, mlx-swift-lm]
  layer: framework
  imports: [mlx, mlx_lm]
  signs: ['mlx::core::|libmlx\.', 'mlx-swift/source/|\bmlx(lmcommon|llm|vlm|nn)\.|\bmlx/errorhandler\.swift']

onnxruntime:
  name: ONNX Runtime
  names: [ort, onnxruntime-gpu, onnxruntime-directml, onnxruntime-node, onnxruntime-web, microsoft.ml.onnxruntime]
  repos: [onnxruntime]
  layer: framework
  imports: [onnxruntime]
  signs: ['onnxruntime::|\[onnxruntimeerror\]|libonnxruntime|onnxruntime\.dll|(ai|microsoft\.ml)\.onnxruntime\.|\[[ewf]:onnxruntime|ort-wasm|onnxruntime-(web|react-native)']
  hints:
    - 'com\.microsoft\.onnxruntime:onnxruntime(?:-android|_gpu)?:{version}'
    - 'libonnxruntime\.(?:so\.)?{version}|onnxruntime-(?:web|node)@{version}|onnxruntime-(?:c|objc)(?:., .| \(){version}'
    - 'include="microsoft\.ml\.onnxruntime(?:\.gpu|\.directml)?" version="{version}'

tensorrt:
  name: TensorRT
  names: [trt, tensorrt-cu12, tensorrt-cu13]
  repos: [nvidia/tensorrt]
  layer: framework
  imports: [tensorrt]
  signs: ['nvinfer1::|libnvinfer|\[trt\] \[|trtexec +-']
  banners: ['\[i\] tensorrt version: {version}']
  hints: ['/tensorrt-{version}/']
  releases: '(\d|1\d)\.\d\d?(\.\d+){0,2}'  # not a container's 24.05

openvino:
  name: OpenVINO
  repos: [openvino]
  layer: framework
  imports: [openvino]
  signs: ['\bov::|libopenvino|openvino\.dll|exception from src/inference/']
  hints: ['/intel/openvino_{version}/']
  releases: '20\d\d\.\d(\.\d)?'

iree:
  name: IREE
  names: [iree-base-compiler, iree-base-runtime, iree-compiler, iree-runtime]
  repos: [iree]
  layer: framework
  imports: [iree]
  signs: ['iree_compiler::|libireecompiler|\biree_(hal|vm)_|iree-(compile|opt|run-module) |iree/runtime/src/']
  banners: ['iree compiler version {version}']
  releases: '\d\d?\.\d+(\.\d+)?'  # not the dated 20240828.999, which would sort after every release

tvm:
  name: TVM
  names: [apache-tvm]
  repos: [tvm]
  layer: framework
  imports: [tvm]
  signs: ['\btvm::(runtime|relax|relay|tir)|libtvm(_runtime)?\.|tvmerror']

# Compilers, kernels and communication

xla: {name: XLA, repos: [openxla/xla], layer: backend, signs: ['\bxla::|xlaruntimeerror|\bxla/\S*\.cc']}
mlir: {name: MLIR, layer: backend, signs: ['\bmlir::|mlir-opt ']}
xnnpack: {name: XNNPACK, repos: [xnnpack], layer: backend, signs: ['\bxnn_[a-z]|xnnpack::']}

triton:
  name: Triton
  names: [pytorch-triton, pytorch-triton-rocm, triton-rocm, triton-windows]
  repos: [triton]
  layer: backend
  imports: [triton]
  signs: ['libtriton\.|triton\.(compiler|runtime)\.']
  releases: '[1-9]\.\d(\.\d)?'  # not the 2.41.0 or 24.05 of the inference server of the same name

flashinfer:
  name: FlashInfer
  names: [flashinfer-python]
  repos: [flashinfer]
  layer: backend
  imports: [flashinfer]

nccl:
  name: NCCL
  names: [nvidia-nccl-cu11, nvidia-nccl-cu12, nvidia-nccl-cu13]
  repos: [nccl]
  layer: backend
  signs: ['libnccl|nccl (error|warn|info)|processgroupnccl|\bnccl\w+error']
  banners: ['is using nccl=={version}', 'nccl info nccl version {version}']

# Platforms

cuda:
  name: CUDA
  names: [cuda runtime, cuda toolkit, cuda used to build pytorch]
  layer: platform
  # ROCm builds print "CUDA error" too, so that is no sign.
  signs: ['libcuda(rt)?\.so|nvcuda\.dll|\bcublas_status_|\bcudnn_status_|\bcudaerror[a-z]|nvidia-smi \d']
  releases: '(9|1\d)\.\d(\.\d+)?'

rocm:
  name: ROCm
  repos: [rocm, therock]
  layer: platform
  signs: ['amdhip64|libhsa-runtime|\bhip (error|out of memory)|\bhiperror[a-z]|hsa_status_error|rocm error|rocblas error|by gpu node-']
  hints: ['/opt/rocm-{version}/']
  releases: '[1-9]\.\d\d?(\.\d)?'  # not HIP's 6.4.43482, which some tools print as ROCm's

system: {name: the system}

# Operating systems. Their versions come after all others.

ios:
  name: iOS
  layer: os
  hints: ['\b(?:ios|ipados|iphone os)(?: version)?[*:]* [ \(]*{system}']
  releases: '(9|[12]\d)(\.\d){0,2}'

macos:
  name: macOS
  layer: os
  hints: ['\b(?:mac ?os(?: x)?|os ?x)(?: version)?[*:]* (?:(?:big sur|catalina|monterey|ventura|sonoma|sequoia|tahoe) )?[ \(]*{system}']
  releases: '[12]\d(\.\d\d?){0,2}'

android:
  name: Android
  layer: os
  hints: ['\bandroid(?: os)?(?: version)?[*:]* [ \(]*{system}', 'build fingerprint: .[\w/-]+:{system}']
  releases: '([4-9]|1\d)(\.\d){0,2}'  # not an API level, nor a library's version for Android

# Packages that fixes name

accelerate: {name: Accelerate}
bitsandbytes: {name: bitsandbytes}
cudnn: {name: cuDNN, names: [nvidia-cudnn-cu11, nvidia-cudnn-cu12, nvidia-cudnn-cu13], releases: '\d\d?(\.\d+){1,3}'}
flash-attn: {name: FlashAttention}
jaxlib: {name: jaxlib}
keras: {name: Keras}
numpy: {name: NumPy}
onnx: {name: ONNX}
protobuf: {name: protobuf}
sgl-kernel: {name: sgl-kernel, names: [sglang-kernel]}
tokenizers: {name: Tokenizers}
torchao: {name: torchao}
xformers: {name: xFormers}
xgrammar: {name: XGrammar}
