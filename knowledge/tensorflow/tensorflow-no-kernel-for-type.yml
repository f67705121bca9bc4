id: tensorflow-no-kernel-for-type
title: the operation has no kernel for this data type on any available device
runtime: tensorflow
certainty: confirmed
match:
  - message: 'Could not find device for node:'
cause: >-
  An op's documentation lists the types that its definition accepts, but kernels are registered for each device and type
  separately, and some combinations have none. An op with `GPU` entries alone needs a GPU.
steps:
  - do: >-
      Cast the inputs to a type listed for your device under "All kernels registered". The documentation lists more
      types than have kernels.
    # A report that cites the op's page is about the gap itself.
    unless: {mentions: tensorflow.org/api_docs}
  - do: >-
      Keep a type that is listed for `XLA_CPU_JIT` or `XLA_GPU_JIT` by calling the op inside
      `tf.function(jit_compile=True)`.
    when: {message: {regex: 'XLA_[CG]PU_JIT'}}
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/tensorflow/tensorflow/issues/61907
  - https://github.com/tensorflow/tensorflow/issues/62070
  - https://github.com/tensorflow/tensorflow/issues/62969
examples:
  - |
    tensorflow.python.framework.errors_impl.NotFoundError: Could not find device for node: {{node Cholesky}} = Cholesky[T=DT_HALF]
    All kernels registered for op Cholesky:
      device='CPU'; T in [DT_FLOAT]
counterexamples:
  - |
    tensorflow.python.framework.errors_impl.NotFoundError: Op type not registered 'CaseFoldUTF8' in binary running on host.
variants:
  - when:
      - message:
          - Could not find device for node
          - {regex: 'All kernels registered for op (?P<op>\w+): device=''GPU'' \[Op:'}
    title: the operation has a kernel only for GPUs
    cause: >-
      Kernels are registered for each device separately. This op has one for GPUs alone, and TensorFlow found no GPU to
      place it on.
    steps:
      - >-
        Run `{op}` where `tf.config.list_physical_devices('GPU')` lists a GPU, or build the step from other ops. No
        other data type helps.
    sources:
      - https://github.com/tensorflow/tensorflow/issues/62969
    examples:
      - |
        tensorflow.python.framework.errors_impl.NotFoundError: Could not find device for node: {{node NcclAllReduce}} = NcclAllReduce[T=DT_FLOAT]
        All kernels registered for op NcclAllReduce:
          device='GPU'
         [Op:NcclAllReduce] name:
  - when:
      - message: {regex: '= (?P<op>\w+)\[T=DT_HALF\b.*''XLA_CPU_JIT''; T in \[[^\]]*DT_HALF.*''CPU''; T in \[[^\]]*DT_FLOAT'}
      - message: {regex: '= (?P<op>\w+)\[T=DT_BFLOAT16\b.*''XLA_CPU_JIT''; T in \[[^\]]*DT_BFLOAT16.*''CPU''; T in \[[^\]]*DT_FLOAT'}
    title: on a CPU, the operation takes this 16-bit type only through XLA
    cause: >-
      An op's documentation lists the types that its definition accepts, but kernels are registered for each device and
      type separately, and some combinations have none. An op with `GPU` entries alone needs a GPU. The gap is in
      TensorFlow, not in your code or installation.
    steps:
      - >-
        Call `{op}` inside `tf.function(jit_compile=True)` to keep the type, or cast the inputs to `tf.float32` and the
        result back.
    sources:
      - https://github.com/tensorflow/tensorflow/issues/61907
      - https://github.com/tensorflow/tensorflow/issues/61246
      - https://github.com/tensorflow/tensorflow/issues/62070
      - https://github.com/tensorflow/tensorflow/issues/78107
    examples:
      - |
        tensorflow.python.framework.errors_impl.NotFoundError: Could not find device for node: {{node MatrixSolve}} = MatrixSolve[T=DT_HALF, adjoint=false]
        All kernels registered for op MatrixSolve:
          device='XLA_CPU_JIT'; T in [DT_FLOAT, DT_HALF]
          device='CPU'; T in [DT_FLOAT]
