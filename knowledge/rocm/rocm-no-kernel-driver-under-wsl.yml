id: rocm-no-kernel-driver-under-wsl
title: a tool for native Linux looks for the amdgpu driver under WSL
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'ROCk module is NOT (loaded|live)|\(amdgpu( and \w+ drivers)? not found in modules\)'}
    facts: {os: wsl}
cause: >-
  WSL reaches the GPU through the Windows driver, so it has no amdgpu module and no `/dev/kfd`.
steps:
  - do: >-
      Ignore this message: `rocminfo` lists your GPU. WSL has no amdgpu module or `/dev/kfd`, and `rocm-smi` does not
      work there.
    when: {mentions: {regex: 'Device Type: +GPU'}}
  - do: >-
      Test with `rocminfo`: this message is expected under WSL, where `rocm-smi` does not work.
    unless: {mentions: {regex: 'Device Type: +GPU'}}
  - do: >-
      For a card in AMD's WSL support matrix, add [librocdxg](https://github.com/ROCm/librocdxg) (ROCm 7.2.1 and later)
      or the WSL packages (earlier releases). Other cards need native Linux.
    unless: {mentions: {regex: 'Device Type: +GPU'}}
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/5007
  - https://github.com/ROCm/ROCm/issues/1794
  - https://github.com/ROCm/librocdxg/blob/021a477ae052e38dc03c82213480157b20a10735/README.md
  - https://github.com/ROCm/ROCm/issues/3402
examples:
  - |
    Ubuntu 22.04 on WSL2.

    ROCk module is NOT loaded, possibly no GPU devices
counterexamples:
  - |
    ROCk module is NOT loaded, possibly no GPU devices
variants:
  - when:
      - message: ROCk module is NOT
    title: ROCm is set up for native Linux, whose kernel driver WSL lacks
    steps:
      - do: Use native Linux for this card, as AMD's WSL support starts with the RX 7000 series.
        when: {mentions: {regex: '(?i)\bRX ?([45][5-9]0|[56][3-9][05]0)(X|XT|S|M)?\b|Radeon VII|\bRX Vega\b'}}
        unless: {mentions: {regex: '(?i)\b(RX ?|W|R)[79]\d[0-9]0'}}
      - >-
        Follow AMD's WSL guide, for a card in its support matrix: [librocdxg](https://github.com/ROCm/librocdxg) for
        ROCm 7.2.1 and later, or the WSL packages for earlier releases.
      - For a card that AMD's WSL support matrix does not list, try native Linux.
    sources:
      - https://github.com/ROCm/ROCm/issues/1794
      - https://github.com/ROCm/ROCm/issues/1361
      - https://github.com/ROCm/librocdxg/blob/021a477ae052e38dc03c82213480157b20a10735/README.md
    examples:
      - |
        rocminfo under WSL2:

        ROCk module is NOT loaded, possibly no GPU devices
