"""How to play Crosscurrent."""

from crosswidgets import HOST, Lesson

from . import Crosscurrent

SIX = ("Ada", "Ben", "Cy", "Dee", "Eli", "Fay")
SEVEN = (*SIX, "Gus")
ROLES = {"Ben": "mole", "Eli": "mastermind"}
A, M = "alliance", "mole"


def build() -> Lesson:
    """A game that the Moles win, the Alliance's two wins, and then the corner cases."""
    lesson = Lesson(
        Crosscurrent(),
        SIX,
        "How to play Crosscurrent",
        intro="Crosscurrent is a game of secret sides. Each side wants to fill its own track with plans.",
        position={"roles": ROLES, "captain": "Ada", "pile": [A, M, M, A, M, M, M, M, M, M, A, M, A]},
    )
    for chapter in (_sides, _election, _a_plan, _a_lie, _deadlock, _danger, _alliance_wins):
        chapter(lesson)
    for chapter in (_bigger_table, _expelled, _tabling):
        chapter(lesson)
    return lesson


def _vote(lesson: Lesson, ayes: str, noes: str = "") -> None:
    for seat in ayes.split():
        lesson.play(seat, "vote", approve=True)
    for seat in noes.split():
        lesson.play(seat, "vote", approve=False)


def _elect(lesson: Lesson, captain: str, partner: str, voters: tuple[str, ...] = SIX) -> None:
    lesson.play(captain, "nominate", partner=partner)
    _vote(lesson, " ".join(voters))


def _pass(lesson: Lesson, captain: str, partner: str, plan: str) -> None:
    """The Captain discards a Mole plan, and the Partner passes `plan`."""
    lesson.play(captain, "discard", plan=M)
    lesson.play(partner, "pass_plan", plan=plan)


def _sides(lesson: Lesson) -> None:
    lesson.chapter("Secret sides")
    lesson.say(
        "Ada is in the Alliance, like most players. She knows nobody else's side, so she must work it out.",
        viewer="Ada",
        highlight="role",
        rule="sides",
    )
    lesson.say(
        "Ben is a Mole, and knows that Eli is the Mastermind. Both pretend to be in the Alliance.",
        viewer="Ben",
        highlight=["role", "seat:Eli"],
        rule="allies",
    )
    lesson.say(
        "The Alliance needs 5 plans, and the Moles 6. "
        "But the pile has only 6 Alliance plans to 11 Mole plans.",
        highlight=["track:alliance", "track:mole", "pile"],
        rule="shuffle",
    )


def _election(lesson: Lesson) -> None:
    lesson.chapter("Electing a pair")
    lesson.ask_move(
        "Each round, two players choose a plan. You are Ada, the Captain: nominate Cy as your Partner.",
        *("Ada", "nominate"),
        partner="Cy",
        hint="Choose Cy's seat.",
        explain="The two of them need the table's approval first.",
        highlight="seat:Cy",
    )
    _vote(lesson, "Ada Cy Dee", "Ben")
    lesson.say("Everyone votes to approve or reject the pair. Ballots stay hidden until the last one is in.")
    _vote(lesson, "Fay", "Eli")
    lesson.say(
        "Four of the six approve, so the pair is elected. Everyone sees who voted how: that is evidence.",
        highlight=["seat:Ada", "seat:Cy"],
        rule="majority",
    )


def _a_plan(lesson: Lesson) -> None:
    lesson.chapter("Passing a plan")
    lesson.ask_move(
        "You are Ada, in the Alliance. You draw three plans in secret. Discard one that you do not want.",
        *("Ada", "discard"),
        plan=M,
        hint="That would leave Cy with no Alliance plan to pass.",
        explain="The other two go to the Partner.",
        highlight="hand",
    )
    lesson.ask_move(
        "Now you are Cy, also in the Alliance. Pass one of these two plans. The other is discarded unseen.",
        *("Cy", "pass_plan"),
        plan=A,
        hint="The plan that you pass goes on its side's track.",
        explain="The table sees only the plan that passed.",
        highlight="hand",
    )


def _a_lie(lesson: Lesson) -> None:
    lesson.chapter("A Mole at work")
    lesson.say(
        "The next player in seat order is now Captain. That is Ben.",
        highlight="seat:Ben",
        rule="next-captain",
    )
    lesson.ask_legal(
        "Cy did well, so Ben wants him as Partner again. Is that legal?",
        *("Ben", "nominate"),
        partner="Cy",
        explain="Ada is barred too. The same hands cannot hold the plans round after round.",
        highlight="seat:Cy",
    )
    _elect(lesson, "Ben", "Dee")
    lesson.say(
        "Ben is elected with Dee instead. He draws one Alliance plan, and quietly throws it away.",
        viewer="Ben",
        highlight="hand",
        rule="discard",
    )
    lesson.play("Ben", "discard", plan=A)
    lesson.play("Dee", "pass_plan", plan=M)
    lesson.ask(
        "Dee has to pass a Mole plan. Ben says: "
        "“Bad luck, I drew three of them.” What can the table be sure of?",
        ["Dee is a Mole", "Ben is lying", "Only that a Mole plan passed"],
        "Only that a Mole plan passed",
        explain="Discards are never shown, and anyone may lie. Deciding whom to believe is the game.",
        highlight="track:mole",
        rule="pass",
    )


