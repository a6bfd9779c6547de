import csv
import io

import pytest

import crosswidgets as cw
from crosswidgets.games.crossclues.rules import GRIDS
from crosswidgets.play.results import details, results_of
from crosswidgets.screens.snapshot import snapshot
from crosswidgets.words.export import to_csv

CELLS = list(GRIDS["express"].cells)


def table(players=("Ada", "Ben"), pile=CELLS, **options):
    game = cw.CrossClues(size="express", **options).start(players, chance="manual")
    game.play(cw.CHANCE, "deal", columns=["bear", "mouse", "car"], rows=["doctor", "teach", "run"], pile=pile)
    return game


def refusal(game, seat, name, **args):
    before = game.state
    with pytest.raises(cw.IllegalMove) as refused:
        game.play(seat, name, **args)
    assert game.state is before
    return refused.value


def play_out(game, right):
    """Play every card, guessing the first `right` of them."""
    while not game.outcome:
        giver = game.waiting[0]
        card = game.view(giver).hand[0]
        game.play(giver, "clue", card=card, word=None)
        cells = [choice["cell"] for choice in game.prompts(game.waiting[0])[0].choices]
        wrong = [cell for cell in cells if cell != card]
        # The misses come first, since the last empty cell cannot be missed.
        missing = len(game.view().clues) < len(game.view().columns) ** 2 - right
        game.play(game.waiting[0], "guess", cell=wrong[0] if missing else card)


@pytest.mark.parametrize(
    ("count", "hands"),
    [
        (2, [("A1", "C1"), ("B1", "A2")]),
        (3, [("A1", "A2"), ("B1", "B2"), ("C1", "C2")]),
        (4, [("A1",), ("B1",), ("C1",), ("A2",)]),
        (10, [(cell,) for cell in CELLS] + [()]),
    ],
)
def test_cards_are_dealt_one_at_a_time(count, hands):
    game = table(count)
    assert [game.view(seat).hand for seat in game.players] == hands
    assert game.view().hand == ()


def test_a_seat_with_no_card_only_guesses():
    game = table(10)
    assert refusal(game, "Player 10", "clue", card="A1", word="vet").rule.id == "hands"
    game.play("Player 1", "clue", card="A1", word="vet")
    game.play("Player 10", "guess", cell="A1")
    assert game.view().score == 1


def test_right_and_wrong_guesses_both_refill():
    game = table()
    game.play("Ada", "clue", card="A1", word=" vet ")
    game.play("Ben", "guess", cell="a1")
    assert (game.view().filled, game.view("Ada").hand) == (("A1",), ("C1", "B2"))
    game.play("Ada", "clue", card="C1", word="ambulance")
    game.play("Ben", "guess", cell="B1")  # Ben's own card: legal, since a refusal would leak.
    assert (game.view().score, game.view("Ada").hand) == (1, ("B2", "C2"))
    assert game.view("Ben").clues[-1].card is None
    assert game.view("Ada").clues[-1].card == "C1"
    game.play("Ben", "clue", card="B1", word="lab")
    game.play("Ada", "guess", cell="C1")  # Put aside, and still a legal guess.
    assert game.view().score == 1


def test_moves_at_the_wrong_time_cite_their_rule():
    game = table()
    assert refusal(game, "Ben", "guess", cell="A1").rule.id == "guess"
    not_held = refusal(game, "Ada", "clue", card="B1", word="vet")
    assert "A1" in not_held.detail and "A1" not in str(not_held)
    game.play("Ada", "clue", card="A1", word="vet")
    assert refusal(game, "Ben", "clue", card="B1", word="lab").rule.id == "one-at-a-time"
    assert refusal(game, "Ada", "guess", cell="A1").rule.id == "guess"
    assert refusal(game, "Ben", "guess", cell="D1").rule.id == "open-cell"
    game.play("Ben", "guess", cell="A1")
    game.play("Ben", "clue", card="B1", word="lab")
    assert refusal(game, "Ada", "guess", cell="A1").rule.id == "open-cell"


