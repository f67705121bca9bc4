id: transformers-aimv2-registered-twice
title: this vLLM registers `aimv2`, which Transformers has had built in since 4.54
runtime: transformers
certainty: confirmed
match:
  - message: "'aimv2' is already used by a Transformers config"
    context: vllm/transformers_utils
outranks: [transformers-model-type-registered-twice]
cause: >-
  vLLM 0.9 brings its own `aimv2` config for the Ovis models and registers it on import, so it fails with any model.
steps:
  - To stay on this vLLM, install `transformers<4.54`.
fixed_in: {vllm: 0.10.0}
sources:
  - https://github.com/vllm-project/vllm-ascend/issues/2046
  - https://github.com/HabanaAI/vllm-fork/pull/1664
  - https://github.com/nvidia-cosmos/cosmos-rl/pull/180
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/transformers_utils/configs/ovis.py", line 75, in <module>
        AutoConfig.register("aimv2", AIMv2Config)
    ValueError: 'aimv2' is already used by a Transformers config, pick another name.
counterexamples:
  - |
    ValueError: 'nova' is already used by a Transformers config, pick another name.
