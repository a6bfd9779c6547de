"""The rules of Crosscheck. Where words may go is in test_crosscheck_placing.py."""

import json
import pickle

import pytest

import crosswidgets as cw
from crosswidgets.core.dice import Dice
from crosswidgets.games.crosscheck import rules as laws
from crosswidgets.protocol import asked
from crosswidgets.screens import messages
from crosswidgets.screens.snapshot import snapshot

LANES = "1....a\n......\n......\n2....b"
BOOK = [("canter", "Slower than a gallop"), ("cat", "A pet that purrs"), ("dog", "A pet that barks")]


def table(players=("Ada", "Ben"), position=None, **options):
    return cw.Crosscheck(**options).start(players, chance="manual", position=position)


def roll(game, value):
    seat = game.waiting[0]
    game.play(seat, "throw")
    game.play(cw.CHANCE, "roll", value=value)
    return seat


def ask(game, answer, clue="A clue"):
    seat = roll(game, len(answer))
    game.play(cw.CHANCE, "draw", clue=clue, answer=answer)
    return seat


def earn(game, word):
    seat = ask(game, word)
    game.play(seat, "answer", word=word)
    return seat


def write(game, word, row, col, direction="right"):
    game.play(earn(game, word), "place", row=row, col=col, direction=direction)


def idle(game):
    game.play(roll(game, 1), "skip")


def refused(game, seat, name, **args):
    before = game.state
    with pytest.raises(cw.IllegalMove) as caught:
        game.play(seat, name, **args)
    assert game.state is before
    return caught.value


# Clues.


def test_canter_scores_eleven_even_if_it_is_not_placed():
    game = table(victory="points")
    ask(game, "canter")
    game.play("Ada", "answer", word=" Canter ")
    game.play("Ada", "skip")
    assert game.view().scores == {"Ada": 11, "Ben": 0}
    assert game.waiting == ["Ben"]


def test_an_agreed_hustle_scores_the_same_once_all_agree():
    game = table(["Ada", "Ben", "Cy"], victory="points")
    ask(game, "canter")
    game.play("Ada", "answer", word="hustle")
    assert game.view().card.answer == "CANTER"
    assert refused(game, "Ada", "agree", synonym=True).rule == laws.SYNONYM
    game.play("Cy", "agree", synonym=True)
    assert (game.waiting, game.view().scores["Ada"]) == (["Ben"], 0)
    game.play("Ben", "agree", synonym=True)
    game.play("Ada", "place", row=11, col=14, direction="up")
    assert game.view().scores["Ada"] == 11
    assert "".join(row[14] for row in game.view().grid[6:12]) == "ELTSUH"


@pytest.mark.parametrize(("judge", "synonym"), [("Ben", False), (cw.HOST, False), (cw.HOST, True)])
def test_one_no_ends_the_turn_and_the_host_decides_alone(judge, synonym):
    game = table(["Ada", "Ben", "Cy"])
    ask(game, "canter")
    game.play("Ada", "answer", word="hustle")
    game.play(judge, "agree", synonym=synonym)
    assert (game.waiting, game.view().word) == ((["Ada"], "HUSTLE") if synonym else (["Ben"], ""))


@pytest.mark.parametrize(("word", "placing", "score"), [("hustle", "HUSTLE", 11), ("stroll", "", 0)])
def test_alone_nobody_is_asked_about_a_synonym(word, placing, score):
    game = table(["Ada"])
    ask(game, "canter")
    game.play("Ada", "answer", word=word)
    assert (game.waiting, game.view().word, game.view().scores["Ada"]) == (["Ada"], placing, score)
    assert "CANTER" in game.view().history[-1].text


@pytest.mark.parametrize("word", ["hustle", "stroll"])
@pytest.mark.parametrize("synonym", [True, False])
def test_the_host_overrules_the_referee_either_way(word, synonym):
    game = table(["Ada"])
    ask(game, "canter")
    game.play("Ada", "answer", word=word)
    game.play(cw.HOST, "agree", synonym=synonym)
    view = game.view()
    assert (view.phase, view.turns, view.scores["Ada"]) == (("place", 0, 11) if synonym else ("throw", 1, 0))


def test_the_host_overrules_a_no_until_the_next_throw():
    game = table()
    ask(game, "canter")
    game.play("Ada", "answer", word="stroll")
    game.play("Ben", "agree", synonym=False)
    refused(game, "Ben", "agree", synonym=True)
    game.play(cw.HOST, "agree", synonym=True)
    assert (game.waiting, game.view().word, game.view().scores["Ada"]) == (["Ada"], "STROLL", 11)
    refused(game, cw.HOST, "agree", synonym=True)
    game.undo()
    game.play("Ben", "throw")
    refused(game, cw.HOST, "agree", synonym=True)


