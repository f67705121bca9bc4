id: onnxruntime-thread-affinity
title: ONNX Runtime pins its threads to cores that this process may not use
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'pthread_setaffinity_np failed for thread: \d+, (index|mask):'}
  - message: pthread_setaffinity_np failed
    context: {any: [onnxruntime, PosixThread::PosixThread]}
unless:
  # The logged form is harmless noise when something else failed.
  - message: 'pthread_setaffinity_np failed for thread:'
    mentions: {any: [ONNXRuntimeError, Non-zero status code, Traceback (most recent call last), terminate called]}
cause: >-
  With the default thread count the runtime pins its workers to the host's cores, which fails when a cpuset (Docker,
  LXC, Slurm) allows only some of them. Old versions throw; newer ones log a line for each thread and carry on, so
  there it does not explain any other failure.
steps:
  - >-
    Set `intra_op_num_threads` and `inter_op_num_threads` in the session options; with an explicit count, the threads
    are not pinned.
sources:
  - https://github.com/microsoft/onnxruntime/issues/10113
  - https://github.com/microsoft/onnxruntime/issues/8313
  - https://github.com/danielgatis/rembg/pull/529
  - https://github.com/ARC-MX/sgcc_electricity_new/pull/250
examples:
  - |
    RuntimeError: /onnxruntime_src/onnxruntime/core/platform/posix/env.cc:142 onnxruntime::{anonymous}::PosixThread::PosixThread(const char*, int, unsigned int (*)(int, Eigen::ThreadPoolInterface*), Eigen::ThreadPoolInterface*, const onnxruntime::ThreadOptions&) pthread_setaffinity_np failed
  - |
    2025-01-14 12:00:03.236877634 [E:onnxruntime:Default, env.cc:234 ThreadMain] pthread_setaffinity_np failed for thread: 412, index: 3, mask: {4, }, error code: 22 error msg: Invalid argument. Specify the number of threads explicitly so the affinity is not set.
counterexamples:
  - |
    2025-01-14 12:00:03.236877634 [E:onnxruntime:Default, env.cc:234 ThreadMain] pthread_setaffinity_np failed for thread: 412, index: 3, mask: {4, }, error code: 22 error msg: Invalid argument.
    Traceback (most recent call last):
      File "/home/user/app/speak.py", line 9, in <module>
        voice = config["speaker"]
    KeyError: 'speaker'
  - |
    2025-01-14 12:00:03.236877634 [E:onnxruntime:Default, env.cc:234 ThreadMain] pthread_create failed, error code: 11 error msg: Resource temporarily unavailable
  - |
    RuntimeError: worker 3: pthread_setaffinity_np failed: Invalid argument
