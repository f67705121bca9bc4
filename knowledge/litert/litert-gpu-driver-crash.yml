id: litert-gpu-driver-crash
title: the crash is inside the phone's GPU driver, called by the GPU delegate
runtime: litert
certainty: symptom
match:
  - frames: [{regex: 'lib(OpenCL|GLES_mali|GLESv2_adreno|llvm-(qcom|glnext)|CB|gsl|PVROCL|IMGegl)\w*\.so'}, {regex: 'libtensorflowlite_gpu|libLiteRt\w*Accelerator|tflite::gpu::'}]
  - frames: [{regex: 'lib(OpenCL|GLES_mali|GLESv2_adreno)\w*\.so'}]
    title: {regex: 'TfLiteGpuDelegate|GpuDelegate'}
cause: >-
  The delegate compiles its kernels with the vendor's driver, whose faults differ by chip and system version. Closing
  the delegate while it runs, or from another thread, ends here too.
steps:
  - Create, run and close the GPU delegate on one thread, and close it only after the interpreter.
  - Use the CPU on the affected devices; `CompatibilityList.isDelegateSupportedOnThisDevice` excludes the known ones.
workaround_confirmed: false
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/android/delegates/gpu.md
examples:
  - |
    Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x18 in tid 4121 (worker), pid 4100 (com.example.app)
    backtrace:
          #00 pc 0000000000a21550  /vendor/lib64/egl/libGLES_mali.so
          #01 pc 00000000000d12c8  /data/app/com.example.app/lib/arm64/libtensorflowlite_gpu_jni.so
