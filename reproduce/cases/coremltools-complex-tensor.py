"""Transposing the result of an FFT."""

import torch
from _case import WORKAROUND
from _coreml import convert
from _torch import Model

model = Model(lambda x: torch.fft.fft(x).real.transpose(0, 1) if WORKAROUND else torch.fft.fft(x).transpose(0, 1).real)
convert(model, torch.ones(2, 8))
