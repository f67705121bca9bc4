"""A program whose weights were exported to a file of their own."""

import torch
from _case import WORKAROUND
from executorch.exir import ExecutorchBackendConfig, to_edge
from executorch.runtime import Runtime

exported = torch.export.export(torch.nn.Linear(4, 4), (torch.ones(1, 4),))
program = to_edge(exported).to_executorch(ExecutorchBackendConfig(external_constants=True))
program.save("model.pte")
program.write_tensor_data_to_file(".")
weights = "_default_external_constant.ptd" if WORKAROUND else None
Runtime.get().load_program("model.pte", data_path=weights).load_method("forward").execute([torch.ones(1, 4)])
