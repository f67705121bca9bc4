id: mlx-vlm-processor-needs-torchvision
title: this model's input processor comes from Transformers and needs PyTorch, which mlx-vlm does not install
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Processor\w* requires the (Torchvision|PyTorch) library'}
    mentions: {regex: '(?i)mlx[_-]vlm|\bomlx\b'}
  - message: {regex: 'argument of type ''NoneType'' is not (a container or )?iterable'}
    frames: [video_processor_class_from_name]
    mentions: {regex: '(?i)mlx[_-]vlm|\bomlx\b'}
cause: >-
  Transformers loads a model's video processor even for images, and that needs `torchvision`. The model itself still
  runs on MLX. Since March 2026, mlx-vlm has its own processors for most models.
steps:
  - Update `mlx-vlm`, which now has its own processors for most models.
  - Run `pip install torch torchvision`; they only prepare the inputs.
sources:
  - https://github.com/Blaizzy/mlx-vlm/pull/821
  - https://github.com/Blaizzy/mlx-vlm/pull/716
  - https://github.com/huggingface/transformers/issues/43986
examples:
  - |
    With mlx_vlm.generate:

    ImportError: AutoVideoProcessor requires the Torchvision library but it was not found in your environment.
counterexamples:
  - |
    ImportError: AutoVideoProcessor requires the Torchvision library but it was not found in your environment.
