id: onnxruntime-input-name-mismatch
title: the names of the inputs passed differ from the model's
runtime: onnxruntime
certainty: confirmed
match:
  - message: Invalid Feed Input Name
  - message: [INVALID_ARGUMENT, 'Invalid input name:']
  - message: {regex: 'Required inputs \(.*\) are missing from input feed'}
  - message: {regex: "input '[^']+' is missing in 'feeds'"}
  - message: {regex: '(?i)Invalid input name: |Unknown input name \S+, expected one of|Missing Input: \S|Input name: ''\S+'' is not in the metadata'}
    facts: {runtime: onnxruntime}
cause: >-
  Inputs are matched by name, and an extra one is refused just like a missing one. Tokenizers often return a
  `token_type_ids` that the exported model lacks, or the other way round.
steps:
  - do: Keep the strings of the names alive until `Run` returns; a garbled name means that one was freed.
    when: {facts: {language: cpp}}
  - do: Pass exactly the names that `session.get_inputs()` lists.
    when: {facts: {language: python}}
  - do: Pass exactly the names that the session lists, in its `inputNames` or that property's getter.
    unless: {facts: {language: python}}
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/issues/16002
  - https://github.com/huggingface/optimum/issues/1500
  - https://github.com/cassiebreviu/cpp-onnxruntime-resnet-console-app/issues/1
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids
  - |
    ValueError: Required inputs (['images']) are missing from input feed (['input']).
  - |
    ai.onnxruntime.OrtException: Unknown input name input, expected one of [images]
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid output name:logits
