id: litert-edgetpu-library-not-loaded
title: the Edge TPU delegate could not be loaded, or found no accelerator
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Failed to load delegate from \S*edgetpu|libedgetpu\.so[.\d]*: cannot open shared object file'}
  - message: "'Delegate' object has no attribute '_library'"
    context: edgetpu
cause: >-
  The delegate is a separate system library. Once it loads, it still fails without a message if it can open no device.
steps:
  - do: Install the Edge TPU runtime, `libedgetpu1-std`.
    when: {context: cannot open shared object file}
  - do: Pass the accelerator into the container, with `--device /dev/bus/usb` or `--device /dev/apex_0`.
    when: {facts: {host: container}}
    unless: {context: cannot open shared object file}
  - do: >-
      Plug the accelerator in again, and check that your user may open it (the `plugdev` group, and the permissions of
      `/dev/apex_0`).
    unless: {context: cannot open shared object file}
workaround_confirmed: false
sources:
  - https://github.com/google-coral/edgetpu/issues/611
  - https://github.com/google-coral/tflite/issues/3
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter.py
examples:
  - |
    ValueError: Failed to load delegate from libedgetpu.so.1
counterexamples:
  - |
    ValueError: Failed to load delegate from libvx_delegate.so