@pytest.mark.parametrize("word", ["trot", "galloping", "can er", "c4nter", ""])
def test_an_answer_of_the_wrong_shape_costs_nothing(word):
    game = table()
    ask(game, "canter")
    assert refused(game, "Ada", "answer", word=word).rule == laws.LENGTH


def test_a_pass_shows_the_answer_until_the_next_throw():
    game = table()
    ask(game, "canter")
    game.play("Ada", "pass_clue")
    assert game.view().card.answer == "CANTER"
    roll(game, 6)
    assert game.view().card is None


def test_a_manual_draw_is_checked():
    game = table()
    roll(game, 6)
    assert refused(game, cw.CHANCE, "draw", clue="A pet", answer="cat").rule == laws.CLUE
    assert refused(game, cw.CHANCE, "draw", clue=" ", answer="canter").rule == laws.CLUE
    refused(game, cw.CHANCE, "roll", value=3)


def test_every_clue_is_asked_before_one_comes_round_again():
    game = cw.Crosscheck("time", book=BOOK).start(1, seed=3)
    while len(game.state.cards) < 3 * len(BOOK):
        game.play("Player 1", "throw")
        game.play("Player 1", "pass_clue" if game.view().phase == "answer" else "skip")
    answers, size = [card.answer for card in game.state.cards], len(BOOK)
    assert [len({*answers[n * size : (n + 1) * size]}) for n in range(3)] == [size] * 3


def test_a_missing_length_is_rolled_again_or_filled():
    position = {"rolls": [9, 6]}
    game = cw.Crosscheck(book=BOOK).start(["Ada"], position=position)
    game.play("Ada", "throw")
    assert game.view().card.clue == "Slower than a gallop"
    assert "rolls again" in game.view().history[2].text
    filled = cw.Crosscheck(book=BOOK, fill="children").start(["Ada"], position=position)
    filled.play("Ada", "throw")
    assert filled.view().card.length == 9
    ask(table(book=BOOK), "crossword")


def test_set_up_notes_name_what_cannot_be_used():
    extra = [("ice cream", "Cold"), ("ox", "Beast"), ("H2O", "Water"), ("river", ""), ("café", "For coffee")]
    notes = "\n".join(cw.Crosscheck(book=BOOK + extra).setup_notes())
    for told in ("3 letters: ox", "only: H2O", "definition: river", "fill the missing lengths"):
        assert told in notes
    assert "5, 7, 9 or 10 letters" in notes
    assert cw.Crosscheck().setup_notes() == cw.Crosscheck(book="children").setup_notes() == []
    with pytest.raises(ValueError, match=r"no usable clue.*definition: cat and dog"):
        cw.Crosscheck(book=["cat", "dog"])


def test_a_definition_does_not_give_its_word_away():
    rules = cw.Crosscheck(book=[("cell", "Cells make up tissue; a cell is no cellar")])
    game = rules.start(["Ada"], position={"rolls": [4]})
    game.play("Ada", "throw")
    assert game.view().card.clue == "___s make up tissue; a ___ is no cellar"


def test_an_accented_letter_takes_one_square():
    game = table(board=LANES)
    ask(game, "café")
    game.play("Ada", "answer", word="cafe\N{COMBINING ACUTE ACCENT}")
    game.play("Ada", "place", row=0, col=0, direction="right")
    assert game.view().grid[0] == "CAFÉ.a"


# Blocks and free letters.


def test_a_block_scores_one_and_stays():
    game = table(board=LANES)
    roll(game, 1)
    for row, col in [(0, 0), (0, 5), (-1, 2), (9, 9)]:
        assert refused(game, "Ada", "block", row=row, col=col).rule == laws.FAIR_BLOCK
    game.play("Ada", "block", row=3, col=2)
    assert game.view().scores["Ada"] == 1
    earn(game, "cat")
    assert refused(game, "Ben", "place", row=3, col=0, direction="right").rule == laws.PLACE


def test_a_block_never_closes_the_last_way_home():
    game = table(board="1..#.a\n......\n...#..\n2..#.b")
    roll(game, 1)
    offered = {(choice["row"], choice["col"]) for choice in game.prompts("Ada")[0].choices}
    grid = game.view().grid
    empty = {(row, col) for row in range(4) for col in range(6) if grid[row][col] == "."}
    assert empty - offered == {(1, 2), (1, 3), (1, 4)}
    assert "last way home" in str(refused(game, "Ada", "block", row=1, col=3))


