id: iree-parameters-not-provided
title: the module's weights are external parameters that the runtime was not given
runtime: iree
certainty: confirmed
match:
  - message: {regex: "no provider registered that handles scopes like '(?P<scope>[^']*)'"}
  - message: {regex: "no parameter found in index with key '(?P<key>[^']*)'"}
  - message: required module 'io_parameters' not registered on the context
cause: >-
  The module refers to each weight by a scope and a key, and looks them up in parameter files at load. A file given
  without a scope serves only the empty scope.
steps:
  - Pass the weights under the module's scope, as in `--parameters={scope}=weights.irpa`.
  - Compare the key `{key}` with those that `iree-dump-parameters` lists for your weights file.
  - do: Give the runtime the weights file, as in `--parameters=SCOPE=weights.irpa`.
    unless: {message: no parameter found}
  - do: Put the module's scope before the file in `--parameters`, as SCOPE=FILE, since weights under another scope are not found.
    when: {settings: {--parameters: true}}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/parameters.md
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/modules/io/parameters/module.c
examples:
  - |
    runtime/src/iree/modules/io/parameters/module.c:130: NOT_FOUND; no provider registered that handles scopes like 'model'; while invoking native function io_parameters.load; while calling import;
  - |
    runtime/src/iree/io/parameter_index.c:248: NOT_FOUND; no parameter found in index with key 'fc1.weight'; while invoking native function io_parameters.load; while calling import;
counterexamples:
  - |
    runtime/src/iree/vm/context.c:204: NOT_FOUND; required module 'hal' not registered on the context; resolving module 'module' imports
