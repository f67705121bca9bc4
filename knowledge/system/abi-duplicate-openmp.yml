id: abi-duplicate-openmp
title: two OpenMP runtimes were loaded into one process
runtime: system
certainty: confirmed
match:
  - message: {regex: 'Initializing \S*omp\S*, but found .{1,60} already initialized'}
  - message: {regex: 'OMP: Error #15\b'}
  - type: [SIGSEGV, SIGBUS, EXC_BAD_ACCESS]
    frames: [{regex: '__kmp_suspend_(64|initialize_thread)'}]
    context: {regex: 'libi?omp5?\.dylib'}
  - frames: [{regex: '__kmp_suspend_(64|initialize_thread)'}]
    context: {regex: 'Thread \d+ Crashed.*\n0 libi?omp5?\.dylib'}
cause: >-
  Two packages each brought their own OpenMP runtime into the process, for example torch together with faiss, LightGBM,
  scikit-learn or MKL. With the check silenced, the abort has turned into a segfault.
steps:
  - >-
    Install the packages from one source, so that they share a runtime. Do not rely on `KMP_DUPLICATE_LIB_OK=TRUE`,
    which only silences the check.
  - Run the packages in separate processes, or try another import order.
sources:
  - https://github.com/pytorch/pytorch/issues/121101
  - https://github.com/lightgbm-org/LightGBM/issues/6595
  - https://github.com/pytorch/pytorch/issues/72400
  - https://github.com/pytorch/pytorch/issues/78490
  - https://github.com/lightgbm-org/LightGBM/issues/4897
examples:
  - |
    OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.
  - |
    Exception Type:        EXC_BAD_ACCESS (SIGSEGV)
    Exception Codes:       KERN_INVALID_ADDRESS at 0x0000000000000008

    Thread 3 Crashed:
    0   libomp.dylib                  	       0x1052f6c10 __kmp_suspend_initialize_thread + 32
    1   libomp.dylib                  	       0x10a8e1520 void __kmp_suspend_64<false, true>(int, kmp_flag_64<false, true>*) + 72
    2   libomp.dylib                  	       0x10a8dd560 __kmp_fork_barrier(int, int) + 628
counterexamples:
  - |
    Exception Type:        EXC_BAD_ACCESS (SIGSEGV)
    Exception Codes:       KERN_INVALID_ADDRESS at 0x0000000000000000

    Thread 0 Crashed:
    0   libapp.dylib                  	       0x1052f6c10 app::Index::search(float const*) + 32
    1   app                           	       0x1002f1a00 main + 120

    Thread 3:
    0   libsystem_kernel.dylib        	       0x18a2e06ec __psynch_cvwait + 8
    1   libomp.dylib                  	       0x10a8e1520 void __kmp_suspend_64<false, true>(int, kmp_flag_64<false, true>*) + 72
