runtime: system
prefix: ERROR_
heading: Windows error `<decimal>`
cause: The code is from `LoadLibrary`, which does not say which DLL in the chain of dependencies failed.
sources: [https://github.com/mingw-w64/mingw-w64/blob/master/mingw-w64-headers/include/winerror.h]
named: '<name>\b'
wordings:
  - message: '(?:WinError |(?:LoadLibrary\w*|\.dll\b).*\b(?i:error|code)[:= ]{1,2})<decimal>\b|(?i:0x80070{1,2}<hex>)\b|\b<name>\b'
    if: {mentions: {regex: '(?i)dll|LoadLibrary|\.pyd\b'}}
    examples:
      - 'RuntimeError: LoadLibrary failed with error <decimal> "" when trying to load "nova.dll"'
      - "Loading nova.dll:\n\nOSError: [WinError <decimal>] Error loading the library"
      - "Invalid argument(s): Failed to load dynamic library 'nova.dll': error code <decimal>"
counterexamples: ['RuntimeError: the command failed with error <decimal>']
codes:
  MOD_NOT_FOUND:
    value: 126
    means: the DLL, or one that it depends on, was not found
    steps: ['List what the DLL needs with `dumpbin /dependents`, and put the missing ones beside it.']
  PROC_NOT_FOUND:
    value: 127
    means: a DLL that it depends on was found in another version
    steps: [Look for older copies of its dependencies on `PATH` and in `System32`.]
  BAD_EXE_FORMAT:
    value: 193
    means: the file is damaged or built for another architecture
    steps: ['Check that the process and the DLL are both x64, both x86 or both ARM64.']
  DLL_INIT_FAILED:
    value: 1114
    means: the DLL was found, and its start-up code failed
    steps: ['Install the latest Visual C++ Redistributable, and remove older copies of `msvcp140.dll` that the process loads first.']
