# How to get what is missing from a report. The first platform whose `signs` (a case-insensitive regex) is in the
# reporter's text gives the recipe; the last has none, and takes the rest.
platforms:
  - signs: '\bandroid\b|\badb\b|\blogcat\b|\.aar\b|/data/app/'
    trace: Run `adb logcat -d -b crash` right after the crash, and paste all that it prints.
    symbols: >-
      Run `adb logcat -d -b crash | ndk-stack -sym DIR`, where `DIR` holds the unstripped `.so` files of that very
      build, and paste the result.
  - signs: '\b(?:ios|ipados|iphone|ipad|xcode|testflight|visionos)\b'
    trace: >-
      Run the app from Xcode, type `bt` in the debug console when it stops, and paste that with the last lines of the
      console. Or attach the `.ips` report from Settings > Privacy & Security > Analytics & Improvements > Analytics Data.
    symbols: >-
      Open the crash report in Xcode on a Mac that has the `.dSYM` of that very build, or run
      `atos -o BINARY -l LOAD_ADDRESS ADDRESS`, and paste the crashed thread.
  - signs: '\bcuda (?:error|kernel)|illegal memory access|device-side assert'
    trace: &cuda >-
      Run it again with `CUDA_LAUNCH_BLOCKING=1` set, so that the error is raised at the call that caused it, and paste
      the whole traceback. If the process dies without one, use `gdb -batch -ex run -ex bt --args COMMAND`.
    symbols: *cuda
  - signs: '\b(?:macos|mac os|macbook|darwin|apple silicon)\b'
    trace: >-
      Attach the newest `.ips` file from `~/Library/Logs/DiagnosticReports`, or run
      `lldb --batch -o run -k bt -- COMMAND` and paste the output.
    symbols: Build with debug symbols, run `lldb --batch -o run -k bt -- COMMAND`, and paste the output.
  - signs: '\bwindows ?(?:1[01]|server|x64)\b|\bon windows\b|\.(?:exe|dll)\b|\bmsvc\b'
    trace: >-
      Run it under Visual Studio's debugger and paste the Call Stack window, or run it under WinDbg and paste the
      output of `k`. For a Python program, `python -X faulthandler` shows where it was.
    symbols: >-
      Load the `.pdb` files of that very build in Visual Studio or WinDbg, and paste the call stack again.
  - signs: '\bpython\b|\bpip\b|\.py\b'
    trace: >-
      Run it with `python -X faulthandler` and paste the whole traceback. For a crash in native code, add the output of
      `gdb -batch -ex run -ex bt --args python SCRIPT`.
    symbols: &symbols >-
      Use a build with debug symbols (`-g`, or CMake's `RelWithDebInfo`), run
      `gdb -batch -ex run -ex bt --args COMMAND`, and paste the output.
  - trace: Run `gdb -batch -ex run -ex bt --args COMMAND`, and paste the output with the last lines before the crash.
    symbols: *symbols

# By runtime; `other` takes the rest.
versions:
  pytorch: Paste the output of `python -m torch.utils.collect_env`.
  vllm: Paste the output of `vllm collect-env`.
  sglang: Paste the output of `python3 -m sglang.check_env`.
  llama.cpp: Paste the output of `llama-cli --version`, and name your operating system and GPU.
  other: >-
    Name the exact version or commit of the library, how it was installed, the operating system and the hardware. For
    Python, `pip list` shows the versions.
