id: vllm-engine-loop-cancelled
title: the engine's background task was cancelled, probably because its event loop ended
runtime: vllm
certainty: suspected
match:
  - message: Background loop is stopped
    mentions: [Engine is gracefully shutting down, asyncio.run(]
outranks: [vllm-engine-dead]
cause: >-
  `AsyncLLMEngine` runs as a task on the event loop of its first request. `asyncio.run` cancels
  every task when it returns, which vLLM logs as a graceful shutdown.
steps:
  - >-
    Keep one event loop alive as long as the engine: await every request inside a single `asyncio.run`, or make a Ray
    actor's methods `async def`.
  - For blocking calls, use the `LLM` class.
sources:
  - https://github.com/vllm-project/vllm/issues/7904
  - https://github.com/vllm-project/vllm/issues/11873
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/engine/async_llm_engine.py
examples:
  - |
    INFO 03-02 10:14:07 async_llm_engine.py:62] Engine is gracefully shutting down.
    Traceback (most recent call last):
      File "/home/user/app/serve.py", line 41, in ping
        asyncio.run(engine.check_health())
    vllm.engine.async_llm_engine.AsyncEngineDeadError: Background loop is stopped.
counterexamples:
  - |
    vllm.engine.async_llm_engine.AsyncEngineDeadError: Background loop has errored already.
  - |
    vllm.engine.async_llm_engine.AsyncEngineDeadError: Background loop is stopped.
