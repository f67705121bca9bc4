id: mlx-reshape-size-mismatch
workaround: Compare the head count in `config.json` with the weights.
