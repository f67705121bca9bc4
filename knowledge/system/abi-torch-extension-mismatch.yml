id: abi-torch-extension-mismatch
title: a compiled extension was built for a different PyTorch
runtime: system
certainty: confirmed
match:
  - message: {regex: '(undefined symbol:|[Ss]ymbol not found:|symbol not found in flat namespace) .?_?_Z(T[IVS])?NK?R?(3c10|2at|5torch|4c10d|6caffe2)'}
  - message: {regex: 'undefined symbol: (c10|c10d|at|torch)::'}
unless:
  - message: {regex: '/lib(torch|c10)(_cpu|_cuda|_hip|_python)?\.so: undefined symbol'}
  - message: /torchao/
    context: Skipping import of cpp extensions
cause: >-
  The extension was compiled against a different PyTorch version or C++ ABI setting than the PyTorch now installed.
steps:
  - do: Install vLLM in a fresh environment, and keep the torch that it pins.
    when: {message: {regex: /vllm/\S*\.so}}
    unless: {facts: {install: source}}
  - do: >-
      Rebuild the checkout. Precompiled libraries need the wheel of the same commit; for another torch, run
      `use_existing_torch.py` and build in full.
    when: {message: {regex: /vllm/\S*\.so}, facts: {install: source}}
  - do: >-
      Reinstall the package named in the error from a wheel for your exact torch and CUDA versions, or rebuild it with
      `pip install --no-build-isolation --no-cache-dir`.
    unless: {message: {regex: /vllm/\S*\.so}}
  - do: Remove the package named in the error, such as flash-attn or Transformer Engine, unless you use it.
    when: {facts: {runtime: vllm}}
    unless: {message: {regex: /vllm/\S*\.so}}
  - do: Check that the wheel was made for your `torch._C._GLIBCXX_USE_CXX11_ABI` value.
    look_further: true
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/457
  - https://github.com/Dao-AILab/flash-attention/issues/836
  - https://github.com/Dao-AILab/flash-attention/issues/1644
  - https://github.com/Dao-AILab/flash-attention/issues/1783
  - https://github.com/vllm-project/vllm/issues/3528
  - https://github.com/vllm-project/vllm/issues/23925
  - https://github.com/vllm-project/vllm/blob/0baaf0eaef91351b3916e51f200ea96fe8566f99/docs/getting_started/installation/gpu/cuda.inc.md
  - https://github.com/vllm-project/vllm/issues/442
  - https://github.com/vllm-project/vllm/issues/18673
examples:
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN5torch3jit11parseSchemaERKSsb
  - |
    RuntimeError: Failed to import transformers.models.llama.modeling_llama because of the following error (look up to see its traceback):
    /home/user/app/venv/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN2at4_ops5zeros4callEN3c108ArrayRefINS2_6SymIntEEE
counterexamples:
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/vllm/_C.abi3.so: undefined symbol: _Z24silu_and_mul_nvfp4_quantRN2at6TensorES1_S1_S1_
  - |
    ImportError: /home/user/app/venv/lib/python3.11/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent
