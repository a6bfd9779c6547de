"""Pair each British spelling in SCOWL with the American one.

apt-get install scowl
python -m tools.words.build_spellings
"""

import re
from collections.abc import Iterator

from tools.words.build_lexicon import write
from tools.words.lexicon_sources import SCOWL

CHANGES = """our:or is:iz ys:yz re:er red:ered ring:ering ll:l l:ll ae:e oe:e ence:ense ogue:og ogue:oge mme:m
    ise:ice ising:icing oeuvre:euver oeuvr:euver ould:old oult:olt ough:ow aught:aft que:ck quer:cker
    grey:gray tyre:tire kerb:curb pyj:paj scep:skep
    sulph:sulf inium:inum ellery:elry aero:air moust:must cos:coz
    gaol:jail storey:story storeys:stories geing:ging gement:gment eable:able
    mum:mom pp:p tt:t ette:et doughnut:donut yoghurt:yogurt axe:ax lt:lled rnt:rned"""
# Each of these is good in both countries, or has another meaning in one, so SCOWL does not set it apart.
BOTH = """grey greys greyer greyish metre metres theatre theatres doughnut doughnuts yoghurt yoghurts dialogue
    dialogues catalogue catalogues moustache moustaches judgement omelette omelettes storey storeys
    mum mums axe
    practise practised practises practising draught draughts programme programmes cheque cheques learnt burnt
    spelt aeroplane aeroplanes amoeba archaeology archaeologist mediaeval encyclopaedia"""
NOT_PAIRS = {"bunkoed", "kyloes", "matts", "mummies", "mummy", "nought", "reprised"}


def words(*spellings: str) -> set[str]:
    paths = [
        path for name in spellings for path in SCOWL.glob(f"{name}-words.*") if int(path.suffix[1:]) <= 70
    ]
    return {word for path in paths for word in path.read_text(encoding="utf-8").split() if word.isalpha()}


def changed(word: str) -> Iterator[str]:
    for british, american in (change.split(":") for change in CHANGES.split()):
        for found in re.finditer(f"(?={british})", word):
            yield word[: found.start()] + american + word[found.start() + len(british) :]


def main() -> None:
    only_american, american = (
        words("american"),
        words("american", "english", "variant_1") | {"donut", "donuts"},
    )
    british = (words("british", "british_z", "british_variant_1") - words("american", "english")) | {
        *BOTH.split()
    }
    lines = []
    for word in sorted(british - NOT_PAIRS):
        once = list(changed(word))
        twice = [again for each in once for again in changed(each) if again in only_american]
        found = [each for each in once if each in only_american] + twice
        if found := [each for each in found + [each for each in once if each in american] if each != word]:
            lines.append(f"{word}\t{found[0]}")
    write("spellings", lines)


if __name__ == "__main__":
    main()
