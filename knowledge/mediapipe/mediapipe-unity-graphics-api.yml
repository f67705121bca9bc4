id: mediapipe-unity-graphics-api
title: MediaPipe cannot share a GPU context with Unity's graphics API
runtime: mediapipe
certainty: suspected
match:
  - message: {regex: 'eglMakeCurrent\(\) returned error'}
    mentions: {regex: '(?i)unity'}
  - frames: [{regex: 'mp_GpuResources_Create'}]
cause: The plugin's GPU mode needs an EGL context. It does not work with OpenGL Core, nor on Windows or macOS.
steps:
  - do: Switch the player's graphics API from OpenGL Core to Vulkan.
    unless: {facts: {os: [windows, macos, android, ios]}}
  - Set the inference mode to CPU.
sources:
  - https://github.com/homuler/MediaPipeUnityPlugin/blob/master/README.md
examples:
  - |
    UnityEngine.Debug:LogException
    InternalException: INTERNAL: ; eglMakeCurrent() returned error 0x3000