@pytest.mark.parametrize("word", ["two words", "no\u00a0break", "B2", "b-2", "2B", "Ｂ２", "", "x" * 60])
def test_phrases_and_coordinates_cannot_be_overruled(word):
    assert refusal(table(), "Ada", "clue", card="A1", word=word, overrule=True).rule.id == "one-word"


@pytest.mark.parametrize(
    ("word", "doubtful"),
    [("BEAR", False), ("bears", False), ("mice", False), ("ran", False), ("teacher", True)],
)
def test_the_referee_knows_roots_and_can_be_overruled(word, doubtful):
    game = table()
    refused = refusal(game, "Ada", "clue", card="A1", word=word)
    assert (refused.rule.id, refused.doubtful) == ("same-root", doubtful)
    game.play("Ada", "clue", card="A1", word=word, overrule=True)
    assert "overruled" in game.view().history[-1].text
    table(referee=False).play("Ada", "clue", card="A1", word=word)


@pytest.mark.parametrize("word", ["carpet", "ear", "NASA", "Paris", "high-tech"])
def test_names_acronyms_and_lookalikes_are_legal(word):
    game = table()
    game.play("Ada", "clue", card="A1", word=word)
    assert game.view().pending.word == word


def test_a_missed_clue_is_used_up_in_every_form():
    game = table()
    game.play("Ada", "clue", card="A1", word="vet")
    game.play("Ben", "guess", cell="C3")
    assert refusal(game, "Ben", "clue", card="B1", word="Vets").rule.id == "no-reuse"


@pytest.mark.parametrize(
    ("size", "scores"),
    [
        ("express", (3, 4, 5, 6, 7, 8)),
        ("classic", (7, 8, 11, 12, 14, 15)),
        ("expert", (11, 12, 16, 17, 22, 23)),
    ],
)
def test_the_score_table(size, scores):
    for score, rating in zip(
        scores, ["failed", "average", "average", "good", "good", "awesome"], strict=True
    ):
        game = cw.CrossClues(size=size).start(4, seed=score)
        play_out(game, score)
        assert (game.view().score, game.view().rating, game.outcome.reason) == (score, rating, "cards_out")
        assert game.outcome.winners == (() if rating == "failed" else game.players)
        assert "perfect" not in snapshot(game)["caption"]


def test_only_a_full_grid_is_perfect():
    game = table()
    play_out(game, 9)
    assert "perfect" in snapshot(game)["caption"]


@pytest.mark.parametrize(("size", "seconds"), [("express", 300), ("classic", 300), ("expert", 600)])
def test_the_clock_starts_when_the_table_is_ready(size, seconds, monkeypatch):
    time = [0.0]
    monkeypatch.setattr("crosswidgets.play.clock.now", lambda: time[0])
    game = cw.CrossClues(size=size, timer=True).start(["Ada", "Ben"], seed=1)
    card = game.view("Ada").hand[0]
    assert (game.waiting, game.time_left) == ([cw.HOST], None)
    assert refusal(game, "Ada", "clue", card=card, word=None).rule.id == "clock"
    game.play(cw.HOST, "ready")
    time[0] = seconds - 1
    game.play("Ada", "clue", card=card, word=None)
    time[0] = seconds
    assert refusal_after_time(game, card).rule.id == "game-over"
    assert (game.outcome.reason, game.view().score) == ("time_up", 0)


def refusal_after_time(game, card):
    with pytest.raises(cw.IllegalMove) as refused:
        game.play("Ben", "guess", cell=card)
    return refused.value


def test_an_untimed_game_has_no_time_up():
    assert refusal(table(), cw.HOST, "time_up").rule.id == "clock"


