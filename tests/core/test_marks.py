"""What a class can declare on its moves and its game, tried on a team game of its own."""

from typing import Literal, NamedTuple

import pytest

import crosswidgets as cw
from crosswidgets.core.rules import ENDED
from crosswidgets.games.crosstalk.rules import VOID
from crosswidgets.protocol import asked
from crosswidgets.screens import messages
from crosswidgets.screens.snapshot import snapshot

from ..examples import Nim

FOUR = ["Ada", "Ben", "Cy", "Dee"]


class Rope(NamedTuple):
    players: tuple[str, ...]
    luck: int | None = None
    knot: int = 0
    turn: int = 0
    shown: bool = False
    cheers: int = 0


def side_of(state, seat):
    return ("red", "blue")[state.players.index(seat) % 2]


class Tug(cw.Rules):
    """Red and Blue pull by turns. A hidden card says how far the knot must go."""

    team_play = cw.Sides(("red", "blue"), side_of)

    def setup(self, players):
        return Rope(players)

    def waiting(self, state):
        return [state.players[state.turn % len(state.players)]] if state.luck else [cw.CHANCE]

    @cw.move(by=cw.CHANCE)
    def hide(self, state, seat, luck: Literal[4, 5]):
        return state._replace(luck=luck)

    def strengths(self, state, seat):
        return {"strength": range(1, 4)}

    def knot_after(self, state, seat, strength):
        return state.knot + (strength if side_of(state, seat) == "red" else -strength)

    @cw.move(public=True, choices=strengths, exact=True, preview=knot_after, curtain=True, explains=True)
    def pull(self, state, seat, strength: int):
        return state._replace(knot=self.knot_after(state, seat, strength), turn=state.turn + 1)

    def face_down(self, state, seat):
        cw.require(not state.shown, "The card is turned over only once.")
        return True

    @cw.move(when=face_down, reveals="the hidden card")
    def turn_over(self, state, seat):
        return state._replace(shown=True)

    @cw.move(optional=True, when=lambda self, state, seat: seat not in self.waiting(state))
    def cheer(self, state, seat):
        return state._replace(cheers=state.cheers + 1)

    def view(self, state, seat):
        return {"knot": state.knot, "luck": state.luck if state.shown else None}

    def outcome(self, state):
        if state.luck and abs(state.knot) >= state.luck:
            side = "red" if state.knot > 0 else "blue"
            return cw.Outcome("over_the_line", [s for s in state.players if side_of(state, s) == side])
        return None

    def paper_kit(self, order):
        return [cw.paper.Section("Cards", "Cut them out.", [cw.paper.card(30, 40, luck) for luck in (4, 5)])]


def offered(game, seat):
    return {prompt.move: prompt for prompt in game.prompts(seat)}


def pulling(strength):
    return lambda view, prompts, rng: cw.Move("pull", {"strength": strength}, why="Heave!")


def test_a_team_game_seats_bots_and_counts_wins_by_side():
    results = cw.simulate(Tug(), 4, games=20, bots={"red": pulling(1), "blue": pulling(3)})
    assert (results.wins("blue").value, results.wins("red").value) == (1, 0)
    assert "blue wins" in repr(results)


def test_an_undo_warns_of_what_a_move_revealed():
    game = Tug().start(FOUR)
    for name, args, warned in ("pull", {"strength": 1}, False), ("turn_over", {}, True):
        game.play("Ada", name, **args)
        snapshot(game)
        game.undo()
        notices = " ".join(notice["text"] for notice in snapshot(game, host=True)["notices"])
        assert ("Everyone has seen the hidden card." in notices) == warned


def test_marks_say_who_has_a_move_and_why_not():
    game = Tug().start(FOUR, chance="manual")
    assert list(offered(game, cw.CHANCE)) == ["hide"]
    game.play(cw.CHANCE, "hide", luck=4)
    assert list(offered(game, "Ada")) == ["pull", "turn_over"]
    assert offered(game, "Ben")["cheer"].optional
    game.play("Ben", "cheer")
    game.play("Ada", "turn_over")
    with pytest.raises(cw.IllegalMove, match="only once"):
        game.play("Ada", "turn_over")
    with pytest.raises(cw.IllegalMove, match=r"Ada cannot cheer now\. They can pull\."):
        game.play("Ada", "cheer")


def test_a_board_gets_the_curtain_the_preview_and_a_bots_reason():
    game = Tug().start(FOUR, bots={"Ada": pulling(2)})
    shown = snapshot(game, host=True)
    assert shown["curtained"] == ["Ben"] and shown["log"][-1]["why"] == "Heave!"
    prompt = snapshot(game, "Ben")["prompts"][0]
    assert messages.check(game, asked.Check(prompt=prompt["id"], args={"strength": 3}))["preview"] == -1


def test_a_house_rule_inherits_marks_and_has_its_choices_tried():
    class Gentle(Tug):
        def pull(self, state, seat, strength):
            cw.require(strength != 2, "Nobody pulls two.")
            return super().pull(state, seat, strength)

        def strengths(self, state, seat):
            return [{"strength": strength} for strength in range(1, 5)]

    game = Gentle().start(FOUR)
    assert [choice["strength"] for choice in offered(game, "Ada")["pull"].choices] == [1, 3, 4]
    assert snapshot(game, host=True)["curtained"] == ["Ada"]


def test_a_games_own_allowed_does_not_lift_the_marks():
    class Careless(Tug):
        def allowed(self, state, seat):
            return ["hide"] if seat == cw.CHANCE else ["hide", "pull"]

    assert list(offered(Careless().start(FOUR), "Ada")) == ["pull"]


def test_a_written_game_supplies_its_paper_kit():
    assert "Cut them out." in Tug().kit(4).html


def test_everyday_names_are_free_for_options_and_moves():
    names = ["sides", "moves", "language", "board", "teams", "paper", "panel", "prompt", "judge", "optional"]
    options = type("Options", (Nim,), {"__annotations__": dict.fromkeys(names, int)})
    assert options(**dict.fromkeys(names, 6)).start(2).view().sides == 6
    moves = type("Moves", (Nim,), {name: cw.move(lambda self, state, seat: state) for name in names})
    assert list(offered(moves().start(FOUR), "Ada")) == ["take", *names]


@pytest.mark.parametrize(
    ("marks", "advice"),
    [
        ({"choises": list}, "Did you mean 'choices'"),
        ({"choices": [1, 2]}, "takes a function"),
        ({"optional": len}, "add when="),
        ({"by": "Ada"}, "use when="),
        ({"bots": "first"}, '"last" or "in turn"'),
    ],
)
def test_a_wrong_mark_says_what_to_write(marks, advice):
    with pytest.raises(TypeError, match=advice):
        cw.move(**marks)


def test_choices_for_a_misspelt_argument_are_an_error():
    class Misspelt(Tug):
        def strengths(self, state, seat):
            return {"strenght": [1]}

    with pytest.raises(TypeError, match="Did you mean 'strength'"):
        Misspelt().start(FOUR).prompts("Ada")


@pytest.mark.parametrize(
    ("rules", "name", "who", "rule"),
    [
        (Tug(), "hide", "chance", "hide"),
        (Tug(), "end", "the host", ENDED.id),
        (cw.CrossTalk(), "void_round", "the host", VOID.id),
    ],
)
def test_a_player_is_told_whose_move_it_is_under_its_own_rule(rules, name, who, rule):
    game = rules.start(4, seed=1)
    with pytest.raises(cw.IllegalMove) as refusal:
        game.play(game.waiting[0], name)
    assert (str(refusal.value), refusal.value.rule.id) == (f"Only {who} can do that.", rule)
