id: onnxruntime-web-proxy-detaches-input
title: the proxy worker took over an input's buffer, which was then used again
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: 'postMessage.{0,60}ArrayBuffer (at index \d+ )?is (already )?detached'}
    mentions: {regex: 'wasm\.proxy|proxy ?[=:] ?true'}
cause: With `env.wasm.proxy`, inputs are transferred to the worker, not copied, which empties the caller's arrays.
steps:
  - Give each `run` a fresh copy of every input that you keep, as in `new ort.Tensor(type, data.slice(), dims)`.
sources:
  - https://github.com/microsoft/onnxruntime/issues/26159
  - https://github.com/microsoft/onnxruntime/pull/19677
  - https://github.com/huggingface/transformers.js/pull/1108
examples:
  - |
    With ort.env.wasm.proxy = true:

    Uncaught DataCloneError: Failed to execute 'postMessage' on 'Worker': ArrayBuffer at index 0 is already detached.
counterexamples:
  - |
    Uncaught DataCloneError: Failed to execute 'postMessage' on 'Worker': ArrayBuffer at index 0 is already detached.
