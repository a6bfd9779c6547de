"""Count the letters and runs of three letters in each of simplemma's languages, for words/detecting.py.

python -m tools.words.build_trigrams
"""

import math
from collections import Counter

from crosswidgets.words.detecting import UNSEEN_COST, trigrams
from crosswidgets.words.languages import LANGUAGES
from crosswidgets.words.lemmas import all_forms, has_dictionary
from tools.words.build_lexicon import write

KEPT = 2500


def line(language: str) -> str:
    """The commonest runs, each followed by its cost as a letter: A is the commonest."""
    lemmas = sorted(
        {lemma for lemma in all_forms(language).values() if len(lemma) <= 10 and " " not in lemma}
    )
    counts = Counter(gram for lemma in lemmas for gram in trigrams(lemma) if len(gram.split()) == 1)
    costs = {gram: round(-2 * math.log(count / counts.total())) for gram, count in counts.most_common(KEPT)}
    items = (f"{gram}{chr(ord('A') + cost)}" for gram, cost in sorted(costs.items()) if cost < UNSEEN_COST)
    return f"{language}\t{' '.join(items)}"


if __name__ == "__main__":
    # Middle English would claim every English list with a slip in it, so it has to be chosen.
    write(
        "trigrams", [line(code) for code in LANGUAGES if has_dictionary(code) and code not in ("en", "enm")]
    )
