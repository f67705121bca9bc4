id: mlx-array-from-unsupported-value
title: '`mx.array` got something other than numbers in evenly nested lists'
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Invalid type \S+ received in array initialization|Initialization encountered (non-uniform length|extra dimension)'}
cause: >-
  It takes one NumPy array, or lists of Python numbers or MLX arrays. Text, dicts, `None`, lists of NumPy values and
  rows of different lengths are refused.
steps:
  - do: Pass the token ids themselves, such as `encoded["input_ids"]`, not the text or the tokenizer's whole result.
    when: {message: {regex: 'type (str|dict|\S*(BatchEncoding|Encoding))'}}
  - do: Pad the rows to one length.
    when: {message: 'non-uniform'}
  - do: 'Make one numeric NumPy array first: `mx.array(np.asarray(values))`.'
    unless: {message: {regex: 'non-uniform|type (str|dict|NoneType|\S*Encoding)'}}
  - do: Trace where the `None` comes from, such as a tokenizer without a padding token.
    when: {message: 'NoneType'}
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/python/src/convert.cpp
examples:
  - |
    ValueError: Invalid type ndarray received in array initialization.
