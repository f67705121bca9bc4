id: iree-input-count-mismatch
title: the function was called with the wrong number of inputs
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'input list and function mismatch; expected (?P<count>\d+) arguments but passed'}
cause: >-
  The compiled function takes every tensor as an argument of its own, and the runtime fills in none. An asynchronous
  entry point (its name ends in `$async`) takes two fences as well.
steps:
  - Pass one value for each of the {count} arguments, in the order that `iree-dump-module MODULE.vmfb` shows.
  - do: Call the function without the `$async` suffix, which needs no fences.
    when: {context: $async}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/vm/invocation.c
examples:
  - |
    runtime/src/iree/vm/invocation.c:103: INVALID_ARGUMENT; input list and function mismatch; expected 2 arguments but passed 1; invoking function 'main'
counterexamples:
  - |
    runtime/src/iree/vm/bytecode/module.c:333: NOT_FOUND; no function `forward` exported by module; looking up function 'forward'