def test_a_free_letter_scores_two_must_make_words_and_is_no_opening():
    game = table(board=LANES)
    write(game, "cat", 0, 0)
    roll(game, 2)
    assert refused(game, "Ben", "letter", row=2, col=4, letter="a").rule == laws.FREE_LETTER
    assert refused(game, "Ben", "letter", row=0, col=3, letter="st").rule == laws.FREE_LETTER
    assert "CATX" in str(refused(game, "Ben", "letter", row=0, col=3, letter="x"))
    game.play("Ben", "letter", row=0, col=3, letter="s")
    assert game.view().scores == {"Ada": 8, "Ben": 2}
    assert list(game.view().first_words) == ["Ada"]


def test_with_no_letter_on_the_board_a_two_can_only_be_skipped():
    game = table()
    roll(game, 2)
    assert [prompt.move for prompt in game.prompts("Ada")] == ["skip"]
    game.play("Ada", "skip")
    assert game.view().scores["Ada"] == 0


# Bars and chains.


def test_a_first_word_begins_on_its_own_bar_and_keeps_off_unopened_ones():
    game = table(board=LANES)
    earn(game, "star")
    assert refused(game, "Ada", "place", row=0, col=3, direction="left").rule == laws.FIRST_WORD
    assert refused(game, "Ada", "place", row=0, col=0, direction="down").rule == laws.OWN_BAR
    alone = table(["Ada"], board=LANES)
    write(alone, "star", 0, 0, "down")
    write(alone, "dog", 2, 3)
    assert alone.view().grid == ("S....a", "T.....", "A..DOG", "R....b")


@pytest.mark.parametrize(
    ("homes", "sides"), [(None, (1, 3)), ([4, 2], (4, 2)), ({"Ben": 1, "Ada": 2}, (2, 1)), ("2, 3", (2, 3))]
)
def test_players_choose_their_homes(homes, sides, tmp_path):
    table(homes=homes).save(tmp_path / "game.json")
    assert cw.load(tmp_path / "game.json").view().sides == sides


@pytest.mark.parametrize(
    "homes", [[1, 1], [1, 5], [1], [1, 2, 3], {"Ada": 1, "Cy": 2}, "north", 3, [True, 2]]
)
def test_bad_homes_are_refused(homes):
    with pytest.raises(ValueError, match="home"):
        table(homes=homes)


def test_a_chain_wins_the_home_base_game_which_has_no_points():
    game = table(board=LANES)
    write(game, "canter", 0, 0)
    assert game.outcome == cw.Outcome("home", ["Ada"])
    assert "point" not in " ".join(event.text for event in game.view().history)


def test_a_letter_on_the_home_is_no_chain_until_it_is_joined_and_an_opponent_may_join_it():
    game = table(board=LANES, victory="points", points=500)
    write(game, "car", 0, 0)
    write(game, "dog", 3, 0)
    write(game, "tea", 0, 5, "down")
    assert game.view().first_home is None
    write(game, "carpet", 0, 0)
    assert (game.view().first_home, game.view().scores) == ("Ada", {"Ada": 116, "Ben": 19})
    idle(game)
    write(game, "dogmas", 3, 0)
    assert game.view().scores == {"Ada": 116, "Ben": 30}
    assert game.outcome is None


def test_the_mover_wins_a_tie():
    words = [("Ada", "cat", 0, 0, "right"), ("Ben", "bat", 2, 0, "right"), (None, "tot", 0, 2, "down")]
    laid = [dict(zip(("seat", "word", "row", "col", "direction"), word, strict=True)) for word in words]
    for mover in ("Ada", "Ben"):
        game = table(board="1.....\n....ab\n2.....", position={"words": laid, "turn": mover})
        write(game, "open", 1, 2)
        assert game.outcome.winners == [mover]


# Endings.


def test_a_points_game_ends_at_once_at_the_limit():
    game = table(victory="points", points=11)
    earn(game, "canter")
    assert game.outcome == cw.Outcome("points", ["Ada"], {"Ada": 11, "Ben": 0})


def test_a_timed_game_ends_at_time_up_and_ties_are_shared():
    game = table(victory="time", minutes=20)
    assert game.rules.clock(game.state).seconds == 1200
    ask(game, "canter")
    game.play(cw.HOST, "time_up")
    assert game.outcome == cw.Outcome("time_up", ["Ada", "Ben"], {"Ada": 0, "Ben": 0})
    assert game.rules.results_table(game.view())[1] == ("Ada", "A clue", "CANTER", "", "unfinished")
    refused(table(), cw.HOST, "time_up")


