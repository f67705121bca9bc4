"""The path of a checkpoint that holds only weights."""

import coremltools as ct
import torch
from _case import WORKAROUND

model = torch.nn.Linear(4, 4).eval()
torch.save(model.state_dict(), "weights.pt")
given = torch.jit.trace(model, torch.ones(1, 4)) if WORKAROUND else "weights.pt"
ct.convert(given, source="pytorch", inputs=[ct.TensorType(shape=(1, 4))])
