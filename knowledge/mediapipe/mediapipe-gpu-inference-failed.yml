id: mediapipe-gpu-inference-failed
title: the GPU delegate could not set the model up on this device
runtime: mediapipe
certainty: symptom
match:
  - message: {regex: 'inference_calculator_(gl|metal)\w*\.cc:\d+|ModifyGraphWithDelegate\(.*kTfLiteOk|tflite_gpu_runner\.cc:\d+'}
  - message: {regex: 'Calculator::Open\(\)|CalculatorGraph::Run\(\) failed'}
    context: {regex: 'RET_CHECK failure \(\S*(inference_calculator_(gl|metal)\w*|tflite_gpu_runner)\.cc'}
unless:
  # The same files check the node's options, which has nothing to do with the device.
  - context: Either model as side packet or model path in options is required
cause: >-
  GPU inference needs OpenGL ES 3.1 or Metal, and a model whose ops the GPU delegate has. MediaPipe does not fall back
  to the CPU by itself.
steps:
  - do: Test on a physical device, since emulators seldom have OpenGL ES 3.1 compute shaders.
    when: {facts: {host: [emulator, simulator]}}
  - Catch the error, and create the task or graph again with CPU inference.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/gpu_support.md
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/calculators/tensor/inference_calculator_gl.cc
examples:
  - |
    com.google.mediapipe.framework.MediaPipeException: internal: CalculatorGraph::Run() failed: Calculator::Open() for node "inference" failed: ; RET_CHECK failure (mediapipe/calculators/tensor/inference_calculator_gl.cc:195) (interpreter_->ModifyGraphWithDelegate(delegate_.get()))==(kTfLiteOk)
counterexamples:
  - |
    RuntimeError: ; RET_CHECK failure (mediapipe/calculators/tensor/inference_calculator_gl.cc:303) !options.model_path().empty() ^ kSideInModel(cc).IsConnected()Either model as side packet or model path in options is required.
