id: transformers-safetensors-damaged
title: a safetensors file is incomplete, or is not the real file
runtime: transformers
certainty: confirmed
match:
  - message:
      - Error while deserializing header
      - {regex: '(?i)header ?too ?(large|small)|MetadataIncompleteBuffer|incomplete metadata|invalid ?header ?(length|deserialization)'}
cause: >-
  The file's header does not describe its contents. Either a download or copy was cut short, or a
  clone without Git LFS left a small text pointer in its place.
steps:
  - >-
    Compare each file's size with the one on the Hub, and fetch those that differ again, with `hf download` or `git lfs
    pull`.
  - For a file that you wrote, check that the disk was not full.
sources:
  - https://github.com/codefuse-ai/MFTCoder/issues/20
  - https://github.com/lyogavin/airllm/issues/137
examples:
  - |
    safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge
  - |
    safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer
counterexamples:
  - |
    safetensors_rust.SafetensorError: Error while serializing: IoError(Os { code: 28, kind: StorageFull })
