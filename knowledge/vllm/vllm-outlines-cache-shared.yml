id: vllm-outlines-cache-shared
title: several processes share the SQLite file of the structured-output cache
runtime: vllm
certainty: confirmed
match:
  - message:
      any:
        - disk I/O error
        - database is locked
        - database disk image is malformed
        - locking protocol
    frames: [diskcache]
    context: {regex: 'outlines|sglang|vllm'}
unless:
  - frames: [sglang/srt/constrained/disk_cache.py]
cause: >-
  Outlines keeps compiled grammars in an SQLite database under `~/.cache`. SQLite is not safe on a network file system,
  or when many jobs on several nodes open the same file. Current releases use another grammar backend by default.
steps:
  - Set `OUTLINES_CACHE_DIR` to a folder on a local disk, a different one for each job.
  - do: Delete the old cache, which is damaged.
    when: {message: malformed}
sources:
  - https://github.com/vllm-project/vllm/issues/4193
  - https://github.com/dottxt-ai/outlines/issues/827
  - https://github.com/sgl-project/sglang/issues/2090
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/outlines/caching.py", line 159, in get_cache
      File "/opt/venv/lib/python3.12/site-packages/diskcache/core.py", line 246, in _execute_with_retry
    sqlite3.OperationalError: disk I/O error
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/store.py", line 366, in save
    sqlite3.OperationalError: database is locked
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/constrained/disk_cache.py", line 121, in <module>
      File "/opt/venv/lib/python3.12/site-packages/diskcache/core.py", line 158, in _execute_with_retry
    sqlite3.DatabaseError: database disk image is malformed
