"""A Crosscurrent game with a known deal, and short ways to play it."""

import crosswidgets as cw
from crosswidgets.games.crosscurrent.rules import roles_for

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
A, M = "alliance", "mole"


def staged(count=7, rules=None, seed=0, **position):
    """By default Ada is Captain, the last seat is the Mastermind, and the Moles sit just before."""
    position = {"roles": list(roles_for(count)), "captain": "Ada", **position}
    return (rules or cw.Crosscurrent()).start(NAMES[:count], seed=seed, position=position)


def table(game):
    return game.view().table


def choices(game, seat=None):
    return [value for choice in game.prompts(seat or game.waiting[0])[0].choices for value in choice.values()]


def vote(game, partner=None, ayes=99):
    """Nominate, by default the first who can be, and have the first `ayes` voters approve."""
    game.play(table(game).captain, "nominate", partner=partner or choices(game)[0])
    for place, seat in enumerate(game.waiting):
        game.play(seat, "vote", approve=place < ayes)


def reject(game):
    vote(game, ayes=0)


def hand_on(game, partner=None):
    """Elect a pair, and discard the Captain's first plan."""
    vote(game, partner)
    game.play(game.waiting[0], "discard", plan=choices(game)[0])


def pass_plan(game, plan, partner=None):
    hand_on(game, partner)
    game.play(game.waiting[0], "pass_plan", plan=plan)


def table_hand(game, partner=None, agree=True):
    hand_on(game, partner)
    game.play(game.waiting[0], "propose_table")
    game.play(game.waiting[0], "answer_table", agree=agree)
