"""A practice lesson from a word list."""

import pytest

import crosswidgets as cw
from crosswidgets.lessons.crossings import Crossing

SPANISH = """el perro - dog
la casa - house
el árbol - tree
la manzana - apple
el invierno - winter
el médico - doctor
el avión - plane
la playa - beach
el hotel - hotel"""


def clues(words):
    return {
        card.entry.word: card.clue for card in cw.Lesson.from_words(words).cards if hasattr(card, "entry")
    }


def test_it_takes_whatever_the_games_take_and_always_gives_the_same_page(tmp_path):
    (tmp_path / "week.txt").write_text(SPANISH, encoding="utf-8")
    sources = SPANISH, SPANISH.splitlines(), cw.read_words(SPANISH), tmp_path / "week.txt"
    assert len({cw.Lesson.from_words(source).to_html() for source in sources}) == 1


def test_no_clue_shows_its_word_and_the_teacher_is_told_of_words_without_one():
    words = [("artery", "Arteries carry blood"), ("sofa", "a seat"), ("couch", "A seat"), ("vein", "")]
    assert clues(words) == {"artery": "___ carry blood", "sofa": "a seat", "couch": "A seat", "vein": ""}
    undefined, shared = cw.Lesson.from_words(words).notes
    assert undefined.endswith("definition: vein.") and "sofa" in shared and "couch" in shared
    assert clues(SPANISH)["el hotel"] == ""


def test_cells_come_last_and_only_where_a_fair_clue_exists():
    cards = cw.Lesson.from_words(SPANISH).cards
    cells = {card.clue: card for card in cards[9:]}
    vet = cells["veterinario"]
    assert {vet.column.word, vet.row.word} == {"el perro", "el médico"}
    for cell in cells.values():
        assert cell.column in cell.columns and cell.row in cell.rows
        assert len({*cell.columns, *cell.rows}) == 2 * len(cell.rows)
    for words in (
        ["blarg", "snoop", "wuzzle", "frimp"],
        ["il cane", "la casa", "il medico", "la mela"],
        ["cat"],
    ):
        assert not any(isinstance(card, Crossing) for card in cw.Lesson.from_words(words).cards)


def test_the_page_grows_in_step_with_the_list():
    def size(count):
        words = [(f"word {100 + number}", f"meaning {100 + number}") for number in range(count)]
        return len(cw.Lesson.from_words(words, language="other").to_html())

    assert size(1) < 60_000 and size(501) - size(1) < 10.5 * (size(51) - size(1))


@pytest.mark.parametrize(
    ("words", "said"),
    [([], "No words"), ("gone.csv", "no file called"), ([f"w{n}" for n in range(1001)], "up to 1,000 words")],
)
def test_a_list_that_will_not_do_is_refused(words, said):
    with pytest.raises(ValueError, match=said):
        cw.Lesson.from_words(words)
