id: tensorflow-out-of-memory
title: TensorFlow ran out of memory for a tensor
runtime: tensorflow
certainty: symptom
match:
  - message: OOM when allocating tensor with shape
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  The tensors that are alive at once do not fit on the device. By default each TensorFlow process also reserves nearly
  all of a GPU's memory, which leaves little for a second one. A shape with no batch dimension is probably a weight, and
  that layer has to shrink.
steps:
  - do: Lower the batch size, for evaluation too.
    unless:
      - mentions: {any: [tf.raw_ops., bazel test]}
      - message: {regex: 'shape ?\[[\d,]*\d{8}'}  # no batch is this large
  - do: Check with `nvidia-smi` that no other process or notebook holds the GPU.
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - facts: {pasted: nvidia-smi}
    look_further: true
sources:
  - https://github.com/tensorflow/models/issues/1993
  - https://github.com/tensorflow/tensorflow/issues/14724
  - https://github.com/tensorflow/tensorflow/issues/1757
examples:
  - |
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[128,256,56,56] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc [Op:Conv2D]
counterexamples:
  - |
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: checkpoint.data-00000-of-00001; No space left on device
