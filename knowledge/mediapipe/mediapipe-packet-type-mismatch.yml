id: mediapipe-packet-type-mismatch
title: a stream carries another type than its reader expects
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Packet type mismatch on (a )?calculator|The Packet stores \W.* but \W.* was requested|expects packets of type .* but the connected output stream will contain'}
cause: >-
  Packets are never converted. `ImageFrame`, `GpuBuffer` and `Image` are three types, and graphs for several hands or
  faces send a vector of landmark lists.
steps:
  - do: >-
      Put a converter between them: `ImageFrameToGpuBufferCalculator`, `GpuBufferToImageFrameCalculator` or
      `ToImageCalculator`.
    when: {message: {regex: 'GpuBuffer|ImageFrame'}}
  - do: Read the packet as the type that it stores; in Java, a vector needs `PacketGetter.getProtoVector`.
    unless: {message: {regex: 'GpuBuffer|ImageFrame'}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/framework/input_stream_manager.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/framework_concepts/gpu.md
examples:
  - |
    RuntimeError: Packet type mismatch on a calculator receiving from stream "input_video": The Packet stores "mediapipe::ImageFrame", but "mediapipe::GpuBuffer" was requested.
