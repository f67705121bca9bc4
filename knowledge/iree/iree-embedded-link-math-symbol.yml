id: iree-embedded-link-math-symbol
title: the generated CPU code calls a math function that IREE's embedded libraries lack
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'undefined symbol: (a?(sin|cos|tan)h?|atan2|exp(2|m1)?|log(2|10|1p)?|pow|cbrt|erfc?|fm(in|ax|od|a)|trunc|floor|ceil|round(even)?|l?rint)f?\b'}
    context: {any: [iree-lld, LLD_VERSION=IREE, Linking failed; escaped command line]}
cause: >-
  By default CPU kernels are linked into a portable ELF with no system `libm` and only a small set of math routines.
  Most 64-bit ones, and a few 32-bit ones, are not in that set.
steps:
  - >-
    Compile with `--iree-llvmcpu-link-embedded=false`, which leaves the function to the system's `libm` and ties the
    module to that operating system.
  - do: Compile with `--iree-input-demote-f64-to-f32=true`, since the missing function is a 64-bit one.
    unless: {message: {regex: 'undefined symbol: \w+f\b'}}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/issues/8719
  - https://github.com/iree-org/iree/issues/12974
  - https://github.com/iree-org/iree/issues/20165
examples:
  - |
    iree-lld: error: undefined symbol: sin
    >>> referenced by -:1
    >>>               /tmp/main_dispatch_0-986595.o:(main_dispatch_0_elementwise_4_f64)
    Linking failed; escaped command line returned exit code 256:
counterexamples:
  - |
    iree-lld: error: undefined symbol: iree_uk_mmt4d
    >>> referenced by -:15
    Linking failed; escaped command line returned exit code 256:
