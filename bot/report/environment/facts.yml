# The facts that a rule can test, and how a report shows them.
#
# A fact:
#   asked     patterns for the heading or the key whose answer states it, as in `OS: Windows 11`
#   several   all values that are found count. Otherwise only those with the best kind of evidence do: a sign in
#             the crash's own log, then an answer, then a sign elsewhere, then a name in the title or a sentence.
#   complete  a value that is not found is false, not unknown
#   in_errors its signs count inside the error too, as a path in a message does. An error's hints name the others.
# A value:
#   lead      stands before a step that needs it, where the report does not tell
#   signs     patterns that a program prints, or that a command or a path holds
#   names     whole words for it; they count in answers, the title and the reporter's sentences, never in the error
#   answers   whole words that count only in an answer
#   replaces  values whose signs it has too
#   implies   values of other facts that follow from it, where the report has nothing better
#   target    it counts beside a better-attested value, which may only be the machine that built for it
#   examples, counterexamples  its tests
#
# Patterns are RE2, and run on lower-case text. `^` and `$` are the ends of a line.

os:
  in_errors: true
  asked: ['os', 'os (platform|version|name|type).*', '(which )?operating systems?.*', '(target )?platform', 'system', 'mobile device.*']
  values:
    wsl:
      lead: Under WSL
      signs: ['microsoft-standard', '/usr/lib/wsl/', '/mnt/[c-f]/users/', '/dev/dxg\b']
      names: ['wsl ?2?', 'windows subsystem for linux']
      replaces: [linux, windows]
      examples: ['Python platform: Linux-5.15.167.4-microsoft-standard-WSL2-x86_64', "OS: Ubuntu 24.04\n\nI use WSL2."]
    android:
      lead: On Android
      signs: ['/data/(local/tmp|app|user/0)/', '\badb (shell|push|logcat)', '\bandroidruntime\b', '\bat (com\.)?android\.', '/apex/com\.android', 'build fingerprint: ', '/com\.termux/', '/(system|vendor)/lib64/', 'dlopen failed: (library|cannot locate) ', '\bandroid:name=', '^import android[x.]', '-dandroid_abi=']
      names: ['android', 'termux', 'pixel \d+a?', 'galaxy [asz]\d+']
      replaces: [linux]
      target: true
      examples: ['$ adb shell /data/local/tmp/runner', 'It crashes on a tablet with Android 13.']
    ios:
      lead: On iOS
      signs: ['/var/(mobile|containers)/', '\biphone os \d', '\buikitcore\b', '/coresimulator/', '-iphone(os|simulator)\b', '^import uikit$']
      names: ['ios ?\d*', 'ipados', 'iphone ?\d*', 'ipad', 'visionos']
      replaces: [macos]
      implies: {accelerator: apple, arch: arm64}
      target: true
      examples: ['OS Version: iPhone OS 17.4 (21E219)', 'The app dies on an iPhone 15.']
    web:
      lead: In a browser
      signs: ['wasm-function\[', '\bwasm://', 'uncaught \(in promise\)', '\bwebpack-internal:', '\.m?js:\d+:\d+\)?\n +at [^\n]*https?://']
      names: ['onnxruntime-web', 'in (the |a )?(browser|chrome|safari|firefox)']
      answers: ['web', 'browser']
      target: true
      examples: ['    at wasm://wasm/0a1b:wasm-function[12]:0x3f', "### Platform\n\nWeb Browser"]
    windows:
      lead: On Windows
      signs: ['(^|[\s"''(\[=`])[c-h]:(\\+[^n\s]|\\+n\w+\\|/[a-z])', '\w\.exe\b', '\w\.dll[!+]', '\[winerror \d', '\bwith msvc \d', '\bwin_amd64\b', '\bwindows-1[01]-', 'for windows (amd64|x86_64)', '\\site-packages\\']
      names: ['windows', 'win ?1[01]', 'powershell', 'msys2']
      examples: ['C:\llama>llama-cli -m a.gguf', 'OS: Windows 11', 'It does not work on Windows.', "### Operating systems\n\nWindows"]
      counterexamples: ["- [ ] Windows\n- [x] Linux", "### OS (e.g. Windows 10)\n\n_No response_", 'It works on Windows, but not here.', 'Sliding windows are on.', 'code = "except OSError as e:\n    pass"']
    macos:
      lead: On macOS
      signs: ['(^|[\s"''(\[=`]|file://)/users/\w', '/opt/homebrew/', '/var/folders/', '-apple-darwin', '\bmacos-\d+\.', '\w\.dylib\b', '\bmacbook[\w-]* [^\n]{0,40}[%$] ', '/library/frameworks/python', '\bmacosx_\d']
      names: ['mac ?os ?x?', 'osx', 'macbook', 'mac', 'apple silicon']
      answers: ['darwin']
      examples: ['  File "/Users/dev/a.py", line 1, in <module>', 'OS: macOS 15.3 (arm64)']
      counterexamples: ['  File "C:/Users/dev/a.py", line 1, in <module>']
    linux:
      lead: On Linux
      signs: ['-linux-gnu', '\blinux-\d+\.\d+', '/lib(64)?/python3[.\d]*/dist-packages/', '(^|[\s"''(\[=`])/(home|root)/\w', '\blibc\.so\.6', '/opt/(rocm|conda)\b', '/usr/local/cuda', '\(core dumped\)']
      names: ['linux', 'sudo (apt|apt-get|dnf|yum|pacman)', 'ubuntu[\d.]*', 'debian', 'fedora', 'centos', 'rhel', 'red hat', 'archlinux', 'nixos', 'opensuse', 'manjaro', 'gentoo', 'raspbian', 'raspberry pi os']
      examples: ['/lib/x86_64-linux-gnu/libc.so.6(+0x42520)', 'OS: Ubuntu 22.04.4 LTS (x86_64)']

