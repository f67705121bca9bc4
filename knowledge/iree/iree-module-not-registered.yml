id: iree-module-not-registered
title: the program was loaded before a module that it imports
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'required module ''(?P<module>\w+)'' not registered on the context'}
unless:
  - message: "'io_parameters'"
cause: >-
  A context resolves imports in the order in which modules are registered. Compiled programs import `hal`, and custom
  operations import their own module.
steps:
  - do: Create the HAL module for your device, and put it before the program's module when you create the context.
    when: {message: "module 'hal'"}
  - Register the module `{module}` before the program's module.
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/vm/context.c
  - https://github.com/iree-org/iree/pull/2460
examples:
  - |
    runtime/src/iree/vm/context.c:204: NOT_FOUND; required module 'hal' not registered on the context; resolving module 'module' imports
counterexamples:
  - |
    runtime/src/iree/vm/context.c:138: NOT_FOUND; required module 'hal' version mismatch; have 2 but require 5
