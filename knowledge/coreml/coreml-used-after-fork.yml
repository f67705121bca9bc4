id: coreml-used-after-fork
title: Apple's frameworks are first used in a forked child process
runtime: coreml
certainty: suspected
match:
  - frames: ['performForkChildInitialize']
    mentions: {regex: '(?i)core ?ml'}
  - message: {regex: 'may have been in progress in another thread when fork\(\) was called'}
    mentions: {regex: '(?i)core ?ml'}
cause: >-
  The Objective-C runtime aborts when a child that was forked from a threaded process initialises a class, as loading
  a model does.
steps:
  - >-
    Start worker processes with `multiprocessing.set_start_method("spawn")`, or run the server without forking, and
    load the model in each worker.
sources:
  - https://github.com/apple/coremltools/issues/1819
examples:
  - |
    Loading a coremltools model in a worker:

    Thread 0 Crashed:
    0   libsystem_kernel.dylib   0x18a257908 __abort_with_payload + 8
    1   libobjc.A.dylib          0x18a3012f4 performForkChildInitialize(objc_class*, objc_class*) + 400
    2   CoreML                   0x190657910 +[MLModel compileModelAtURL:error:] + 180