host:
  several: true
  values:
    container:
      lead: In a container
      signs: ['\b(docker|podman)(-| )(run|compose|exec)\b', '\broot@[0-9a-f]{8,12}:', '\bkubectl ', '^ *kind: (pod|deployment)\b', '/(sgl|vllm)-workspace/', '^from [\w./-]+:[\w.-]+$']
      names: ['docker', 'podman', 'kubernetes', 'k8s', 'lxc', '(in|inside) (a|the|my) container']
      examples: ['$ docker run --rm -it trainer bash', 'It fails inside the container.']
      counterexamples: ['I run it without Docker.']
    vm:
      lead: In a virtual machine
      signs: ['\bqemu virtual cpu', '\bcommon kvm processor', 'apple paravirtual device', '\bapple m\d[a-z ]* \(virtual\)']
      names: ['virtual machine', 'virtualbox', 'vmware', 'proxmox', 'hyper-v', '(in|inside|on) (a|the|my) vm']
      examples: ['Model name: QEMU Virtual CPU version 2.5+']
    simulator:
      lead: In the iOS simulator
      signs: ['/coresimulator/', '-iphonesimulator\b', '\bmtlsimdevice']
      names: ['(ios|iphone|ipad|xcode)[\w .]{0,12} simulator', '(in|on) (a |the )?simulator']
      examples: ['It only crashes in the simulator.']
    emulator:
      lead: In the Android emulator
      signs: ['\bsdk_gphone', '\bemulator-55\d\d']
      names: ['android (studio )?emulator', '(in|on) (an |the )?emulator']
      examples: ["Build fingerprint: 'google/sdk_gphone64_x86_64/emu64xa:14'"]
    raspberry-pi:
      lead: On a Raspberry Pi
      signs: ['@raspberrypi\b', '\+rpt-rpi-', '-raspi\b', '/home/pi/']
      names: ['raspberry ?pi ?\d?b?', 'rpi ?\d?b?', 'raspbian']
      implies: {os: linux, arch: arm64, accelerator: none}
      examples: ['pi@raspberrypi:~ $ ./main', 'I built it on a Raspberry Pi 4.']
    jetson:
      lead: On a Jetson
      signs: ['\d-tegra\b', '\bdevice 0: orin\b']
      names: ['jetson', 'agx (orin|xavier|thor)', 'orin (nano|nx)', 'jetpack \d[.\d]*']
      implies: {os: linux, arch: arm64, accelerator: nvidia}
      examples: ['Python platform: Linux-5.15.136-tegra-aarch64']
    colab:
      lead: On Colab
      signs: ['/content/drive/', '\bgoogle\.colab\b']
      names: ['colab']
      implies: {os: linux}
      examples: ['The notebook fails on Google Colab.']

