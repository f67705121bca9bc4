id: executorch-qnn-skel-load-failed
title: the Hexagon DSP cannot load the QNN skel library
runtime: executorch
certainty: suspected
match:
  # The QNN SDK prints the same lines under every framework.
  - message: {regex: 'Failed to load skel|Unable to load Skel Library|Transport layer setup failed|DspTransport.{0,40}(qnn_open failed|Unable to load lib|cannot open session)'}
    facts: {runtime: executorch}
  - message: {regex: 'Qnn|QNN|device_handle|platform (info|config)|skel build id|create transport'}
    context: {regex: 'Failed to load skel|Unable to load Skel Library'}
    facts: {runtime: executorch}
unless:
  - context: 'qnn_open failed, 0x80000416'
cause: >-
  Usually `libQnnHtpV<NN>Skel.so` for this chip's Hexagon version is missing or is not on `ADSP_LIBRARY_PATH`. One
  report has the error with both paths already set. Status `0x80000416` is another fault: the DSP session itself does
  not open.
steps:
  - do: >-
      Put the Stub and Skel libraries for the chip's Hexagon version beside `libQnnHtp.so`, and point
      `LD_LIBRARY_PATH` and `ADSP_LIBRARY_PATH` there.
    unless: {settings: {ADSP_LIBRARY_PATH: true}}
  - Check that the Skel library is the one for this chip's Hexagon version, and that `ADSP_LIBRARY_PATH` has no colons.
  - do: Run the SDK's `qnn-net-run` on the device, which shows whether QNN works there at all.
    look_further: true
sources:
  - https://github.com/pytorch/executorch/issues/9084
  - https://github.com/pytorch/executorch/issues/2788
  - https://github.com/pytorch/executorch/issues/15387
  - https://github.com/pytorch/executorch/issues/14652
  - https://github.com/qualcomm/fastrpc/issues/379
  - https://github.com/qualcomm/ai-hub-apps/issues/35
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Failed to load skel, error: 4000
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Transport layer setup failed: 14001
    E 00:00:00.210400 executorch:QnnManager.cpp:302] Fail to configure Qnn device
counterexamples:
  - |
    [E:onnxruntime:, qnn_backend_manager.cc:420] QnnDsp <E> Failed to load skel, error: 4000
  - |
    [ERROR] [Qnn ExecuTorch]: Cannot Open QNN library libQnnHtp.so, with error: dlopen failed: library "libQnnHtp.so" not found
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> DspTransport.openSession qnn_open failed, 0x80000416
