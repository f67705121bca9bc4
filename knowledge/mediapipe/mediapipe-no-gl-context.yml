id: mediapipe-no-gl-context
title: MediaPipe could not create the OpenGL context that this graph needs
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Service \W{1,2}kGpuService\W{1,2}, required by node'}
  - context: {regex: '(?i)mediapipe|gl_context'}
    message: {regex: 'Unable to initialize EGL|eglGetDisplay\(\) returned error|eglChooseConfig\(\) returned no matching|emscripten_webgl_create_context\(\) returned error|Could not create GL(ES \d)? context|Could not create an NSOpenGLPixelFormat'}
  - message: {regex: '(?i)Failed to create WebGL canvas context when passing video frame'}
unless:
  # Logged by graphs that then run on the CPU.
  - context: GPU suport is not available
    message: {regex: '^(GPU suport|INTERNAL|RET_CHECK)'}
cause: >-
  MediaPipe's GPU code uses OpenGL ES or WebGL, not CUDA. Servers, containers and browsers without hardware acceleration
  often have no context to give. On the web, images pass through WebGL even with the CPU delegate.
steps:
  - do: Turn on the browser's hardware acceleration, and check that WebGL 2 works there.
    when: [{message: {regex: '(?i)webgl'}}, {facts: {language: javascript}}]
  - do: Start the container with `NVIDIA_DRIVER_CAPABILITIES=all`, which adds the driver's EGL libraries.
    when: {facts: {host: container, accelerator: nvidia}}
  - do: Use the CPU delegate, or the CPU version of the graph.
    unless: [{message: {regex: '(?i)webgl'}}, {facts: {language: javascript}}]
  - do: Install the GPU driver's EGL and OpenGL ES 3.1 libraries.
    when: {facts: {os: linux}}
workaround_confirmed: false
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/gpu_support.md
  - https://github.com/google-ai-edge/mediapipe/issues/5505
  - https://github.com/google-ai-edge/mediapipe/issues/4594
examples:
  - |
    RuntimeError: Service "kGpuService", required by node image_clone, was not provided and cannot be created: ; RET_CHECK failure (mediapipe/gpu/gl_context_egl.cc:84) egl_initializedUnable to initialize EGL
counterexamples:
  - |
    I0000 00:00:1708958024.457143    2343 task_runner.cc:85] GPU suport is not available: INTERNAL: ; RET_CHECK failure (mediapipe/gpu/gl_context_egl.cc:77) display != EGL_NO_DISPLAYeglGetDisplay() returned error 0x300c
