"""Reports that tests open issues with."""

ALIGNMENT_RULE = "executorch-xnnpack-weights-cache-alignment"
FP16_RULE = "coreml-fp16-input-needs-ios16"
THREADS_RULE = "mlx-concurrent-eval"
RESHAPE_RULE = "mlx-reshape-size-mismatch"

QUESTION = "How do I export a model with dynamic shapes?"
HANG = "```\nRuntimeError: the sprocket queue hung while it waited for a fence\n```\n"


def python_crash(error, function="load_adapter", path="/srv/app/widget/adapters.py", line=88):
    return (
        "```\nTraceback (most recent call last):\n"
        '  File "/srv/app/run.py", line 3, in <module>\n    main()\n'
        f'  File "{path}", line {line}, in {function}\n    raise error\n{error}\n```\n'
    )


def alignment_crash(version="1.0.0rc2"):
    """A confirmed cause with a fix."""
    library = "/data/app/org.example.demo/lib/arm64/libexecutorch.so"
    return (
        "```\nFatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0xb400007a11000000 in tid 41 (main)\n"
        "backtrace:\n"
        "  #00 pc 0000000000051a10  /apex/com.android.runtime/lib64/bionic/libc.so (__memset_aarch64+144)\n"
        f"  #01 pc 00000000002b1c40  {library} (create_fully_connected_nc+1180)\n"
        f"  #02 pc 00000000002b2d10  {library} (xnn_create_fully_connected_nc_f32+420)\n"
        f"  #03 pc 00000000001a0e88  {library} (xnnpack::delegate::XNNCompiler::compileModel+900)\n"
        f"```\n\nexecutorch=={version}\n"
    )


def unknown_crash(rank=16, path="/srv/app/widget/adapters.py", line=88):
    """No built-in rule knows this one."""
    error = f"RuntimeError: adapter table has rank {rank} but the sprocket registry was frozen before it was loaded"
    return python_crash(error, path=path, line=line)


CONFIRMED = python_crash("ValueError: To use fp16 input, please set minimum deployment target to iOS16+", "convert")
SYMPTOM = python_crash("ValueError: [reshape] Cannot reshape array of size 96 into shape (5,7).", "forward")
NARROWED_SYMPTOM = f"It runs with a draft model.\n\n{SYMPTOM}"  # alone, the symptom waits for `/triage`
SUSPECTED = """```
Thread 4 Crashed:
0   libsystem_pthread.dylib   0x00000001f0001000 pthread_mutex_lock + 12
1   libc++.1.dylib            0x00000001a0002000 std::__1::mutex::lock() + 16
2   Demo                      0x0000000100003000 mlx::core::scheduler::StreamThread::enqueue() + 40
3   Demo                      0x0000000100004000 mlx::core::eval_impl(std::__1::vector<mlx::core::array>, bool) + 2100
```
"""
