"""Ask a sentence model what single words mean. The answers are cached, since a run takes minutes."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

Matrix = NDArray[np.float32]

CACHE = Path.home() / ".cache" / "crosswidgets-build"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MPNET = "sentence-transformers/all-mpnet-base-v2"
LABSE = "sentence-transformers/LaBSE"
BATCH = 128


def encode(model: str, words: Sequence[str]) -> Matrix:
    """A row for each word."""
    path = CACHE / f"{model.split('/')[1]}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as file:
            known = dict(zip(file["words"].tolist(), file["vectors"], strict=True))
    if new := [word for word in dict.fromkeys(words) if word not in known]:
        known |= _run(model, new)
        CACHE.mkdir(parents=True, exist_ok=True)
        np.savez(path, words=list(known), vectors=np.array(list(known.values()), np.float16))
    return np.array([known[word] for word in words], np.float16).astype(np.float32)


def _run(name: str, words: list[str]) -> dict[str, Matrix]:
    model = AutoModel.from_pretrained(name).eval()
    tokens = dict(zip(words, AutoTokenizer.from_pretrained(name)(words)["input_ids"], strict=True))
    result: dict[str, Matrix] = {}
    # Words with as many tokens go together, so that no time is spent on padding.
    for length in sorted(set(map(len, tokens.values()))):
        alike = [word for word in words if len(tokens[word]) == length]
        for start in range(0, len(alike), BATCH):
            batch = alike[start : start + BATCH]
            with torch.inference_mode():
                output = model(torch.tensor([tokens[word] for word in batch]))
            # Each model is read as it was trained.
            rows = output.pooler_output if name == LABSE else output.last_hidden_state.mean(dim=1)
            result.update(zip(batch, rows.numpy(), strict=True))
    return result
