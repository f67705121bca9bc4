id: jax-backend-plugin-missing
title: JAX has no working plugin for the requested GPU platform
runtime: jax
certainty: symptom
match:
  - message: {regex: "Backend '(cuda|rocm)' is not in the list of known backends"}
cause: >-
  `jaxlib` holds no GPU support. That comes from separate plugin packages, and a plugin that is missing, or that fails
  to load, leaves its platform unregistered.
steps:
  - Install the platform's `plugin` and `pjrt` packages, both in the version that belongs to your `jaxlib`.
  - do: >-
      Run `JAX_LOGGING_LEVEL=DEBUG python -c "import jax; jax.devices()"`, and post the lines that say why the plugin
      did not load.
    look_further: true
sources:
  - https://github.com/jax-ml/jax/blob/main/jax/_src/xla_bridge.py
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/ROCm/TheRock/issues/5369
examples:
  - |
    RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu', 'tpu']. (set JAX_PLATFORMS='' to automatically choose an available backend)
counterexamples:
  - |
    RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices.
variants:
  - when:
      - message: Backend 'rocm' is not
    title: JAX's ROCm plugin is missing, or cannot load its libraries
    cause: >-
      `jaxlib` holds no GPU support. That comes from separate plugin packages, and a plugin that is missing, or that
      fails to load, leaves its platform unregistered. With TheRock, the missing folder is often `lib/rocm_sysdeps/lib`
      under the ROCm root, which some wheels leave out of their search path.
    steps:
      - >-
        Run `ldd` on `jax_plugins/xla_rocm*/xla_rocm_plugin.so` in `site-packages`, and add the folder of each library
        that is `not found` to `LD_LIBRARY_PATH`.
      - Install the ROCm `plugin` and `pjrt` packages, both in the version that belongs to your `jaxlib`.
      - do: Run with `JAX_LOGGING_LEVEL=DEBUG`, which shows why the plugin did not load.
        look_further: true
    sources:
      - https://github.com/ROCm/rocm-jax/pull/361
      - https://github.com/ROCm/rocm-jax/pull/438
      - https://github.com/ROCm/rocm-jax/pull/135
    examples:
      - |
        RuntimeError: Unable to initialize backend 'rocm': Backend 'rocm' is not in the list of known backends: ['cpu', 'tpu'].
