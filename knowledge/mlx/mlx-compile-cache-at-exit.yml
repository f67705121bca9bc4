id: mlx-compile-cache-at-exit
title: MLX frees its compile cache after Python has let go of the thread
runtime: mlx
certainty: confirmed
match:
  - frames: [{regex: 'Compiler?Cache.*(~|__destroy_at)|(~|__destroy_at).*Compiler?Cache'}]
    mentions: {regex: 'ThreadLocalVariables|_pthread_tsd_cleanup|tlv_finalize|__call_tls_dtors'}
  - message: 'PyThreadState_Get: the function must be called with the GIL held'
    mentions: 'finalizing'
    facts: {runtime: mlx}
cause: >-
  The cache is thread-local and holds Python objects. Its destructor runs as a thread or the process ends, without the
  GIL. MLX 0.32.1 does this on the main thread too.
steps:
  - do: Update to MLX 0.32.2 or later, which has fixes for both the main thread and worker threads.
    unless: {versions: {mlx: ">=0.32.2"}}
  - do: Call `mx.clear_streams()` at the end of every thread that used MLX; it empties this cache from 0.32.1.
    unless: {versions: {mlx: "<0.32.1"}}
  - Set `MLX_DISABLE_COMPILE=1`, which leaves the cache empty.
sources:
  - https://github.com/ml-explore/mlx/pull/4373
  - https://github.com/ml-explore/mlx/pull/4391
  - https://github.com/ml-explore/mlx/issues/4347
  - https://github.com/ml-explore/mlx/issues/4327
examples:
  - |
    Exception Type:  EXC_BAD_ACCESS (SIGSEGV)

    Thread 3 Crashed:
    0   python3.14      0x1051c2a10 _Py_Dealloc + 44
    1   libmlx.dylib    0x10b8a2210 mlx::core::detail::CompileCache::CacheEntry::~CacheEntry() + 56
    2   libdyld.dylib   0x18a257908 dyld::ThreadLocalVariables::finalizeList(void*) + 120
