id: mediapipe-unity-library-missing
title: the Unity plugin's native library is missing, or cannot load its dependencies
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: '\b(lib)?mediapipe_(c|jni)\b'}
    type: DllNotFoundException
  - message: {regex: 'DllNotFoundException.*mediapipe_(c|jni)|Failed to load .*mediapipe_c\.(dll|so|dylib)'}
cause: >-
  A clone of the plugin's repository has no built libraries. On Android, its OpenCV also needs the shared C++ library,
  which the plugin leaves out.
steps:
  - do: Include the NDK's `libc++_shared.so` in the APK, and build for ARM64.
    when: {message: mediapipe_jni}
  - Import the prebuilt package from the plugin's releases page in place of a clone.
sources:
  - https://github.com/homuler/MediaPipeUnityPlugin/blob/master/README.md
  - https://github.com/homuler/MediaPipeUnityPlugin/issues/73
  - https://github.com/homuler/MediaPipeUnityPlugin/issues/1391
examples:
  - |
    DllNotFoundException: mediapipe_c assembly:<unknown assembly> type:<unknown type> member:(null)
    Mediapipe.UnsafeNativeMethods..cctor () (at Packages/com.github.homuler.mediapipe/Runtime/Scripts/PInvoke/UnsafeNativeMethods.cs:29)
