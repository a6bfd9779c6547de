"""Build crosswidgets/words/data/glossary-*.txt.gz: the English words nearest to each foreign one.

    pip install pyspellchecker torch transformers
    python -m tools.words.build_glossary

LaBSE puts a word and its translations close together. It takes about 25 minutes on one core. It is often
wrong about rarer everyday words, so data/translations.tsv gives model-written meanings for many of those.
"""

import csv
import gzip
from collections import defaultdict
from pathlib import Path

import numpy as np

from crosswidgets.words.folder import DATA
from crosswidgets.words.glossary import _stem, translations
from crosswidgets.words.lexicon import english
from crosswidgets.words.vectors import table, unit
from tools.words.encoders import LABSE, Matrix, encode
from tools.words.foreign_words import SIZES, choose

MOST = 5
MARGIN = 0.1
"""A further English word is kept if it scores within this of the best."""
SURE = 0.5
"""Below this score the nearest English word is mostly one that is spelled alike and no more."""
CROWDING = 0.3
"""An English word that is near many foreign ones is near by chance, and this much of that is taken off."""
RARITY, NAME = 0.06, 0.08
"""What the rarest English words lose, and what names lose."""
SECOND_OPINION = 0.4
"""The weight of nearness in the bots' own table, which knows nothing of spelling."""
DIMINUTIVES = ("ito", "ita", "lein")
CHUNK = 2000


def nearest(foreign: Matrix, words: list[str], own: Matrix) -> list[str]:
    """For each foreign word, the English `words` that mean it. `own` has their vectors."""
    chunks = range(0, len(own), CHUNK)
    crowding = [np.partition(own[at : at + CHUNK] @ foreign.T, -10)[:, -10:].mean(axis=1) for at in chunks]
    is_name = np.array([word not in english() for word in words])
    handicap = CROWDING * np.concatenate(crowding) + RARITY * np.linspace(0, 1, len(own)) + NAME * is_name
    ours = table().vectors(words)
    into_table = np.linalg.solve(own.T @ own + 3 * np.eye(own.shape[1], dtype=np.float32), own.T @ ours)
    found = []
    for at in range(0, len(foreign), CHUNK):
        chunk = foreign[at : at + CHUNK]
        for likeness in chunk @ own.T + SECOND_OPINION * unit(chunk @ into_table) @ ours.T:
            scores = likeness - handicap
            rows = np.argpartition(scores, -MOST)[-MOST:]
            rows = rows[np.argsort(-scores[rows])]
            found.append(
                " ".join(words[row] for row in rows[scores[rows] >= max(scores.max() - MARGIN, SURE)])
            )
    return found


def written(language: str) -> dict[str, str]:
    meanings = defaultdict(list)
    with (Path(__file__).parent / "data" / "translations.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            for word in row[language].split("/"):
                meanings[word.lower()].append(row["en"])
    return {word: " ".join(found) for word, found in meanings.items() if word != "-"}


def centred(vectors: Matrix) -> Matrix:
    """Without the direction that only tells the language."""
    return unit(unit(vectors) - unit(vectors).mean(axis=0))


def main() -> None:
    words = list(table().rows)
    own = centred(encode(LABSE, [word if word in english() else word.title() for word in words]))
    for language in SIZES:
        foreign = choose(language)
        meanings = zip(foreign, nearest(centred(encode(LABSE, foreign)), words, own), strict=True)
        # Of "Essen" and "essen" the noun stays, since clues are mostly nouns.
        by_case = sorted(meanings, key=lambda pair: pair[0][0].isupper())
        found = {word.lower(): meaning for word, meaning in by_case if meaning}
        # A bot reads a "caballito" as a "caballo", which is surer than what LaBSE makes of it.
        stems = {_stem(word, language) for word in translations(language)}
        for word in [word for word in found if word.endswith(DIMINUTIVES) and _stem(word, language) in stems]:
            del found[word]
        lines = {word: found[word] for word in found.keys() - translations(language)} | written(language)
        text = "".join(f"{word}\t{meaning}\n" for word, meaning in sorted(lines.items()))
        path = DATA / f"glossary-{language}.txt.gz"
        path.write_bytes(gzip.compress(text.encode(), mtime=0))
        print(f"{len(lines)} words, {path.stat().st_size / 1e6:.2f} MB, in {path}")


if __name__ == "__main__":
    main()