arch:
  in_errors: true
  asked: ['arch(itecture)?', 'cpu( type| model)?', 'model name', 'hardware', 'abi', 'os', 'platform', 'processor']
  values:
    x86_64:
      lead: On x86
      signs: ['\bx86_64-(pc-|unknown-|conda-)?(linux|apple|windows|w64)', '-x86_64-with', '\b(win_|windows )amd64\b', '\bavx2? = 1', '/lib/x86_64/', '\bx86-64 \(native\)']
      names: ['x86[_-]64', 'amd64', 'xeon', 'ryzen', 'epyc', 'threadripper', 'celeron', 'pentium', 'i[3579]-\d{3,5}\w*', 'intel mac(book)?']
      answers: ['x64', 'x86']
      examples: ['Architecture: x86_64', 'built with cc for x86_64-linux-gnu']
    arm64:
      lead: On Arm
      signs: ['\b(aarch64|arm64)-(unknown-|conda-)?(linux|apple|arm-)', '-aarch64-with', '/lib/arm64(-v8a)?/', '\bneon = 1', '\barm-64 \(native\)', '/opt/homebrew/', '\bapple m\d\b']
      names: ['aarch64', 'arm64', 'armv[89]a?', 'apple silicon', 'graviton\d?', 'snapdragon', 'cortex-a\d+', 'rk35\d\d', 'm[1-5] (pro|max|ultra|mac\w*)']
      examples: ['OS: macOS 15.3 (arm64)', '/usr/lib/aarch64-linux-gnu/libc.so.6']
    arm32:
      lead: On 32-bit Arm
      signs: ['\barm-linux-gnueabi', '\barmv[67]l\b', '/lib/arm(eabi-v7a)?/', '\barm-none-eabi']
      names: ['armv7a?', 'armhf', 'arm32', 'cortex-m\d+']
      replaces: [arm64]
      examples: ['Linux pi 6.1.21-v7+ armv7l GNU/Linux']
    riscv:
      lead: On RISC-V
      signs: ['\briscv(32|64)-(unknown-)?(linux|elf)']
      names: ['risc-?v(32|64)?']
      examples: ['built with cc for riscv64-linux-gnu']
    wasm:
      lead: In WebAssembly
      signs: ['wasm-function\[', '\bwasm://', '\bwasm32-']
      names: ['wasm', 'webassembly', 'emscripten']
      examples: ['    at wasm://wasm/0a1b:wasm-function[12]:0x3f']

