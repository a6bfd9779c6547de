"""Build crosswidgets/words/data/vectors.npz, the table by which the word bots judge meaning.

    pip install msgpack torch transformers
    python -m tools.words.build_vectors --spacy .../en_core_web_lg-3.8.0

It needs spaCy's model en_core_web_lg 3.8.0 unpacked somewhere, and Debian's `scowl` and `wordnet-base`.
Its sources see a word differently, and together they guess clues better than any one of them: spaCy's
vectors (the company a word keeps), two sentence models (what it means) and its WordNet definitions.
Run `build_glossary` afterwards if the table's words have changed.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgpack
import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoTokenizer

from crosswidgets.words.folder import DATA
from crosswidgets.words.vectors import base_forms, unit
from tools.words.encoders import MINILM, MPNET, Matrix, encode

WORDS = 34_000
DIMENSIONS = 244
RARE = 30_000
SENSES = 4
ASSOCIATIONS = (DATA / "bot-associations.txt", Path(__file__).parent / "data" / "associations.txt")
STEPS, BATCH = 60, 512


def spacy_key(text: str) -> int:
    """spaCy files a word under its MurmurHash64A with seed 1. This saves installing spaCy."""
    factor, mask, data = 0xC6A4A7935BD1E995, 2**64 - 1, text.encode()
    key = 1 ^ (len(data) * factor & mask)
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * factor & mask
            block = (block ^ block >> 47) * factor & mask
        key = (key ^ block) * factor & mask
    key = (key ^ key >> 47) * factor & mask
    return key ^ key >> 47


class Spacy:
    """spaCy's table of vectors."""

    def __init__(self, folder: Path) -> None:
        self.rows = msgpack.unpackb((folder / "vocab" / "key2row").read_bytes(), strict_map_key=False)
        self.table: Matrix = np.load(folder / "vocab" / "vectors", mmap_mode="r")

    def row(self, word: str) -> int | None:
        # spaCy keeps a few words, such as "root", for its grammar, and files them under other keys.
        row: int | None = self.rows.get(spacy_key(word), self.rows.get(spacy_key(word.title())))
        return row


def read_scowl(folder: Path, kinds: str) -> dict[str, int]:
    """Words and their levels, from 10 for the commonest to 60."""
    levels: dict[str, int] = {}
    for level in (10, 20, 35, 40, 50, 55, 60):
        for path in folder.glob(f"*.{level}"):
            if re.fullmatch(f"(english|american|british)-({kinds})", path.stem):
                levels = dict.fromkeys(path.read_text(encoding="utf-8").split(), level) | levels
    return {word: level for word, level in levels.items() if re.fullmatch("[A-Za-z]{2,}", word)}


@cache
def tokens() -> dict[str, int]:
    return dict(AutoTokenizer.from_pretrained(MINILM).get_vocab())


def rank(word: str) -> int:
    """About how many words are commoner. MiniLM's vocabulary has its words in that order, from token 1996."""
    token = tokens().get(word.lower())
    return RARE if token is None else max(token - 1995, 1)


def read_definitions(folder: Path) -> dict[str, list[str]]:
    """Each word's WordNet senses, the commonest first, as synonyms and a definition with no examples."""
    senses: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for part in ("noun", "verb", "adj", "adv"):
        texts = {}
        for line in (folder / f"data.{part}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                fields = line.split()
                synonyms = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
                texts[fields[0]] = " ".join([*synonyms, line.split("|", 1)[1].split('"')[0]])
        for line in (folder / f"index.{part}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                word, _, count, *rest = line.split()
                senses[word] += list(enumerate(texts[offset] for offset in rest[-int(count) :]))
    return {word: [text for _, text in sorted(found, key=lambda it: it[0])] for word, found in senses.items()}


def choose_words(spacy: Spacy, scowl: Path, defined: Iterable[str]) -> list[str]:
    """The commonest words and names, and every word of the bundled lists that spaCy knows."""
    levels, headwords = read_scowl(scowl, "words"), set(defined)

    def commonest(words: Iterable[str]) -> list[str]:
        known = [word for word in words if spacy.row(word) is not None]
        return sorted(known, key=lambda word: (rank(word), levels.get(word, 60), len(word), word))

    def needs_a_row(word: str) -> bool:
        """KITTENS is looked up as KITTEN, and GLUMLY as GLUM. GLASSES means something of its own."""
        is_rare_form = word.endswith(("ly", "ness")) and rank(word) == RARE
        return levels.keys().isdisjoint(base_forms(word)) or (word in headwords and not is_rare_form)

    # People give names and acronyms as clues in Cross Clues.
    names = [
        *read_scowl(scowl, "upper|proper-names"),
        *filter(str.isupper, read_scowl(scowl, "abbreviations")),
    ]
    names = [name for name in names if len(name) > 2 and name.lower() not in levels]
    names = [name for name in names if name.lower() in headwords or rank(name) < RARE]
    words = commonest(filter(needs_a_row, levels))[:WORDS]
    chosen = {word.lower(): word for word in [*commonest(names), *words]}
    for path in sorted(DATA.glob("bot-*.txt")):
        for word in re.findall("[a-z]{2,}", path.read_text(encoding="utf-8").lower()):
            if chosen.keys().isdisjoint([word, *base_forms(word)]):
                chosen[word] = word
    return commonest(chosen.values())


def from_definitions(words: list[str], spacy: Spacy, definitions: dict[str, list[str]]) -> Matrix:
    """The mean vector of the words that define each word. Rare words and first senses count most."""
    result = np.zeros((len(words), spacy.table.shape[1]), np.float32)

    @cache
    def weighted(word: str) -> Matrix:
        row = spacy.row(word)
        weight = np.float32(0 if row is None else rank(word) / (rank(word) + 600))
        return unit(spacy.table[row or 0]) * weight

    for place, word in enumerate(words):
        for sense, text in enumerate(definitions.get(word.lower(), [word])[:SENSES], 1):
            result[place] += unit(sum(weighted(part) for part in re.findall("[A-Za-z]+", text))) / sense
    return result


def whiten(vectors: Matrix, strength: float) -> Matrix:
    """Centre the vectors and damp their strongest directions, which tell of frequency more than meaning."""
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ axes / np.maximum(variances, variances.max() * 1e-3) ** (strength / 2))


def reduce(vectors: Matrix, dimensions: int) -> Matrix:
    return unit(vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -dimensions:])