def test_a_deal_is_checked():
    game = cw.CrossClues(size="express").start(2, chance="manual")
    deal = {"columns": ["a", "b", "c"], "rows": ["d", "e", "f"], "pile": CELLS}
    assert refusal(game, cw.CHANCE, "deal", **deal | {"rows": ["d", "e", "A"]}).rule.id == "grid"
    assert refusal(game, cw.CHANCE, "deal", **deal | {"pile": ["A1", *CELLS[:-1]]}).rule.id == "hands"


def test_too_few_words_says_how_many_are_needed():
    with pytest.raises(ValueError, match=r"needs 8 words, and the list has 6\. Add 2 more"):
        cw.CrossClues(words=["one", "two", "three", "four", "five", "six"])


def test_a_position_fixes_part_of_the_deal():
    position = {"columns": ["bear", "sun", "sea"], "pile": ["b2"], "filled": ["A1", "C3"]}
    game = cw.CrossClues(size="express").start(["Ada", "Ben"], position=position)
    assert (game.view().columns, game.view("Ada").hand[0], game.view().score) == (
        ("bear", "sun", "sea"),
        "B2",
        2,
    )
    play_out(game, 9)
    assert game.view().score == 9


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ({"colums": []}, "Did you mean 'columns'"),
        ({"rows": ["a"]}, "needs 3 words"),
        ({"pile": ["A1"], "filled": ["A1"]}, "repeats A1"),
        ({"pile": ["E5"]}, "has no E5"),
        ({"filled": CELLS}, "nothing left"),
    ],
)
def test_an_impossible_position_is_explained(position, why):
    with pytest.raises(ValueError, match=why):
        cw.CrossClues(size="express").start(2, position=position)


def test_twin_games_look_alike_to_those_who_cannot_tell_them_apart():
    swapped = ["C3", *CELLS[1:-1], "A1"]
    twins = table(), table(pile=swapped)
    for game in twins:
        game._session.epoch = "same"
        game.play("Ada", "clue", card=game.view("Ada").hand[0], word="vet")
        game.play("Ben", "guess", cell="B3")
    for viewer in (None, "Ben"):
        assert snapshot(twins[0], viewer, host=True) == snapshot(twins[1], viewer, host=True)
    assert snapshot(twins[0], "Ada") != snapshot(twins[1], "Ada")


def test_the_results_list_each_miss_and_hold_no_formula():
    game = table(referee=False)
    game.play("Ada", "clue", card="A1", word="=1+1")
    game.play("Ben", "guess", cell="B2")
    game.end()
    rows = list(csv.reader(io.StringIO(to_csv(details(results_of(game._session))).decode("utf-8-sig"))))
    assert rows[1][1:] == ["Ada", "missed", "bear + doctor", "A1", "mouse + teach", "B2"]
    assert rows[1][0].endswith("=1+1") and not rows[1][0].startswith("=")


def test_bots_take_turns_with_a_person():
    game = cw.CrossClues().start(["Ada", "Ben", "Cy"], seed=1, bots={"Ben": "random", "Cy": "random"})
    assert game.step == 0
    game.play("Ada", "clue", card=game.view("Ada").hand[0], word=None)
    assert (game.step, game.view().pending.giver) == (3, "Ben")  # A bot guessed; now Ada may guess.
    game.undo()
    assert game.step == 0


def test_a_bot_says_at_once_that_it_does_not_know_a_clue_but_keeps_its_own_card_secret():
    game = cw.CrossClues().start(["Ada", "Ben"], seed=1, bots={"Ben": "smart"})
    game.play("Ada", "clue", card=game.view("Ada").hand[0], word="zxqvv")

    def reasons():
        return {line["step"]: line["why"] for line in snapshot(game)["log"] if line["why"]}

    assert game.step == 3 and list(reasons()) == [2] and "ZXQVV" in reasons()[2]
    game.play("Ada", "guess", cell=game.state.pending.card)
    assert list(reasons()) == [2, 3]
