# What the bot can ask for, by the name that `/triage ask` takes. Conditions are those of rules.
#   text     why it is needed
#   when     the failures that call for it. `trace` and `symbols` are called for by the stack's shape instead
#   unless   the report has it, or cannot
#   recipes  how to get it: the first whose `when` holds. The last has none

kernel-log:
  text: The kernel's log would show what the driver or the system did.
  when:
    - message:
        regex: '(?i)GPU hang|HW Exception by GPU|Memory (access fault|critical error) by|Device_?Lost|DEVICE_(REMOVED|HUNG)|fallen off the bus|GPU is lost|ring \S+ timeout'
    - type: SIGKILL
  unless:
    - facts: {pasted: [dmesg, logcat]}
    - facts: {os: [macos, ios, web]}
  recipes:
    - when: {facts: {os: android}}
      text: Run `adb logcat -d -b all` right after the failure, and attach the output.
    - when: {facts: {os: windows}}
      text: &event-viewer Open Event Viewer > Windows Logs > System, and paste the entries from the time of the failure.
    - when: {facts: {os: [macos, ios]}}
      text: Attach the files from that time in the Console app's Diagnostic Reports.
    - when: {type: SIGKILL}
      text: Run `sudo dmesg -T | grep -iE 'oom|killed'` on the host, and paste the output.
    - when: {facts: {os: wsl}}
      text: *event-viewer
    - text: Run `sudo dmesg -T` on the host right after the failure, and paste its last 50 lines.

trace:
  text: A stack trace would show where this crashes.
  recipes:
    - when: {facts: {os: android}}
      text: Run `adb logcat -d -b crash` right after the crash, and paste all that it prints.
    - when: {facts: {os: ios}}
      text: >-
        Run the app from Xcode, type `bt` in the debug console when it stops, and paste that with the last lines of the
        console. Or attach the `.ips` report from Settings > Privacy & Security > Analytics & Improvements > Analytics Data.
    - when: {facts: {os: web}}
      text: Open the browser's developer console, expand the error, and paste it with its stack.
    - when: {mentions: {regex: '(?i)\bcuda (?:error|kernel)|illegal memory access|device-side assert'}}
      text: >-
        Run it again with `CUDA_LAUNCH_BLOCKING=1` set, so that the error is raised at the call that caused it, and paste
        the whole traceback.
    - when: {facts: {os: macos}}
      text: >-
        Attach the newest `.ips` file from `~/Library/Logs/DiagnosticReports`, or run
        `lldb --batch -o run -k bt -- COMMAND` and paste the output.
    - when: {facts: {os: windows, language: python}}
      text: Run it with `python -X faulthandler` and paste the whole traceback.
    - when: {facts: {os: windows}}
      text: >-
        Run it under Visual Studio's debugger and paste the Call Stack window, or run it under WinDbg and paste the
        output of `k`.
    - when: {facts: {language: python}}
      text: >-
        Run it with `python -X faulthandler` and paste the whole traceback. For a crash in native code, add the output of
        `gdb -batch -ex run -ex bt --args python SCRIPT`.
    - text: Run `gdb -batch -ex run -ex bt --args COMMAND`, and paste the output with the last lines before the crash.

symbols:
  text: The stack trace has only addresses, so it does not show where this crashes.
  recipes:
    - when: {facts: {os: android}}
      text: >-
        Run `adb logcat -d -b crash | ndk-stack -sym DIR`, where `DIR` holds the unstripped `.so` files of that very
        build, and paste the result.
    - when: {facts: {os: ios}}
      text: >-
        Open the crash report in Xcode on a Mac that has the `.dSYM` of that very build, or run
        `atos -o BINARY -l LOAD_ADDRESS ADDRESS`, and paste the crashed thread.
    - when: {facts: {os: macos}}
      text: Build with debug symbols, run `lldb --batch -o run -k bt -- COMMAND`, and paste the output.
    - when: {facts: {os: windows}}
      text: Load the `.pdb` files of that very build in Visual Studio or WinDbg, and paste the call stack again.
    - text: >-
        Use a build with debug symbols (`-g`, or CMake's `RelWithDebInfo`), run
        `gdb -batch -ex run -ex bt --args COMMAND`, and paste the output.

versions:
  text: Which versions does this happen with?
  recipes:
    - when: {facts: {runtime: vllm}}
      text: Paste the output of `vllm collect-env`.
    - when: {facts: {runtime: sglang}}
      text: Paste the output of `python3 -m sglang.check_env`.
    - when: {facts: {runtime: llama.cpp}}
      text: Paste the output of `llama-cli --version`, and name your operating system and GPU.
    - when: {facts: {runtime: pytorch}}
      text: Paste the output of `python -m torch.utils.collect_env`.
    - text: >-
        Name the exact version or commit of the library, how it was installed, the operating system and the hardware. For
        Python, `pip list` shows the versions.
