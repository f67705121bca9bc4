id: learned-76b5a98c
title: the error `adapter table has rank … but the sprocket registry was frozen before it was loaded`
runtime: other
certainty: suspected
match:
  - message:
      - adapter table has rank
      - but the sprocket registry was frozen before it was loaded
workaround: Load adapters before `freeze()`.
sources:
  - https://github.example/acme/widget/issues/2
  - https://github.example/acme/widget/issues/2#issuecomment-100024
examples:
  - |
    Traceback (most recent call last):
    File "/srv/app/run.py", line 3, in <module>
    main()
    File "/srv/app/widget/adapters.py", line 88, in load_adapter
    raise error
    RuntimeError: adapter table has rank 16 but the sprocket registry was frozen before it was loaded
