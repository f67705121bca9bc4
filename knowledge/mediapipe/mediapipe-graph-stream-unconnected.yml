id: mediapipe-graph-stream-unconnected
title: the graph reads a stream or side packet that nothing provides
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Input Stream \W.* does not have a corresponding output stream|Side packet \W.* is required but was not provided|Unable to attach observer to output stream|Missing input side packet'}
cause: >-
  Streams are joined by their names, after the colon; the tag before it belongs to the calculator. A subgraph's streams
  are invisible outside it unless it declares them as outputs.
steps:
  - do: Pass that side packet when the graph starts, or produce it with a `ConstantSidePacketCalculator`.
    when: {message: {regex: '(?i)side packet'}}
  - do: >-
      Spell the stream's name as the node that produces it does, and declare it as an `output_stream` of any subgraph in
      between.
    unless: {message: {regex: '(?i)side packet'}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/framework/validated_graph_config.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/framework_concepts/graphs.md
examples:
  - |
    RuntimeError: ; Input Stream "hand_landmarks" for node with sorted index 4 name RendererCalculator does not have a corresponding output stream.
