# What a step can name only on some platforms. It is left out where the report is known to be on another.
#
#   names    RE2 patterns for the step's text
#   needs    by fact, the values with which it can be taken
#   asks_for a value of the fact `pasted`, in place of `needs`: it is left out where the report holds that
#   example  a step that names it

- names: ['`(sudo )?(dkms|modprobe|update-initramfs|update-grub)\b', '/dev/kfd\b', '`amdgpu\.\w+=']
  needs: {os: [linux]}
  example: Rebuild the driver with `sudo dkms autoinstall`.
- names: ['`(sudo )?(apt|apt-get|dnf|yum|pacman|dmesg|journalctl|ldconfig|ldd|usermod|systemctl|lscpu)\b', '/dev/shm\b', '\bOn Linux\b']
  needs: {os: [linux, wsl]}
  example: Install it with `sudo apt install libgomp1`.
- names: ['\bLD_(LIBRARY_PATH|PRELOAD)\b']
  needs: {os: [linux, wsl, android]}
  example: Add its folder to `LD_LIBRARY_PATH`.
- names: ['`(sudo|ulimit|chmod|xxd|ls -l|head -c|df -h)\b']
  needs: {os: [linux, wsl, macos, android]}
  example: Compare `ls -l` with the size on the download page.
- names: ['`(brew|xcrun|xcode-select|xcodebuild|otool|codesign)\b', '^[^;:]*\bXcode\b', '\bDYLD_\w+', '-force_load\b', '\bOn (macOS|a Mac|iOS)\b']
  needs: {os: [macos, ios]}
  example: Run `brew install libomp`.
- names: ['`(winget|choco|setx|dumpbin|certutil)\b', '\bVisual C\+\+', '\bTdrDelay\b', '\bOn Windows\b', '\bPowerShell\b']
  needs: {os: [windows, wsl]}
  example: Install the Visual C++ Redistributable.
- names: ['--whole-archive\b']
  needs: {os: [linux, wsl, android]}
  example: Link it with `--whole-archive`.
- names: ['`adb\b', '\bAndroidManifest\b', '\bbuild\.gradle\b']
  needs: {os: [android, linux, wsl, windows, macos]}  # a report may show only the machine that builds the app
  example: Add it to `build.gradle`.
- names: ['\b[lL]ogcat\b', '\bOn Android\b']
  needs: {os: [android]}
  example: Post the output of `adb logcat`.
- names: ['(\b|_)(AVX(2|512)?|F16C)\b', '-m(no-)?avx']
  needs: {arch: [x86_64]}
  example: Rebuild with `-DGGML_AVX2=OFF`.
- names: ['`(nvidia-smi|nvcc|compute-sanitizer)\b', '\bNVIDIA driver\b', '--gpus all\b', '[Ii]nstall (the |a )?(CUDA (toolkit|and|\d)|cuDNN)', '\b(CMAKE_CUDA_ARCHITECTURES|TORCH_CUDA_ARCH_LIST)\b']
  needs: {accelerator: [nvidia], os: [linux, wsl, windows]}
  example: Look for other processes in `nvidia-smi`.
- names: ['`(rocminfo|rocm-smi|amd-smi)\b', '\bHSA_\w+', '\b(HIP|ROCR)_VISIBLE_DEVICES\b']
  needs: {accelerator: [amd], os: [linux, wsl, windows]}
  example: Set `HSA_OVERRIDE_GFX_VERSION=10.3.0`.
- names: ['`[^` ]*(\bnp\.|\.astype\()']
  needs: {language: [python]}
  example: Convert the input with `x.astype(np.float32)`.
- names: ['(?i)^(post|paste|attach|share)\b[^.]*(\bdmesg|kernel log)']
  asks_for: dmesg
  example: Post the output of `dmesg`.
- names: ['(?i)^(post|paste|attach|share)\b[^.]*\brocminfo']
  asks_for: rocminfo
  example: Post the output of `rocminfo`.
- names: ['(?i)^(post|paste|attach|share)\b[^.]*\bnvidia-smi`']
  asks_for: nvidia-smi
  example: Attach the output of `nvidia-smi`.
- names: ['(?i)^(post|paste|attach|share)\b[^.]*\bbacktrace']
  asks_for: backtrace
  example: Post a backtrace.
- names: ['(?i)^(post|paste|attach|share)\b[^.]*\bcollect_env']
  asks_for: collect-env
  example: Post what `collect_env.py` prints.
