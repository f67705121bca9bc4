id: coremltools-native-libs-missing
title: coremltools is installed without its compiled modules
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'Blob(Writer|Reader) not loaded'}
  - message: {regex: 'No module named .?coremltools\.lib(milstoragepython|modelpackage)'}
  - message: Unable to load libmodelpackage
unless:
  # Printed at import, also before errors that have nothing to do with it.
  - message: {regex: 'Fail(ed)? to (import|load) (Blob|_ML|.{0,30}Proxy)'}
cause: >-
  The modules that write ML Program weights come only in the released wheels. They are missing when there
  is no wheel for the Python version or platform (a very new Python, Windows, an arm64 Linux container),
  or when coremltools is installed from git.
steps:
  - do: Convert under WSL or on a Mac; there are no Windows wheels with these modules.
    when: {facts: {os: windows}}
  - do: Convert in an x86-64 container (`--platform linux/amd64`) or on macOS itself; arm64 Linux has no such wheel.
    when: [{facts: {os: linux, arch: arm64}}, {facts: {host: container, arch: arm64}}]
  - do: >-
      Run `pip install --force-reinstall --only-binary coremltools coremltools`, which fails when this Python version
      or platform has no wheel.
    unless: [{facts: {os: windows}}, {facts: {os: linux, arch: arm64}}, {facts: {host: container, arch: arm64}}]
  - Use macOS or x86-64 Linux, with a Python version that this coremltools release has wheels for.
sources:
  - https://github.com/apple/coremltools/issues/2361
  - https://github.com/apple/coremltools/pull/1800
  - https://github.com/apple/coremltools/issues/1664
  - https://github.com/apple/ml-stable-diffusion/issues/152
  - https://github.com/ultralytics/ultralytics/issues/1899
  - https://github.com/ultralytics/yolov5/issues/10482
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.13/site-packages/coremltools/converters/mil/backend/mil/load.py", line 499, in export
        raise RuntimeError("BlobWriter not loaded")
    RuntimeError: BlobWriter not loaded
  - |
    ModuleNotFoundError: No module named 'coremltools.libmilstoragepython'
counterexamples:
  - |
    Fail to import BlobWriter from libmilstoragepython. No module named 'coremltools.libmilstoragepython'
    Failed to load _MLModelProxy: No module named 'coremltools.libcoremlpython'
    Traceback (most recent call last):
      File "/home/user/app/convert.py", line 12, in <module>
        model = load(path)
    FileNotFoundError: [Errno 2] No such file or directory: 'model.pt'
