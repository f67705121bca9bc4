id: rocm-miopen-batchnorm-database
title: this MIOpen's batch normalisation database lacks a column that it needs
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'SQLite database: (no such column: mode|table config has no column named mode)'}
  - message: miopenStatusInternalError
    context: {regex: 'SQLite database: (no such column: mode|table config has no column named mode)'}
  - message: miopenStatusInternalError
    mentions: {regex: 'SQLite database: (no such column: mode|table config has no column named mode)'}
cause: >-
  MIOpen built with `MIOPEN_USE_SQLITE_PERFDB=ON` appears to create every tuning database with one fixed set of columns,
  while batch normalisation also asks for `mode`.
steps:
  - do: >-
      Use AMD's PyTorch for ROCm 7.1.1, or TheRock's wheels, which work where the 6.4.4 preview fails. Deleting MIOpen's
      cache does not help.
    when: {facts: {os: windows}}
  - do: Set `torch.backends.cudnn.enabled = False`, which bypasses MIOpen at some cost in speed.
    when:
      - facts: {runtime: pytorch}
      - type: RuntimeError
        message: miopenStatus
  - do: Use another build of MIOpen. Deleting its cache does not help.
    unless: {facts: {os: windows}}
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/5441
  - https://github.com/ROCm/rocm-libraries/issues/5452
  - https://github.com/NixOS/nixpkgs/issues/498893
examples:
  - |
    MIOpen Error: /src/sqlite_db.cpp:300: SQLite prepare error: Internal error while accessing SQLite database: no such column: mode
    RuntimeError: miopenStatusInternalError
counterexamples:
  - |
    sqlite3.OperationalError: no such column: mode