def test_the_round_can_be_finished():
    game = table(victory="time", finish_round=True)
    earn(game, "cat")
    game.play(cw.HOST, "time_up")
    game.play("Ada", "skip")
    assert (game.outcome, game.time_left) == (None, None)
    earn(game, "canter")
    game.play("Ben", "skip")
    assert (game.outcome.reason, game.outcome.winners) == ("time_up", ["Ben"])


@pytest.mark.parametrize("first", ["Ada", "Ben", "Cy"])
@pytest.mark.parametrize(("before_time", "in_all"), [(0, 0), (1, 3), (2, 3), (3, 3), (4, 6)])
def test_all_have_as_many_turns_whoever_threw_first(first, before_time, in_all, tmp_path):
    game = table(["Ada", "Ben", "Cy"], {"turn": first}, victory="time", finish_round=True)
    for _ in range(before_time):
        idle(game)
    game.play(cw.HOST, "time_up")
    for _ in range(in_all - before_time):
        assert not game.outcome
        idle(game)
    game.save(tmp_path / "game.json")
    assert game.outcome.reason == cw.load(tmp_path / "game.json").outcome.reason == "time_up"


@pytest.mark.parametrize(("victory", "reason"), [("home", "stalemate"), ("points", None)])
def test_a_board_that_takes_nothing_more_stalls_only_the_race(victory, reason):
    game = table(["Ada"], board="1...a", victory=victory, book=BOOK)
    write(game, "qqq", 0, 0)
    assert (game.outcome and game.outcome.reason) == reason


# Maps and positions.


@pytest.mark.parametrize(
    ("board", "told"),
    [
        ("1..a\n..x.", "'x' at line 2, column 3"),
        ("\n1\t.a", "line 2, column 2"),
        ("....\n.1..", "line 2, column 2.*no Home Base"),
        ("1.#a", "line 1, column 1.*cut off"),
        ("1" + "." * 50 + "a", "too large at line 1, column 46"),
        ("....", "practice board"),
        (" ## ", "no open square"),
        (7, "text map"),
    ],
)
def test_a_bad_map_is_refused(board, told):
    with pytest.raises(ValueError, match=told):
        cw.Crosscheck(board=board)


CAT = {"seat": "Ada", "word": "cat", "row": 0, "col": 0, "direction": "right"}


@pytest.mark.parametrize(
    ("position", "told"),
    [
        ({"word": []}, "Did you mean 'words'"),
        ({"words": "cat"}, "must be a list"),
        ({"words": [{"word": "cat"}]}, "reads like"),
        ({"words": [CAT | {"direction": {}}]}, "reads like"),
        ({"words": [CAT | {"word": "c4t"}]}, "cannot be laid"),
        ({"words": [CAT | {"row": 1}]}, "CAT cannot start at row 1, column 0.*own Start Bar"),
        ({"words": [CAT, CAT | {"row": 1}]}, "CC, AA and TT are not words"),
        ({"words": [CAT | {"seat": "Cy"}]}, "not playing"),
        ({"words": [CAT | {"word": "canter"}]}, "Ada would have won already"),
        ({"blocks": [[0, 0]]}, "cannot be a block at row 0, column 0"),
        ({"scores": {"Ada": -1}}, "never lost"),
        ({"rolls": [11]}, "from 1 to 10"),
        ({"clues": [{"clue": "Beast", "answer": "ox"}]}, "at least 3 letters"),
        ({"turn": "Cy"}, "not playing"),
    ],
)
def test_an_impossible_position_is_explained(position, told):
    with pytest.raises(ValueError, match=told):
        table(board=LANES, position=position)


def test_a_position_fixes_what_comes_next_and_survives_a_save(tmp_path):
    position = {"words": [CAT], "blocks": [[1, 4]], "scores": {"Ben": 7}, "turn": "Ben", "rolls": [3]}
    position["clues"] = [{"clue": "It moos", "answer": "cow"}]
    game = cw.Crosscheck("points", board=LANES).start(["Ada", "Ben"], position=position)
    game.play("Ben", "throw")
    game.play("Ben", "answer", word="cow")
    game.save(tmp_path / "game.json")
    view = cw.load(tmp_path / "game.json").view()
    assert (view.grid[:2], view.scores, view.word) == (("CAT..a", "....#."), {"Ada": 0, "Ben": 15}, "COW")


# Secrets.