accelerator:
  in_errors: true
  asked: ['gpus?( ?[\d,]+| models?.*| type)?', 'hardware', 'graphics( card)?', 'accelerator', 'marketing name', 'chip']
  values:
    nvidia:
      lead: On an NVIDIA GPU
      signs: ['\bnvidia (geforce|rtx|tesla|[abhlt]\d{1,3}|g[bh]\d+)', '\btesla [kmptv]\d', '\bnvidia-smi \d', 'found \d+ cuda devices', 'nvidia driver version *: \d']
      names: ['nvidia', 'geforce', '[rg]tx ?a?\d{3,4}\w*', '(\dx)?[ahv][128]00s?', 'h20', 'l40s?', 'a10g?', '(\dx)?[345]0[6-9]0(ti)?']
      examples: ['GPU 0: NVIDIA A10 (UUID: GPU-0)', 'My card is an RTX 3060.']
      counterexamples: ['nvidia-cublas-cu12==12.4.5.8', 'Nvidia driver version: Could not collect', 'RuntimeError: Found no NVIDIA driver on your system.', 'The model is nvidia/Nemotron-8B.']
    amd:
      lead: On an AMD GPU
      signs: ['\bamd (radeon|instinct)', '\bgfx(9[0-5][0-9a-c]|1[0-2]\d\d|803)\b', 'found \d+ rocm devices', '\bamdgpu[: ]', '\+rocm\d', '\bradv\b', '\blibamdhip64', '\b(hip|rocm) (error|out of memory)', '\bhiperror', 'error \[hip\]', '\b(hsa|hipblas|rocblas)_status_']
      names: ['radeon', 'rx ?\d{3,4} ?(xtx?)?', 'mi ?\d{2,3}[xa]?', '[679]\d[05]0 ?xtx?', 'amd (i?gpus?|cards?)', 'strix halo', 'rocm']
      examples: ['device: 0, name: AMD Radeon RX 6800 XT, pci bus id: 0', "### GPU\n\n2x MI300X"]
      counterexamples: ['Model name: AMD Ryzen 7 5800H with Radeon Graphics', 'ROCM used to build PyTorch: N/A']
    intel:
      lead: On an Intel GPU
      signs: ['intel\(r\) (arc|iris|uhd|hd graphics|data center gpu|graphics)', '\d\+xpu\b']
      names: ['intel (arc|iris|uhd|i?gpu|npu)', 'arc [ab]\d{3}', 'iris xe', 'gaudi ?\d?']
      examples: ['ggml_vulkan: 0 = Intel(R) Arc(TM) A770 Graphics']
    apple:
      lead: On Apple silicon
      signs: ['\bapple [ma]\d{1,2}\b', '\bagxmetal', '\bmtlgpufamilyapple', '\barm64-apple-', '\bmacos[ -][\d.]+[ (-]+arm64']
      names: ['apple silicon', 'm[1-5] (pro|max|ultra|mac\w*|chip)', '(macbook( pro| air)?|mac( mini| studio)?) m[1-5]', 'neural engine', 'mac ?os[\d. ]*,? \(?m[1-5]']
      examples: ["CPU:\nApple M2 Pro"]
    qualcomm:
      lead: On a Snapdragon
      signs: ['\badreno ?\(tm\)', '\blibqnnhtp']
      names: ['adreno', 'snapdragon', 'qualcomm', 'hexagon', 'sm8\d{3}']
      examples: ['ggml_opencl: device: QUALCOMM Adreno(TM) 750']
    mali:
      lead: On a Mali GPU
      signs: ['\bmali-[gt]\d', '\blibgles_mali']
      names: ['mali']
      examples: ['GL_RENDERER: Mali-G78']
    tpu:
      lead: On a TPU
      signs: ['\btpu_?v\d', '/device:tpu:', '\blibedgetpu']
      names: ['(edge ?)?tpus?']
      examples: ['I train on a TPU.']
    ascend:
      lead: On an Ascend NPU
      signs: ['/usr/local/ascend/', '/(torch_npu|vllm_ascend)/', '\bnpu-smi ']
      names: ['ascend', '910b\d?']
      examples: ['/usr/local/Ascend/ascend-toolkit/latest']
    none:
      lead: Without a GPU
      names: ['(has|have|with) no (dedicated |discrete )?gpu', 'without an? gpu', 'cpu[ -]only (machine|server|laptop|system|host)']
      examples: ['This laptop has no GPU.']

gpus:
  values:
    several:
      lead: With several GPUs
      signs: ['^ *gpu ?(1|0,1[,\d]*) *: \w', 'found ([2-9]|1\d) (cuda|rocm|vulkan|sycl) devices', '\b(tensor.parallel.size|tp.size|nproc.per.node|world_size)[''"]?[ =:]+([2-9]|1\d)\b', ' --?tp[ =]([2-9]|1\d)\b', '\[rank[1-9]\]', '_visible_devices="?\d,\d']
      names: ['[2-8] ?[x×*] ?(nvidia|amd|rtx|radeon|tesla|[ahvl]\d{2,3}|mi\d+|\d0\d0)\w*', '(multi|dual|two|four|multiple|[2-8])[ -]gpus?']
      replaces: [one]
      examples: ['GPU 0,1,2,3: NVIDIA A100', 'vllm serve m --tensor-parallel-size 2']
    one:
      lead: With one GPU
      signs: ['found 1 (cuda|rocm|vulkan|sycl) devices', '\bgpu 0 *: (nvidia|amd|tesla)']
      names: ['(single|one) gpu']
      examples: ['ggml_cuda_init: found 1 CUDA devices:']
      counterexamples: ["GPU 0: NVIDIA A10\nGPU 1: NVIDIA A10"]

