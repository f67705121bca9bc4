id: onnxruntime-arm64-core-index-assert
title: ARM CPU detection overruns its table of cores, typically when some are offline
runtime: onnxruntime
certainty: suspected
match:
  # The assertion is libstdc++'s and never names the runtime, so the report has to.
  - message: __n < this->size()
    context: {regex: '\[with _Tp = unsigned int;'}
    mentions: {regex: '(?i)onnx|InferenceSession|\bORT\b'}
cause: >-
  The tables are sized by the number of cores but indexed by Linux processor id, which overruns when cores are offline
  or the two counts differ. Since 1.27 such an id is skipped. This cause is unproven for the Raspberry Pi.
steps:
  - do: Choose a power mode that uses all cores, with `nvpmodel`.
    when: {facts: {host: jetson}}
  - Bring every CPU core online, and limit CPU use with `taskset` if you need to.
fixed_in: {onnxruntime: 1.27.0}
sources:
  - https://github.com/microsoft/onnxruntime/blob/0112bef28c2dad7e501228b204adbde008f7d994/onnxruntime/core/common/cpuid_info.cc
  - https://github.com/microsoft/onnxruntime/issues/24092
  - https://github.com/microsoft/onnxruntime/issues/24221
  - https://github.com/microsoft/onnxruntime/issues/23716
  - https://github.com/microsoft/onnxruntime/issues/25472
examples:
  - |
    $ python3 -c "import onnxruntime"
    /opt/rh/gcc-toolset-14/root/usr/include/c++/14/bits/stl_vector.h:1130: std::vector<_Tp, _Alloc>::reference std::vector<_Tp, _Alloc>::operator[](size_type) [with _Tp = unsigned int; _Alloc = std::allocator<unsigned int>; reference = unsigned int&; size_type = long unsigned int]: Assertion '__n < this->size()' failed.
counterexamples:
  - |
    /opt/rh/gcc-toolset-14/root/usr/include/c++/14/bits/stl_vector.h:1149: std::vector<_Tp, _Alloc>::const_reference std::vector<_Tp, _Alloc>::operator[](size_type) const [with _Tp = onnxruntime::NodeArg*; _Alloc = std::allocator<onnxruntime::NodeArg*>; size_type = long unsigned int]: Assertion '__n < this->size()' failed.
  - |
    $ ./mesh-viewer bunny.obj
    /usr/include/c++/14/bits/stl_vector.h:1130: std::vector<_Tp, _Alloc>::reference std::vector<_Tp, _Alloc>::operator[](size_type) [with _Tp = unsigned int; _Alloc = std::allocator<unsigned int>]: Assertion '__n < this->size()' failed.