def _deadlock(lesson: Lesson) -> None:
    lesson.chapter("Deadlock")
    lesson.play("Cy", "nominate", partner="Eli")
    lesson.ask(
        "Cy nominates Eli. Three players will approve, and three reject. Is the pair elected?",
        ["Yes", "No", "The Captain decides"],
        "No",
        explain="It takes more than half, so a tie fails.",
        rule="majority",
    )
    _vote(lesson, "Ben Cy Eli", "Ada Dee Fay")
    lesson.say(
        "A failed vote moves the deadlock up by one, and the next player becomes Captain.",
        highlight="deadlock",
        rule="majority",
    )
    lesson.play("Dee", "nominate", partner="Fay")
    _vote(lesson, "Dee Fay", "Ada Ben Cy Eli")
    lesson.play("Eli", "nominate", partner="Ada")
    _vote(lesson, "Ada Eli", "Ben Cy Dee Fay")
    lesson.say(
        "Two more votes fail. "
        "At three, the top plan passes by itself, and the deadlock starts again from zero.",
        highlight=["deadlock", "track:mole"],
        rule="deadlock",
    )


def _danger(lesson: Lesson) -> None:
    lesson.chapter("Powers, and the Mastermind")
    _elect(lesson, "Fay", "Cy")
    _pass(lesson, "Fay", "Cy", M)
    lesson.say(
        "Fay and Cy draw badly, and pass a third Mole plan. "
        "Its slot has a power, which the Captain must use.",
        highlight="track:mole",
        rule="powers",
    )
    lesson.play("Fay", "preview")
    lesson.say(
        "This one is Preview. Fay alone sees the top three plans, so she will know if the next Captain lies.",
        viewer="Fay",
        highlight="finding",
    )
    lesson.play("Ada", "nominate", partner="Eli")
    lesson.ask(
        "Three Mole plans have passed. "
        "Ada nominates Eli, who is secretly the Mastermind. What if he is elected?",
        ["They draw plans as usual", "Eli is put out", "The Moles win at once"],
        "The Moles win at once",
        explain="From the third Mole plan on, every vote could lose the game.",
        viewer=HOST,
        highlight="seat:Eli",
        rule="mastermind-elected",
    )
    _vote(lesson, "Ada Ben Dee Eli", "Cy Fay")
    lesson.say(
        "They trust him, and lose. The Moles' other way to win is to pass six Mole plans.",
        highlight="seat:Eli",
        rule="mastermind-elected",
    )


def _alliance_wins(lesson: Lesson) -> None:
    position = {"roles": ROLES, "captain": "Ada", "alliance": 4, "mole": 3, "pile": [M, M, M]}
    lesson.chapter("How the Alliance wins", position=position)
    _elect(lesson, "Ada", "Dee")
    lesson.say(
        "Try another ending. "
        "Dee is elected and the game goes on, which proves that she is not the Mastermind.",
        highlight="seat:Dee",
        rule="cleared",
    )
    _pass(lesson, "Ada", "Dee", M)
    lesson.ask_move(
        "A fourth Mole plan lets you, Ada, expel a player. Remember who the Mastermind was, and expel him.",
        *("Ada", "expel"),
        target="Eli",
        hint="It was the Partner whose election lost the last game: Eli.",
        explain="Expelling the Mastermind wins for the Alliance at once.",
    )
    lesson.chapter("A full track", position=position | {"pile": [A, A, M]})
    _elect(lesson, "Ada", "Dee")
    _pass(lesson, "Ada", "Dee", A)
    lesson.say(
        "Or the Alliance wins the plain way, by passing its fifth plan.",
        highlight="track:alliance",
        rule="alliance-plans",
    )
    lesson.say(
        "You know enough to play: nominate, vote, pass a plan, and argue. "
        "The chapters after this are extras.",
        rule="nominate",
    )