language:
  in_errors: true
  asked: ['.*\bapi', '(programming )?language.*']
  values:
    python:
      lead: In Python
      signs: ['traceback \(most recent call last\)', '\.py", line \d', '^ *(import (torch|numpy|onnx\w*|tensorflow|coremltools|mlx|mediapipe)|from [\w.]+ import \w)', '(^|[\s`])python3? (-m |\S+\.py)', '\bpybind11_state\b', '\bcell in\[']
      names: ['python']
      examples: ['  File "a.py", line 1, in <module>']
      counterexamples: ['The same file runs from Python.']
    swift:
      lead: In Swift
      signs: ['\.swift:\d', '^import (coreml|swiftui|foundation|uikit)$', '\bguard let ', '\blet \w+ = try']
      names: ['swift(ui)?']
      examples: ['App/Model.swift:31: Fatal error: no model']
    objc:
      lead: In Objective-C
      signs: ['^#import [<"]', '\[\[\w+ alloc\] init']
      names: ['objective-?c', 'obj-?c']
      examples: ['#import <CoreML/CoreML.h>']
    java:
      lead: In Java or Kotlin
      signs: ['\.(java|kt):\d+\)', '\bjava\.(lang|io)\.[a-z]', '^ *implementation[ (]+["'']']
      names: ['java', 'kotlin']
      examples: ["\tat org.tensorflow.lite.Interpreter.run(Interpreter.java:80)"]
    javascript:
      lead: In JavaScript
      signs: ['\.(m?js|tsx?):\d+:\d+', '\bnpm (i|install|run) ', '\bnode_modules/', '\bconst \w+ = await ']
      names: ['javascript', 'typescript', 'node\.?js', 'react[ -]native']
      examples: ['    at run (/app/index.js:4:11)']
    csharp:
      lead: In C#
      signs: ['\.cs:line \d', '\bat (microsoft\.ml|system)\.\w+\.', '^using (system|microsoft)\b', '\bmicrosoft\.ml\.onnxruntime\.onnxruntimeexception']
      names: ['c#', 'csharp', 'dotnet', 'nuget']
      examples: ["### ONNX Runtime API\n\nC#"]
    dart:
      lead: In Dart
      signs: ['\.dart:\d', '\b[ei]/flutter\b']
      names: ['flutter', 'dart']
      examples: ['#0 Interpreter.run (package:tflite/interpreter.dart:12:5)']
    rust:
      lead: In Rust
      signs: ['\bsrc/main\.rs:\d', '\bcargo (run|build)\b']
      names: ['rust']
      examples: ["thread 'main' panicked at src/main.rs:4:5:"]
    go:
      lead: In Go
      signs: ['^goroutine \d+ ', '\.go:\d+ \+0x']
      names: ['golang']
      examples: ['goroutine 1 [running]:']
    cpp:
      lead: In C++
      signs: ['^#include [<"]', '\bint main\(', '\bort::(session|env)\b', '\bexecutor_runner\b', '\bin main \(']
      names: ['c\+\+', 'c api']
      answers: ['c', 'cpp']
      examples: ["### ONNX Runtime API\n\nC++", '#include <executorch/extension/module/module.h>']