def all_that_is_shown(game):
    shown = []
    for seat in (None, *game.players):
        sent = json.dumps(snapshot(game, seat, host=True)).replace(game._session.epoch, "")
        shown += [dict(game.view(seat)), sent, seat and game.prompts(seat)]
    error = refused(game, "Ada", "answer", word="trot")
    return [*shown, str(error), error.detail, repr(game), game.suggest("Ada")]


def test_twin_games_with_different_answers_look_the_same_until_it_is_shown():
    twins = []
    for answer, later in [("canter", 3), ("zzzzzz", 9)]:
        position = {"rolls": [6, later], "clues": [{"clue": "Slower than a gallop", "answer": answer}]}
        twins.append(cw.Crosscheck(book=BOOK).start(["Ada", "Ben"], seed=1, position=position))
        twins[-1].play("Ada", "throw")
    assert all_that_is_shown(twins[0]) == all_that_is_shown(twins[1])
    assert "canter" not in json.dumps(snapshot(twins[0], "Ada", host=True)).lower()
    assert snapshot(twins[0], everything=True)["secrets"]["answer"] == "CANTER"
    for game in twins:
        game.play("Ada", "pass_clue")
    assert twins[0].view() != twins[1].view()


# Bots and house rules.


def bot_move(game, skill=1.0, seed=0):
    seat = game.waiting[0]
    return game.rules.smart_bot(skill)(game.view(seat), game.prompts(seat), Dice(seed))


@pytest.mark.parametrize(("skill", "fewest", "most"), [(0, 0, 0), (0.5, 80, 120), (1, 200, 200)])
def test_a_bot_recalls_answers_as_often_as_its_skill_says(skill, fewest, most):
    game = table(book=BOOK)
    ask(game, "canter", "Slower than a gallop")
    moves = [bot_move(game, skill, seed) for seed in range(200)]
    assert fewest <= moves.count(cw.Move("answer", {"word": "canter"})) <= most


def test_a_bot_cannot_answer_a_clue_that_it_has_never_read():
    game = table(book=BOOK)
    ask(game, "canter", "A teacher's own clue")
    assert bot_move(game).name == "pass_clue"
    with pytest.raises(ValueError, match="from 0 to 1"):
        game.rules.smart_bot(75)


@pytest.mark.parametrize(("word", "agreed"), [("large", True), ("spoon", False), ("zzzzz", False)])
def test_a_bot_judges_a_synonym(word, agreed):
    game = table()
    ask(game, "giant")
    game.play("Ada", "answer", word=word)
    assert bot_move(game) == cw.Move("agree", {"synonym": agreed})


def test_a_bot_finishes_with_a_free_letter_and_blocks_a_rival_who_could():
    position = {"words": [CAT | {"word": "horse"}]}
    game = table(board=LANES, position=position)
    roll(game, 2)
    move = bot_move(game)
    game.play("Ada", move.name, **move.args)
    assert game.outcome.winners == ["Ada"]
    game = table(board="1.....a\n.......\n.......\n2.....b", position=position | {"turn": "Ben"})
    roll(game, 1)
    assert bot_move(game) == cw.Move("block", {"row": 0, "col": 5})


@pytest.mark.parametrize("players", [1, 2, 4])
def test_smart_bots_get_home(players):
    game = cw.Crosscheck().start(players, seed=2, bots="smart")
    assert game.outcome.reason == "home"
    assert pickle.loads(pickle.dumps(game.rules.smart_bot(0.3))).skill == 0.3


def test_a_house_rule_narrows_the_placements():
    class Forwards(cw.Crosscheck):
        @cw.move
        def place(self, state, seat, row, col, direction):
            cw.require(direction in ("right", "down"), "Words read forwards.")
            return super().place(state, seat, row, col, direction)

    game = Forwards(board=LANES).start(["Ada"], chance="manual")
    earn(game, "cat")
    assert {choice["direction"] for choice in game.prompts("Ada")[0].choices} == {"right", "down"}


def test_the_host_can_overrule_on_the_board_when_the_referee_passes_no_placement():
    game = table(board="1..a\n2..b")
    write(game, "cat", 0, 0)
    earn(game, "dog")
    assert [prompt.move for prompt in game.prompts("Ben")] == ["skip"]
    offer = next(prompt for prompt in snapshot(game, "Ben")["prompts"] if prompt["move"] == "place")
    assert offer["choices"] == []
    click = {"prompt": offer["id"], "args": {"row": 1, "col": 0, "direction": "right"}, "overrule": True}
    with pytest.raises(cw.IllegalMove, match="CD"):
        messages.play(game, asked.Move(**click), seats=["Ben"])
    messages.play(game, asked.Move(**click))
    assert game.view().grid[1].startswith("DOG")
