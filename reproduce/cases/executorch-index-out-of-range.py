"""A token id past the end of the embedding table."""

import torch
from _case import WORKAROUND
from _executorch import method_of

method_of(torch.nn.Embedding(8, 4), torch.tensor([1])).execute([torch.tensor([7 if WORKAROUND else 9])])