backend:
  in_errors: true
  asked: ['(ggml )?backends?', 'execution providers?', 'delegates?']
  several: true
  values:
    cuda:
      lead: With CUDA
      signs: ['found \d+ cuda devices', '\bcudaexecutionprovider\b', '-dggml_cuda=(on|1)', '\bcuda0\b', '\bcuda available *: true', '--device[= ]cuda', '-(backends?|device)=cuda', 'detected platform cuda']
      names: ['cuda (backend|ep|execution provider|provider|build)']
      answers: ['cuda']
      examples: ["### GGML backends\n\nCUDA"]
      counterexamples: ['Is CUDA available: False', 'option(GGML_CUDA "ggml: use CUDA" OFF)']
    rocm:
      lead: With ROCm
      signs: ['found \d+ rocm devices', '\b(rocm|migraphx)executionprovider\b', '-dggml_hip(blas)?=(on|1)', '\brocm0\b', '\+rocm\d', '\blibamdhip64', '-(backends?|device)=(rocm|hip)', 'detected platform rocm']
      names: ['rocm', 'hip backend']
      answers: ['hip', 'migraphx']
      replaces: [cuda]
      examples: ['torch 2.6.0+rocm6.2']
    vulkan:
      lead: With Vulkan
      signs: ['\bggml_vulkan:', '-d\w+_vulkan=(on|1)', '\bvulkan(0|backend|partitioner)\b', '-(backends?|device)=vulkan', '\bvk::\w+error']
      names: ['vulkan']
      examples: ['ggml_vulkan: Found 1 Vulkan devices:']
    metal:
      lead: With Metal
      signs: ['\bggml_metal_\w+:', '-(backends?|device)=metal', '\[metal\]', 'delegate for metal']
      names: ['metal (backend|delegate|gpu)']
      answers: ['metal']
      examples: ['ggml_metal_init: allocating']
    sycl:
      lead: With SYCL
      signs: ['-dggml_sycl=(on|1)', '\bsycl0\b', '\bggml[_-]sycl[_/.]']
      names: ['sycl']
      examples: ['cmake -B build -DGGML_SYCL=ON']
    opencl:
      lead: With OpenCL
      signs: ['\bggml_opencl:', '-dggml_opencl=(on|1)', 'initialized opencl-based api']
      names: ['opencl']
      examples: ['INFO: Initialized OpenCL-based API.']
    xnnpack:
      lead: With XNNPACK
      signs: ['\bxnnpack(backend|partitioner|executionprovider)\b', 'xnnpack delegate for cpu', '\bxnn(executor|compiler)\.cpp', '_xnnpack\w*\.pte']
      names: ['xnnpack']
      examples: ['to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()])']
      counterexamples: ['Is XNNPACK available: True']
    coreml:
      lead: With Core ML
      signs: ['\bcoreml(backend|partitioner|executionprovider|delegate)\b', '\.ml(package|modelc)\b']
      names: ['core ?ml']
      examples: ['providers=["CoreMLExecutionProvider"]']
    mps:
      lead: With MPS
      signs: ['\bmps(backend|partitioner)\b', '(device ?[=(] ?|\.to\()["'']mps', '\bmps:0\b']
      names: ['mps']
      examples: ['x = torch.ones(2, device="mps")']
    qnn:
      lead: With QNN
      signs: ['\bqnn(backend|partitioner|executionprovider)\b', '\blibqnn\w+\.so', '\[qnn executorch\]']
      names: ['qnn']
      examples: ['[INFO] [Qnn ExecuTorch]: create QNN Logger']
    nnapi:
      lead: With NNAPI
      signs: ['delegate for nnapi', '\bnnapi(delegate|executionprovider)\b', '\bsetusennapi\(true']
      names: ['nnapi']
      examples: ['INFO: Created TensorFlow Lite delegate for NNAPI.']
    webgpu:
      lead: With WebGPU
      signs: ['["''\[]webgpu["''\]]']
      names: ['webgpu']
      examples: ["executionProviders: ['webgpu']"]
    directml:
      lead: With DirectML
      signs: ['\bdmlexecutionprovider\b', '\bappendexecutionprovider_dml\b']
      names: ['directml', 'dml']
      examples: ['providers=["DmlExecutionProvider"]']
    tensorrt:
      lead: With TensorRT
      signs: ['\btensorrtexecutionprovider\b', '\[trt\]', '\btrtexec\b']
      names: ['tensorrt']
      examples: ["### Execution Provider\n\nTensorRT"]
    openvino:
      lead: With OpenVINO
      signs: ['\bopenvino(executionprovider|backend|partitioner)\b']
      names: ['openvino']
      examples: ['providers=["OpenVINOExecutionProvider"]']
    cpu:
      lead: On the CPU
      signs: ['\[["'']cpuexecutionprovider["'']\]', '--device[= ](cpu|local-task|local-sync)', '-backends?=llvm-cpu', ' (-ngl|--n-gpu-layers) 0\b', 'detected platform cpu']
      names: ['cpu (backend|ep|execution provider|provider|build)', 'cpu[ -]only']
      answers: ['cpu']
      examples: ["### Execution Provider\n\nDefault CPU"]

