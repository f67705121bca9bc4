id: mlx-app-over-memory-limit
title: iOS ended the app for its memory use while it ran MLX
runtime: mlx
certainty: suspected
match:
  - message: {regex: 'Terminated due to memory issue|killed by the operating system because it is using too much memory|EXC_RESOURCE.{0,40}(MEMORY|high watermark)'}
    facts: {runtime: mlx}
  - message: {regex: 'Terminated due to memory issue|killed by the operating system because it is using too much memory'}
    mentions: {regex: '\bMLX|mlx-(swift|community)'}
cause: >-
  An iOS app may use only part of the device's memory. Besides the weights, MLX keeps freed buffers in a cache whose
  default limit is far higher.
steps:
  - do: 'Limit MLX''s buffer cache before loading the model: `MLX.Memory.cacheLimit = 20 * 1024 * 1024`.'
    unless: {mentions: 'cacheLimit'}
  - do: Add the Increased Memory Limit capability to the app.
    unless: {mentions: {regex: '(?i)increased?.memory.limit'}}
  - Use a smaller or 4-bit model, and shorter prompts or smaller images.
sources:
  - https://github.com/ml-explore/mlx-swift/blob/main/Source/MLX/Documentation.docc/Articles/running-on-ios.md
examples:
  - |
    Built with checkouts/mlx-swift/Source/MLX
    Thread 4: EXC_RESOURCE (RESOURCE_TYPE_MEMORY: high watermark memory limit exceeded) (limit=3072 MB)
