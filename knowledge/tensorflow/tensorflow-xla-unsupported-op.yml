id: tensorflow-xla-unsupported-op
title: a function compiled with XLA holds an operation that XLA cannot compile
runtime: tensorflow
certainty: confirmed
match:
  - message: {regex: 'Detected unsupported operations when trying to compile graph( .{1,300}? on XLA_\w+: (?P<op>\w+))?'}
  - message: Function invoked by the following node is not compilable
cause: >-
  `jit_compile=True` needs an XLA kernel for every op in the function. String, sparse and summary ops, among others,
  have none. A nested `tf.function` is compiled with its caller, and Keras 3 turns XLA on by itself on a GPU.
steps:
  - Move `{op}` out of the compiled function; the rest can stay compiled.
  - do: Pass `jit_compile=False` to `tf.function` or `model.compile`, to run the code as it is.
    unless: {mentions: {regex: 'jit_compile ?= ?True'}}
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/tensorflow/tensorflow/issues/74131
  - https://github.com/tensorflow/tensorflow/issues/39798
  - https://github.com/tensorflow/tensorflow/issues/83063
examples:
  - |
    tensorflow.python.framework.errors_impl.InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_step_12[_XlaMustCompile=true] on XLA_CPU_JIT: AsString (No registered 'AsString' OpKernel for XLA_CPU_JIT devices compatible with node {{node AsString}})
counterexamples:
  - |
    tensorflow.python.framework.errors_impl.UnknownError: JIT compilation failed. [Op:Sigmoid]
variants:
  - when:
      - message: [Detected unsupported operations when trying to compile graph, {regex: 'on XLA_GPU_JIT: CudnnRNN'}]
    title: an LSTM or GRU layer uses cuDNN, which XLA cannot compile
    cause: >-
      On a GPU, Keras runs these layers with a cuDNN op that has no XLA kernel. On a CPU it uses ordinary ops, which
      compile. Some Keras 3 releases ignore `use_cudnn` inside `Bidirectional`. A `recurrent_dropout` above 0 also turns
      cuDNN off, but changes how the model trains.
    steps:
      - Build the layer with `use_cudnn=False` (Keras 3) to keep XLA.
      - Pass `jit_compile=False` to `model.compile` or `tf.function` to keep cuDNN.
    sources:
      - https://github.com/tensorflow/tensorflow/issues/83063
      - https://github.com/keras-team/keras/issues/18456
      - https://github.com/keras-team/keras/issues/20588
      - https://github.com/keras-team/keras-core/issues/322
    examples:
      - |
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_step_40[] on XLA_GPU_JIT: CudnnRNNV3 (No registered 'CudnnRNNV3' OpKernel for XLA_GPU_JIT devices compatible with node {{node gru/CudnnRNNV3}})
  - when:
      - context: {regex: 'on XLA_\w+: Write\w*Summary|write_summary\S*: unsupported op'}
    title: "`tf.summary` is called inside a function that XLA must compile whole"
    cause: >-
      Forced compilation needs an XLA kernel for every op in the function, and summary ops have none.
    steps:
      - >-
        Return the values from the compiled function, and write the summaries in its caller, which may be a plain
        `tf.function`.
      - >-
        Stop forcing compilation, and set `TF_XLA_FLAGS="--tf_xla_auto_jit=2 --tf_xla_cpu_global_jit"`: auto-clustering
        compiles the parts that it can.
    sources:
      - https://github.com/tensorflow/tensorflow/issues/39798
      - https://www.tensorflow.org/api_docs/python/tf/config/optimizer/set_jit
    examples:
      - |
        tensorflow.python.framework.errors_impl.InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_step_57[_XlaMustCompile=true] on XLA_CPU_JIT: WriteSummary (No registered 'WriteSummary' OpKernel for XLA_CPU_JIT devices compatible with node {{node loss/write_summary}})
