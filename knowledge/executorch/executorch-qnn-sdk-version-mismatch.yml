id: executorch-qnn-sdk-version-mismatch
title: the device's QNN libraries are from another SDK version than the model or runtime
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Using newer context binary on old SDK|Stub lib id mismatch'}
    facts: {runtime: executorch}
  - message: {regex: 'Qnn|QNN|[Cc]ontext (from )?binary|Remote symbols'}
    context: {regex: 'Using newer context binary on old SDK|Stub lib id mismatch'}
    facts: {runtime: executorch}
outranks: [executorch-qnn-skel-load-failed]
cause: >-
  A QNN context binary does not run on an older SDK, and the Stub and Skel libraries must come from the
  same SDK as `libQnnHtp.so`. Some phones ship their own copies, which can be loaded instead of yours.
steps:
  - Use one QNN SDK version for the export, the runtime build and every `libQnn*.so` on the device.
  - do: Set `com.qualcomm.qti:qnn-runtime` in Gradle to the SDK version that exported the model.
    when: {facts: {language: java}}
  - Put your QNN libraries' folder first on `LD_LIBRARY_PATH`, ahead of the phone's own copies.
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends-qualcomm.md
  - https://github.com/pytorch/executorch/issues/4155
  - https://github.com/pytorch/executorch/issues/8762
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Using newer context binary on old SDK
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Fail to get context blob with err 5000
  - |
    [ERROR] [Qnn ExecuTorch]:  <E> Stub lib id mismatch: expected (v2.37.0.250724), detected (v2.28.0.241029)
    [ERROR] [Qnn ExecuTorch]:  <E> Unable to load Remote symbols 1008
counterexamples:
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Context binary size calculation failed
