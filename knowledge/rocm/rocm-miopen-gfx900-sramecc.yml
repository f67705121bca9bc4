id: rocm-miopen-gfx900-sramecc
title: MIOpen asks the compiler for `sramecc`, which Vega 56 and 64 GPUs lack
runtime: rocm
certainty: confirmed
match:
  - message: {regex: '(?i)miopen|comgr status|Code object build failed'}
    context: {regex: '\[SetIsaName\].*gfx900:sramecc.*INVALID_ARGUMENT'}
cause: >-
  MIOpen of ROCm 4.3 and its neighbours puts `sramecc` in the target name of gfx900, and the compiler rejects that name.
  Going back to 4.2 does not help.
steps:
  - >-
    Install a PyTorch wheel built for ROCm 4.5.2 or later that still supports gfx900: a wheel brings its own MIOpen,
    whatever the system has.
fixed_in: {rocm: 4.5.2}
sources:
  - https://github.com/ROCm/ROCm/issues/1572
examples:
  - |
    MIOpen(HIP): Error [SetIsaName] 'amd_comgr_action_info_set_isa_name(handle, isa.c_str())' amdgcn-amd-amdhsa--gfx900:sramecc-:xnack-: INVALID_ARGUMENT (2)
    MIOpen Error: /src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: MIOpenConv1x1.cl
    RuntimeError: miopenStatusUnknownError
counterexamples:
  - |
    MIOpen(HIP): Error [SetIsaName] 'amd_comgr_action_info_set_isa_name(handle, isa.c_str())' amdgcn-amd-amdhsa--gfx1031: INVALID_ARGUMENT (2)
    MIOpen Error: /src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: MIOpenConv1x1.cl
    RuntimeError: miopenStatusUnknownError
