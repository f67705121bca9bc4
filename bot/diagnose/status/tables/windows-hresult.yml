runtime: system
heading: HRESULT `0x<hex>`
cause: The code is from Windows, most often from DirectML or Direct3D. In decimal it reads <decimal>.
sources: [https://github.com/mingw-w64/mingw-w64/blob/master/mingw-w64-headers/include/winerror.h]
named: '(?i)<name>\b|<hex>:? [a-z]+ [a-z]'
wordings:
  - message: '(?i:\b(?:0x)?<hex>)\b|<decimal>\b|\b<name>\b'
    examples: ['RuntimeError: Exception(2) tid(1a4) <hex>', 'RuntimeError: the call failed with HRESULT <decimal>']
counterexamples: ['RuntimeError: bad address 0x7F<hex>']
codes:
  E_OUTOFMEMORY:
    value: 0x8007000E
    means: the GPU's or the machine's memory is used up
    quiet_if_named: true
    steps: ['Try a smaller model, or smaller inputs.']
  DXGI_ERROR_UNSUPPORTED:
    value: 0x887A0004
    means: the GPU or its driver lacks a Direct3D feature
    quiet_if_named: true
    steps: ['Choose another adapter, or try a newer GPU driver.']
  DXGI_ERROR_DEVICE_REMOVED:
    value: 0x887A0005
    means: Windows reset the GPU, or its driver failed
    steps: &timeout ['Try much smaller inputs: Windows resets a GPU that one job holds for two seconds.']
  DXGI_ERROR_DEVICE_HUNG: {value: 0x887A0006, means: 'a GPU job ran too long, or faulted', steps: *timeout}
