id: litert-model-file-not-opened
title: the interpreter finds no readable file under exactly that name
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Could not open ''[^'']*\.tflite\s*'''}
cause: >-
  The path goes to the system unchanged. A relative one starts at the working directory, `~` is not expanded, and an
  app's assets are not files.
steps:
  - do: Remove the white space at the end of the path, which the error's quotes show.
    when: {message: {regex: '\.tflite\s+'''}}
  - do: Expand the `~` yourself; the interpreter takes it literally.
    when: {message: {regex: 'open ''~'}}
  - do: Pass an absolute path; this one is looked up from the working directory, not from the script's folder.
    when: {message: {regex: 'open ''(\.|[\w-]+[/\\.])'}}
    unless: [{facts: {os: [android, ios]}}, {message: {regex: '\.tflite\s+'''}}]
  - do: Load the model from the app's assets or bundle as a buffer, or copy it to the app's own storage first.
    when: {facts: {os: [android, ios]}}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/converter/mmap_allocation.cc
examples:
  - |
    ValueError: Could not open 'models/detect.tflite'.
counterexamples:
  - |
    OSError: Could not open 'labels.txt'.
