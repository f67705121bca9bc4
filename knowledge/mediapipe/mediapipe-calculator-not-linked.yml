id: mediapipe-calculator-not-linked
title: the graph names a calculator that is not linked into this binary
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Unable to find Calculator \W{1,2}(?P<name>[\w.:]+)'}
cause: >-
  Graphs refer to calculators by name, and a calculator registers itself only if its library is linked and
  the linker keeps it.
steps:
  - do: >-
      Use the newest published GenAI package, or a model that yours supports; `odml` calculators are not in the open
      source, so they cannot be added.
    when: {message: {regex: 'Calculator \W{1,2}odml\.'}}
  - do: Add the target of `{name}` to the `deps` of the binary or AAR, with `alwayslink = True` if it is your own.
    unless: {message: {regex: 'Calculator \W{1,2}odml\.'}}
  - do: Use the same namespace prefix in the graph as in `REGISTER_CALCULATOR`.
    unless: {message: {regex: 'Calculator \W{1,2}odml\.'}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/troubleshooting.md
examples:
  - |
    RuntimeError: ValidatedGraphConfig Initialization failed.
    No registered object with name: BlurCalculator; Unable to find Calculator "BlurCalculator"
counterexamples:
  - |
    RuntimeError: Unable to open file at /home/user/app/hand_landmarker.task