install:
  asked: ['.*\binstall(ation|ed)\b.*', 'source']
  values:
    source:
      lead: In a build from source
      signs: ['\bcmake (-[bsdg]|--build|\.\.)', '\bpip3? install (-v )?(-e |\.( |$))', '\bsetup\.py (develop|install|bdist)', '\bbazel build ', '\./install_(executorch|requirements)\.sh', '\bbuild/bin/']
      names: ['(built|build|building|compiled|compiling|installed)( \w+)? from source']
      answers: ['source']
      examples: ['cmake -B build -DGGML_CUDA=ON', "### ONNX Runtime Installation\n\nBuilt from Source"]
    docker:
      lead: With the Docker image
      signs: ['\b(docker|podman) (run|pull)\b', '^ *image: [\w./-]+:']
      names: ['docker image']
      answers: ['docker']
      examples: ['docker run --gpus all vllm/vllm-openai:latest']
    package:
      lead: With a released package
      signs: ['\b(pip3?|conda|brew|npm|winget) install (-u |--upgrade )?([a-oq-z]|p[^i])', '^ *implementation[ (]+["''](org|com)\.', '^ *pod ["'']']
      names: ['pre-?built', 'release (zip|binary|binaries)', 'from pypi', '(via|with|using) pip']
      answers: ['released package', 'binary', 'pip', 'nuget']
      examples: ['pip install executorch', "### ONNX Runtime Installation\n\nReleased Package"]
      counterexamples: ['ImportError: the plug-in is missing; run pip install plugin']

pasted:
  in_errors: true
  several: true
  complete: true
  values:
    dmesg:
      signs: ['^\[ *\d+\.\d{6}\] \w', '\bamdgpu \d{4}:[0-9a-f]{2}:', '\bnvrm: xid\b', ' kernel: \S', 'out of memory: killed process']
      examples: ['[ 8113.402211] amdgpu 0000:03:00.0: amdgpu: GPU reset begin!']
      counterexamples: ['Should I run dmesg?']
    rocminfo:
      signs: ['^hsa (system attributes|agents)', '^rock module (version \S+ )?is (not )?loaded', '^ *marketing name: ']
      examples: ["ROCk module is loaded\nHSA System Attributes"]
      counterexamples: ["### (Optional for Linux users) Output of /opt/rocm/bin/rocminfo --support\n\n_No response_"]
    nvidia-smi:
      signs: ['\| nvidia-smi \d', '\(uuid: gpu-', 'nvidia-smi has failed', 'failed to initialize nvml: ']
      examples: ['| NVIDIA-SMI 550.54.15   Driver Version: 550.54.15   CUDA Version: 12.4 |']
    vulkaninfo:
      signs: ['^vulkan instance version: ', '\bvkphysicaldeviceproperties:']
      examples: ['Vulkan Instance Version: 1.3.280']
    collect-env:
      signs: ['^ *is debug build *: ', '^ *cuda used to build pytorch *: ', '^cuda_home: ']
      examples: ["PyTorch version: 2.6.0\nIs debug build: False"]
    backtrace:
      signs: ['^ *#0?1 +(0x[0-9a-f]+|pc |\w+ \()', '\bframe #1: ', '^thread \d+ crashed:', ' #01 pc ']
      examples: ["#0  0x00007f in ggml_abort ()\n#1  0x00007e in main ()"]
    logcat:
      signs: ['^\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} +\d+ +\d+ [vdiwef] ', '^[\d-]{10} [\d:.]{12} +\d+-\d+[ /]', '^[deiwf]/\w+ *(\( *\d+\))?: ']
      examples: ['03-14 10:02:11.120  4211  4211 E AndroidRuntime: FATAL EXCEPTION: main']
    nccl-debug:
      signs: ['\] nccl (info|warn) ']
      examples: ['node1:412:412 [0] NCCL INFO Bootstrap : Using eth0']
    pip-list:
      signs: ['^package +version', '^\[(pip3?|conda)\] \w', '\bpip3? (list|freeze)\b[^\n]*\n[\w.-]+( +|==)\d']
      examples: ["$ pip list | grep onnx\nonnxruntime   1.15.1"]

role:  # from GitHub's badge
  values:
    member: {lead: As a maintainer}
    contributor: {lead: As a contributor}
    outsider: {lead: As a user}
