runtime: system
prefix: STATUS_
heading: Windows status `0x<hex>`
cause: Windows ended the process with this NTSTATUS. As an exit code it reads <decimal> or <unsigned>.
sources: [https://github.com/mingw-w64/mingw-w64/blob/master/mingw-w64-headers/include/ntstatus.h]
named: '(?i)<name>|<hex>(?:: | \()[a-z]|[a-z] - code <hex>|c0000005'  # whoever quotes the last in hex knows it
wordings:
  - message: '(?i:\b(?:0x)?<hex>)\b|<decimal>\b|\b<unsigned>\b|\b<name>\b'
    examples:
      - 'Process finished with exit code <decimal> (0x<hex>)'
      - 'The program exited with code <unsigned>'
      - 'Error: runner process has terminated: exit status 0x<hex>'
      - 'The app exits with <decimal> as it loads the model.'
unless: [{message: {regex: '(?i)\baddr(?:ess)?\W{1,3}0xc0000'}}]
counterexamples: ['RuntimeError: cannot allocate <unsigned>0 bytes', 'RuntimeError: bad address 0x<hex>']
codes:
  ACCESS_VIOLATION:
    value: 0xC0000005
    means: native code used memory that is not its own
    quiet_if_named: true
    steps:
      - &module
        do: Post the "Faulting module name" from Event Viewer's Application log, which says whose code it was.
        unless: [{facts: {pasted: backtrace}}, {mentions: {regex: '(?i)Faulting module|\.(?:dll|pyd)[!)]'}}]
  ILLEGAL_INSTRUCTION:
    value: 0xC000001D
    means: the binary uses instructions that this CPU lacks
    steps: ['Use a build without AVX2 and AVX-512, or build on this machine.']
  INVALID_IMAGE_FORMAT:
    value: 0xC000007B
    means: a DLL is damaged or built for another architecture
    steps: ['Check that the program and its DLLs, those on `PATH` included, are all x64 or all ARM64.']
  INTEGER_DIVIDE_BY_ZERO: {value: 0xC0000094, means: native code divided by zero, quiet_if_named: true, steps: [*module]}
  STACK_OVERFLOW:
    value: 0xC00000FD
    means: a thread used up its stack, which is 1 MB by default
    steps: ['Give the program a larger stack, as with `editbin /STACK:8388608`.']
  DLL_NOT_FOUND:
    value: 0xC0000135
    means: a DLL that the program needs is not beside it or on `PATH`
    steps: ['Start the program from Explorer, whose error box names the DLL.']
  ENTRYPOINT_NOT_FOUND:
    value: 0xC0000139
    means: a DLL was found in another version than the program needs
    steps: ['Start the program from Explorer, whose error box names the function, and look for older copies of its DLL on `PATH`.']
  DLL_INIT_FAILED: {value: 0xC0000142, means: a DLL failed while it started, steps: [Install the latest Visual C++ Redistributable.]}
  HEAP_CORRUPTION:
    value: 0xC0000374
    means: native code overran or freed a block of the heap wrongly
    quiet_if_named: true
    steps: ['Check that all DLLs use one C runtime, with no mix of Debug and Release builds.']
  STACK_BUFFER_OVERRUN:
    value: 0xC0000409
    means: despite the name, usually `abort()` or an uncaught C++ exception
    steps: ['Run the program in a terminal or a debugger, and post what it prints last.']
