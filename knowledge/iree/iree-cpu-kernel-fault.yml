id: iree-cpu-kernel-fault
title: the crash is inside a compiled CPU kernel, not in the runtime
runtime: iree
certainty: symptom
match:
  - frames: [{regex: 'iree_elf_call_i_ppp|iree_hal_(elf|system|static)_executable_issue_call'}]
unless:
  - type: assertion
cause: >-
  These frames only call the generated code, which has no symbols and checks no bounds. An index outside its tensor, a
  miscompiled kernel or an instruction that the processor lacks all end here.
steps:
  - do: Compile with `--iree-llvmcpu-target-cpu=generic`, or for the processor that runs the module.
    when: {type: SIGILL}
  - do: Check that inputs used as indices, such as token ids, are in range; random values are not.
    unless: {type: SIGILL}
  - do: >-
      Compile with `--iree-llvmcpu-link-embedded=false --iree-llvmcpu-sanitize=address` and run on an ASan runtime,
      which names the dispatch.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/sanitizers.md
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/developers/debugging/model-development.md
examples:
  - |
    Thread 2 "iree-worker-0" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff7fb16e0 in ?? ()
    #1  0x00005555555d2a10 in iree_elf_call_i_ppp () at runtime/src/iree/hal/local/elf/arch/x86_64.c:206
    #2  0x00005555555d1b59 in iree_hal_elf_executable_issue_call () at runtime/src/iree/hal/local/loaders/embedded_elf_loader.c:305
counterexamples:
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00005555555d2a10 in iree_vm_list_get_ref_assign () at runtime/src/iree/vm/list.c:612