def associated(words: list[str]) -> list[tuple[int, int]]:
    """The rows of each word and of what it is written to bring to mind."""
    rows = {word.lower(): row for row, word in enumerate(words)}
    lines = [line.split(":") for path in ASSOCIATIONS for line in path.read_text("utf-8").splitlines()]
    pairs = [(word, other) for word, rest in lines for other in rest.split()]
    return [(rows[word], rows[other]) for word, other in pairs if word in rows and other in rows]


def lean_to_associations(vectors: Matrix, pairs: list[tuple[int, int]]) -> Matrix:
    """Learn one small change of all the vectors that brings associated words together.

    The sources measure likeness, but a clue is seldom like its word: it goes with it, as HONEY with BEE.
    The change is the same for every word, so it also helps those that have no written associations.
    """
    torch.manual_seed(0)
    table, examples = torch.tensor(vectors), torch.tensor(pairs)
    change = torch.zeros(vectors.shape[1], vectors.shape[1], requires_grad=True)
    optimizer, right = torch.optim.Adam([change], 3e-4), torch.arange(BATCH)
    for _ in range(STEPS):
        batch = table[examples[torch.randint(len(examples), (BATCH,))]]
        words, others = torch.nn.functional.normalize(batch + batch @ change, dim=2).unbind(1)
        scores = 12 * words @ others.T
        misses = sum(torch.nn.functional.cross_entropy(way, right) for way in (scores, scores.T))
        optimizer.zero_grad()
        (misses + 0.02 * change.square().sum()).backward()
        optimizer.step()
    return unit(vectors + vectors @ change.detach().numpy())


def pack(vectors: Matrix) -> NDArray[np.uint8]:
    """Four bits a number. For the same file size, many rough dimensions beat a few exact ones."""
    # A fixed rotation gives every dimension the same spread, so that one step size suits them all.
    size = vectors.shape[1]
    turned = vectors @ np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0]
    levels = np.clip(np.floor(turned / (0.36 * turned.std())) + 8, 0, 15).astype(np.uint8)
    packed: NDArray[np.uint8] = levels[:, : size // 2] * 16 + levels[:, size // 2 :]
    return packed


def save(words: list[str], vectors: Matrix, path: Path) -> None:
    spelling = np.frombuffer(" ".join(words).lower().encode(), np.uint8)
    np.savez_compressed(path, words=spelling, vectors=pack(vectors))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--spacy", type=Path, required=True, help="the model's folder, which holds vocab/")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--out", type=Path, default=DATA / "vectors.npz")
    options = parser.parse_args()
    spacy, definitions = Spacy(options.spacy), read_definitions(options.wordnet)
    words = choose_words(spacy, options.scowl, definitions)
    sources = [
        1.0 * whiten(spacy.table[np.array([spacy.row(word) for word in words])], 0.6),
        0.45 * whiten(encode(MINILM, words), 0.3),
        0.65 * whiten(encode(MPNET, words), 0.3),
        0.55 * whiten(from_definitions(words, spacy, definitions), 0.7),
    ]
    leaning = lean_to_associations(reduce(np.hstack(sources), 900), associated(words))
    save(words, reduce(leaning, DIMENSIONS), options.out)
    print(f"{len(words)} words, {options.out.stat().st_size / 1e6:.2f} MB, in {options.out}")


if __name__ == "__main__":
    main()
