id: rocm-miopen-database-unusable
title: MIOpen cannot open or write its database files
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'SQLite database: (unable to open|disk I/O|locking protocol|database is locked|database disk image is malformed|attempt to write a readonly)|open memvfs: unable to open'}
  - message: {regex: 'filesystem.*\.ufdb\.txt'}
  - message: miopenStatusInternalError
    context: {regex: 'SQLite database: (unable to open|disk I/O|locking protocol|database is locked|database disk image is malformed|attempt to write a readonly)|open memvfs: unable to open'}
cause: >-
  MIOpen keeps tuning results and compiled kernels in databases under the home directory. The reports come from
  read-only containers and from network file systems shared by many processes.
steps:
  - >-
    Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at an empty, writable directory on a local disk, a
    different one for each job.
sources:
  - https://github.com/ROCm/tensorflow-upstream/issues/1419
  - https://github.com/ROCm/MIOpen/issues/1878
  - https://github.com/pytorch/pytorch/issues/60477
  - https://github.com/ROCm/MIOpen/issues/1010
  - https://github.com/pytorch/pytorch/pull/126942
  - https://github.com/ROCm/ROCm/issues/1677
examples:
  - |
    MIOpen Error: /src/sqlite_db.cpp:229: Internal error while accessing SQLite database: unable to open database file
    RuntimeError: miopenStatusInternalError
  - |
    MIOpen Error: /src/include/miopen/kern_db.hpp:150: Internal error while accessing SQLite database: database disk image is malformed
    RuntimeError: miopenStatusInternalError
counterexamples:
  - |
    MIOpen Error: /src/sqlite_db.cpp:298: SQLite prepare error: Internal error while accessing SQLite database: no such column: mode
variants:
  - when:
      - message: open memvfs
      - context: open memvfs
    title: MIOpen cannot open the database that is embedded in its library
    cause: >-
      `memvfs` reads a database that is built into `libMIOpen`, not one in the home directory. The failure is
      intermittent, and is reported from installations on network storage.
    steps:
      - Copy the Python environment from network storage to the node's local disk.
      - >-
        Read the environment into memory before the job, with `vmtouch -dl ENV_DIR`: for one reporter, that made most
        runs succeed.
    sources:
      - https://github.com/pytorch/pytorch/issues/60477
      - https://github.com/ROCm/MIOpen/pull/313
      - https://github.com/ROCm/ROCm/issues/1508
    examples:
      - |
        MIOpen Error: /src/sqlite_db.cpp:109: open memvfs: unable to open database file
        RuntimeError: miopenStatusInternalError