def _bigger_table(lesson: Lesson) -> None:
    position = {"roles": ROLES | {"Gus": M}, "captain": "Ada", "mole": 1, "pile": [M] * 6}
    lesson.chapter("Extra: seven or more players", players=SEVEN, position=position)
    lesson.say(
        "A bigger table has more Moles, and other powers. "
        "The Moles know the Mastermind, but Eli knows nobody.",
        viewer="Eli",
        highlight="role",
        rule="allies",
    )
    _elect(lesson, "Ada", "Cy", SEVEN)
    _pass(lesson, "Ada", "Cy", M)
    lesson.ask(
        "The second Mole plan lets Ada check one player. She picks Eli, the Mastermind. What does she learn?",
        ["He is the Mastermind", "He is on the Mole side", "He is in the Alliance"],
        "He is on the Mole side",
        explain="A check shows a side, never a role.",
        highlight="seat:Eli",
        rule="check",
    )
    lesson.play("Ada", "check", target="Eli")
    lesson.say(
        "Everyone sees whom she checked, but only Ada sees the result. "
        "She may tell the truth about it, or not.",
        viewer="Ada",
        highlight="finding",
    )
    _elect(lesson, "Ben", "Dee", SEVEN)
    _pass(lesson, "Ben", "Dee", M)
    lesson.play("Ben", "appoint", target="Gus")
    lesson.ask(
        "The third Mole plan lets Ben appoint the next Captain, and he picks Gus. Who is Captain after Gus?",
        ["Ada, who sits after Gus", "Cy, who sits after Ben", "Gus again"],
        "Cy, who sits after Ben",
        explain="An appointment is one extra round. Nobody loses their turn.",
        highlight="seat:Gus",
        rule="appoint",
    )
    lesson.play("Gus", "nominate", partner="Eli")
    _vote(lesson, "Ben Eli Gus", "Ada Cy Dee Fay")
    lesson.say(
        "Gus tries to bring in Eli, and is voted down. The turn goes to Cy.",
        highlight="seat:Cy",
        rule="appoint",
    )


def _expelled(lesson: Lesson) -> None:
    position = {"roles": ROLES, "captain": "Ada", "alliance": 2, "mole": 3}
    position |= {"pile": [M, M, M], "discards": [M, M, M, M, A, A, A]}
    lesson.chapter("Extra: reshuffling and expelling", players=SIX, position=position)
    _elect(lesson, "Ada", "Dee")
    lesson.say(
        "In a new game, Ada has drawn three plans and only two are left. "
        "That is too few for the next Captain.",
        highlight="pile",
        rule="shuffle",
    )
    _pass(lesson, "Ada", "Dee", M)
    lesson.say(
        "So once a plan has passed, the discards are shuffled back in. Plans on the tracks stay there.",
        highlight="pile",
        rule="shuffle",
    )
    lesson.play("Ada", "expel", target="Fay")
    lesson.say(
        "Ada expels Fay, who is not the Mastermind. Her side stays secret, and she only watches from now on.",
        highlight="seat:Fay",
    )
    lesson.ask_legal(
        "Five players are still in. Ben wants to nominate Ada, the last Captain. Is that legal?",
        *("Ben", "nominate"),
        partner="Ada",
        explain="With five players or fewer, only the last Partner is barred.",
        highlight="seat:Ada",
    )


def _tabling(lesson: Lesson) -> None:
    position = {"roles": ROLES, "captain": "Ada", "alliance": 3, "mole": 5, "pile": [M] * 6}
    lesson.chapter("Extra: tabling", players=SIX, position=position | {"expelled": ["Fay"]})
    _elect(lesson, "Ada", "Cy", SIX[:5])
    lesson.play("Ada", "discard", plan=M)
    lesson.ask_move(
        "You are Cy, and either plan would lose the game. After five Mole plans there is a way out: use it.",
        *("Cy", "propose_table"),
        hint="Propose to table both plans.",
        explain="To table is to discard both. The Captain has to agree.",
        highlight="hand",
    )
    lesson.play("Ada", "answer_table", agree=True)
    lesson.say("Ada agrees. No plan passes, and the deadlock goes up by one.", highlight="deadlock")
    _elect(lesson, "Ben", "Dee", SIX[:5])
    lesson.ask(
        "Ben and Dee are elected, and the deadlock is still at one. What sets it back to zero?",
        ["A plan that passes", "A second election", "Nothing"],
        "A plan that passes",
        explain="Being elected is not enough, so a table cannot stall for ever.",
        highlight="deadlock",
        rule="deadlock-reset",
    )
    lesson.play("Ben", "discard", plan=M)
    lesson.play("Dee", "propose_table")
    lesson.play("Ben", "answer_table", agree=False)
    lesson.ask_legal(
        "Dee also proposes to table, but Ben, the Mole, refuses. "
        "She wants to propose it again. Is that legal?",
        *("Dee", "propose_table"),
        explain="She has to pass one of her two plans.",
        viewer="Dee",
        highlight="hand",
    )
    lesson.play("Dee", "pass_plan", plan=M)
    lesson.say(
        "The sixth Mole plan wins the game for the Moles. Now you have seen every rule.",
        highlight="track:mole",
        rule="mole-plans",
    )
