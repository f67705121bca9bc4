id: mediapipe-solution-positional-arguments
title: the solution's constructor has more parameters than this code passes by position
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'create_(int|bool|float)\(\): incompatible function arguments'}
cause: >-
  Later releases put `model_complexity`, `refine_landmarks` and others before the confidences, so older tutorials pass
  0.5 where a flag or an integer belongs.
steps:
  - Pass the arguments by keyword, as in `Hands(max_num_hands=2, min_detection_confidence=0.5)`.
  - do: Upgrade `cvzone`, which makes that call.
    when: {context: cvzone}
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/2818
  - https://github.com/google-ai-edge/mediapipe/issues/3746
examples:
  - |
    TypeError: create_int(): incompatible function arguments. The following argument types are supported:
        1. (arg0: int) -> mediapipe.python._framework_bindings.packet.Packet
