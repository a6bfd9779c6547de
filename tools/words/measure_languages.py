"""How often a list's language is worked out rightly, on lists drawn from simplemma's own dictionaries.

python -m tools.words.measure_languages
"""

from collections import Counter
from random import Random

from crosswidgets.words.detecting import detect_language
from crosswidgets.words.languages import LANGUAGES
from crosswidgets.words.lemmas import all_forms, has_dictionary

LISTS, WORDS = 2, 12


def main() -> None:
    found: Counter[tuple[str, str]] = Counter()
    for code in (code for code in LANGUAGES if has_dictionary(code) and code not in ("en", "enm")):
        short = sorted(
            {lemma for lemma in all_forms(code).values() if 3 <= len(lemma) <= 8 and " " not in lemma}
        )
        words, rng = [word for word in short if code in ("de", "lb") or word == word.lower()], Random(code)
        found.update((code, detect_language(rng.sample(words, WORDS))) for _ in range(LISTS))
    mistakes = {pair: count for pair, count in found.items() if pair[0] != pair[1]}
    print(f"{found.total() - sum(mistakes.values())} of {found.total()} lists of {WORDS} words are right.")
    for (code, taken), count in mistakes.items():
        print(f"  {code} was taken for {taken}: {count}")


if __name__ == "__main__":
    main()
