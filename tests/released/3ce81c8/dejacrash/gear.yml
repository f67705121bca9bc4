id: widget-gear-slipped
title: a gear slips
runtime: widget
certainty: confirmed
match: [{type: RuntimeError, message: {regex: 'gear (?P<gear>\w+) slipped'}, mentions: gear}]
unless: {context: rehearsal}
redundant_if: {mentions: already oiled}
cause: It is dry.
workaround: Oil {gear}.
workaround_by_runtime: {mlx: "Grease {gear}."}
variants:
  - when: {message: twice}
    title: a gear is worn
    workaround: Replace {gear}.
    examples: ["RuntimeError: gear seven slipped twice in the main box"]
fixed_in: {widget: "2.10"}
labels: [gears]
examples: ["RuntimeError: gear seven slipped in the main box"]
