id: xnnpack-sme-sigill-emulator
title: XNNPACK picks Arm SME kernels that an M4 Mac's Android emulator cannot run
runtime: xnnpack
certainty: suspected
match:
  - type: SIGILL
    frames: [{regex: 'kai_\w*_sme|kai_get_sme_'}, {regex: 'xnn_|init_\w+_config'}]
  - type: SIGILL
    frames: [{regex: '(xnn_)?init_p(f32|f16|qs8)\w*_config|xnn_\w+__neonsme'}]
  # Release builds are stripped: then the emulator or the instruction has to be named.
  - type: SIGILL
    frames: [{regex: '(?i)mediapipe|executorch|litert|tensorflowlite|xnn_'}]
    mentions: {regex: 'sdk_gphone\w*_arm64|emu64a|\brdsvl\b|kai_\w*_sme'}
  - message: ILL_ILLOPC
    mentions:
      - {regex: '\brdsvl\b|\bSME2?\b|kai_\w*_sme'}
      - {regex: '(?i)emulator|sdk_gphone|emu64a'}
      - {regex: '(?i)mediapipe|executorch|litert|tensorflow ?lite|xnnpack'}
unless:
  - frames: [{regex: 'kleidicv::|MNN::|ggml_'}]
  - context: {regex: '(?i)fingerprint: .?(samsung|xiaomi|redmi|poco|oppo|oneplus|realme|vivo|honor|huawei|motorola)/'}
cause: >-
  The arm64 emulator on an M4 Mac appears to advertise Arm SME without being able to run it, so XNNPACK
  chooses SME2 kernels and the first such instruction traps.
steps:
  - Test on a physical device, or in an emulator on an older Mac such as an M1.
  - do: Use `tasks-vision` 0.10.29, which was reported unaffected; 0.10.33 and 0.10.35 are affected.
    when: {facts: {runtime: mediapipe}}
  - Build with `-DXNNPACK_ENABLE_ARM_SME2=OFF` and `-DXNNPACK_ENABLE_ARM_SME=OFF`, or XNNPACK falls back on SME kernels.
sources:
  - https://github.com/google-ai-edge/ai-edge-apis/issues/49
  - https://github.com/google-ai-edge/mediapipe/issues/6293
  - https://github.com/pytorch/executorch/pull/16589
  - https://github.com/software-mansion/react-native-executorch/issues/1234
  - https://github.com/google/XNNPACK/blob/master/src/configs/gemm-config.c
examples:
  - |
    Fatal signal 4 (SIGILL), code 1 (ILL_ILLOPC), fault addr 0x7100dc4004 in tid 3900 (com.example.app), pid 3900 (com.example.app)
      #00 pc 0000000000b90004  /data/app/com.example.app/lib/arm64/libexecutorch.so (kai_get_mr_matmul_clamp_f32_f32p2vlx1_f32p2vlx1biasf32_sme2_mopa+0)
      #01 pc 0000000000b10458  /data/app/com.example.app/lib/arm64/libexecutorch.so (init_pf32_gemm_config+16)
      #02 pc 0000000000b10424  /data/app/com.example.app/lib/arm64/libexecutorch.so (xnn_init_pf32_gemm_config+28)
  - |
    Build fingerprint: 'google/sdk_gphone64_arm64/emu64a:16/BP22.250325.006/13344233:user/release-keys'
    signal 4 (SIGILL), code 1 (ILL_ILLOPC), fault addr 0x0000007100dc4004
    backtrace:
      #00 pc 0000000000710004  /data/app/com.example.app/lib/arm64/libmediapipe_tasks_jni.so
      #01 pc 00000000006a0458  /data/app/com.example.app/lib/arm64/libmediapipe_tasks_jni.so
counterexamples:
  - |
    Fatal signal 4 (SIGILL), code 1 (ILL_ILLOPC), fault addr 0x7100dc4004 in tid 3900 (com.example.app), pid 3900 (com.example.app)
      #00 pc 0000000000290004  /data/app/com.example.app/lib/arm64/libMNN.so (kai_get_sme_vector_length_u8+0)
      #01 pc 0000000000210458  /data/app/com.example.app/lib/arm64/libMNN.so (MNN::KleidiAI::initKernelInfo()+316)
  - |
    Build fingerprint: 'google/sdk_gphone64_arm64/emu64a:16/BP22.250325.006/13344233:user/release-keys'
    signal 4 (SIGILL), code 1 (ILL_ILLOPC), fault addr 0x0000007100dc4004
    backtrace:
      #00 pc 0000000000510004  /data/app/com.example.app/lib/arm64/libopencv_java4.so (kleidicv::sve2::gaussian_blur_stripe_u8+40)
