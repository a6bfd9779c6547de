"""How to play CrossTalk."""

from crosswidgets import CHANCE, HOST, Lesson

from . import CrossTalk

CARD = ["lighthouse", "popcorn", "time machine", "wild goose chase", "snowman", "treasure map"]
SECOND_CARD = ["volcano", "mousetrap", "birthday cake", "rainbow", "library", "hot dog"]
HINT = [
    {"symbol": "emphasis", "slots": ["private"]},
    {"symbol": "combine", "slots": ["black.guess.1", "private"]},
    {"symbol": "opposite", "slots": ["black.clue.2"]},
    {"symbol": "ignore", "slots": ["blue.clue.2"]},
]
SPARE_CARD = ("anchor", "blanket", "circus", "desert", "echo", "feather")


def build() -> Lesson:
    """One whole round, the rules for clues, and then the corner cases."""
    lesson = Lesson(
        CrossTalk(),
        ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay"],
        "How to play CrossTalk",
        intro="Two teams race to guess the same secret keyword. "
        "The catch: your rivals get to use your clues first.",
    )
    lesson.play(CHANCE, "draw", keywords=CARD)
    for chapter in (_keyword, _private_clues, _public_clues, _hint_board, _point, _fair_clues, _winning):
        chapter(lesson)
    for chapter in (_harder_calls, _running_out, _the_host):
        chapter(lesson)
    return lesson


def _keyword(lesson: Lesson) -> None:
    lesson.chapter("The keyword")
    lesson.say(
        "Each team has one giver, who gives the clues: Ada for Black, Ben for Blue. The others guess.",
        highlight=["team:black", "team:blue"],
        rule="givers",
    )
    lesson.say(
        "Only the two givers see this card. They must settle on one of its six keywords.",
        viewer="Ada",
        highlight="card",
        rule="card",
    )
    lesson.play("Ada", "choose", keyword="popcorn")
    lesson.play("Ben", "choose", keyword="snowman")
    lesson.play(CHANCE, "roll", value=4)
    lesson.say(
        "They disagree, so the die decides. Both will give clues for number 4: WILD GOOSE CHASE.",
        viewer="Ada",
        highlight="keyword",
    )


def _private_clues(lesson: Lesson) -> None:
    lesson.chapter("Private clues")
    lesson.play("Ada", "private_clue", word="maverick")
    lesson.say(
        "Each giver first slips one word to their own team. Black gets MAVERICK, the pilot in Top Gun.",
        viewer="Cy",
        highlight="private:black",
    )
    lesson.play("Ben", "private_clue", word="pursuit")
    lesson.play(CHANCE, "roll", value=2)
    lesson.say(
        "Blue gets PURSUIT. Dee, on Blue, knows only that: she sees neither the keyword nor Black's word.",
        viewer="Dee",
        highlight=["private:blue", "private:black"],
    )


def _public_clues(lesson: Lesson) -> None:
    lesson.chapter("Public clues and guesses")
    lesson.play("Ada", "clue", word="wingman")
    lesson.ask(
        "The die chose Black to start. Ada gives everyone the clue WINGMAN. Who may guess now?",
        ["Black, her own team", "Blue, the other team", "Whoever is quicker"],
        "Blue, the other team",
        explain="So a clue that is too plain hands the point to your rivals.",
        rule="guess",
    )
    lesson.say(
        "A good clue makes sense only with your private clue. "
        "Black can tell that Maverick's partner is Goose.",
        viewer="Cy",
        highlight=["private:black", "slot:black.clue.1"],
        rule="public-clue",
    )
    lesson.play("Dee", "chat", text="A car chase? Saying so would help Black.")
    lesson.say(
        "Blue's guessers write to each other, so that Black cannot overhear.", viewer="Fay", highlight="chat"
    )
    lesson.ask_move(
        "You are Dee. Everyone hears a guess, and a wild one could give PURSUIT away. Pass instead.",
        *("Dee", "pass_guess"),
        hint="Use the Pass button.",
        explain="A pass gives nothing away, but it uses up one of the team's five guesses.",
    )
    lesson.play("Ben", "clue", word="bird")
    lesson.play("Cy", "guess", text="goose")
    lesson.ask(
        "Now Ben gives BIRD, and Black guesses GOOSE. The keyword is WILD GOOSE CHASE. What does Black get?",
        ["A point", "Another guess, for being close", "Nothing"],
        "Nothing",
        explain="Only the whole keyword counts, and nobody says “close”. A wrong guess costs no points.",
        highlight="slot:black.guess.1",
        rule="guess",
    )
    lesson.play("Ada", "clue", word="tame")
    lesson.play("Dee", "guess", text="swan")
    lesson.say(
        "So it goes on: one team's clue, then the other team's guess. Ada gives TAME, and Blue tries SWAN.",
        highlight=["slot:black.clue.2", "slot:blue.guess.2"],
        rule="public-clue",
    )


def _hint_board(lesson: Lesson) -> None:
    lesson.chapter("The Hint Board")
    lesson.play("Ben", "hint", marks=HINT)
    lesson.say(
        "Once a round, just after their team's guess, a giver may send a secret hint. Ben sends his now.",
        viewer="Dee",
        highlight="hint:blue",
    )
    lesson.say(
        "It has only symbols. They say: "
        "PURSUIT matters, join it to GOOSE, and think of the opposite of TAME.",
        viewer="Dee",
        highlight=["private:blue", "slot:black.guess.1", "slot:black.clue.2"],
        rule="marks",
    )
    lesson.play("Ben", "clue", word="book")
    lesson.play("Cy", "guess", text="goosebumps")
    lesson.say(
        "Ben also told Blue to ignore his next clue. BOOK is a trick, and Black falls for it: GOOSEBUMPS.",
        viewer="Dee",
        highlight=["slot:blue.clue.2", "slot:black.guess.2"],
        rule="marks",
    )


def _point(lesson: Lesson) -> None:
    lesson.chapter("Scoring")
    lesson.play("Ada", "clue", word="futile")
    lesson.ask_move(
        "You are Dee. Ada's clue is FUTILE. "
        "Add the opposite of TAME, GOOSE and PURSUIT, and type your guess.",
        *("Dee", "guess"),
        text="wild goose chase",
        hint="It has three words: the opposite of tame, the bird, and another word for a pursuit.",
        explain="Blue scores a point, and the round ends at once.",
    )
    lesson.say(
        "Now everyone sees the keyword, the private clues and the hints. Enjoy them before the next round.",
        highlight=["keyword", "score:blue"],
        rule="reveal",
    )


def _fair_clues(lesson: Lesson) -> None:
    lesson.chapter("Fair clues")
    lesson.play("Ada", "next_round")
    lesson.play(CHANCE, "draw", keywords=SECOND_CARD)
    lesson.play("Cy", "choose", keyword="mousetrap")
    lesson.play("Dee", "choose", keyword="mousetrap")
    lesson.say(
        "Each round has new givers. Cy and Dee agree on MOUSETRAP. "
        "The same rules govern every clue they give.",
        viewer="Cy",
        highlight="keyword",
        rule="givers",
    )
    trials = [
        ("trap", "Cy wants to give TRAP as his private clue.", "No piece of the keyword may be a clue."),
        ("spring-loaded", "He tries SPRING-LOADED.", "A hyphen makes it two words. TOOTHBRUSH is one."),
        ("Disney", "He tries DISNEY.", "Names are out, and so are acronyms such as NASA."),
        ("cheese", "He tries CHEESE.", "It is one ordinary word. He may not add a wink or a funny voice."),
    ]
    for word, told, explain in trials:
        lesson.ask_legal(
            f"{told} Is that legal?",
            *("Cy", "private_clue"),
            word=word,
            explain=explain,
            viewer="Cy",
            highlight="keyword",
        )
    lesson.play("Cy", "private_clue", word="cheese")
    lesson.play("Dee", "private_clue", word="squeak")
    lesson.ask(
        "Both private clues are in. Blue won the last round. Who decides which team gives the first clue?",
        ["Blue's giver", "Black's giver", "The die"],
        "Black's giver",
        explain="The team that lost gets to choose. The die decides only when nobody has just scored.",
        rule="who-starts",
    )
    lesson.play("Cy", "pick_first", team="blue")
    lesson.say("Cy makes Blue give the first clue, because then Black has the first guess.")


def _open_round(lesson: Lesson, black: str, blue: str) -> None:
    """Give the private clues, and have the die let Black start."""
    lesson.play("Ada", "private_clue", word=black)
    lesson.play("Ben", "private_clue", word=blue)
    lesson.play(CHANCE, "roll", value=1)


def _winning(lesson: Lesson) -> None:
    lesson.chapter("Winning", position={"keyword": "rainbow", "scores": {"black": 4, "blue": 3}})
    _open_round(lesson, "colours", "arch")
    lesson.play("Ada", "clue", word="seven")
    lesson.play("Dee", "guess", text="bridge")
    lesson.play("Ben", "clue", word="sky")
    lesson.play("Cy", "guess", text="rainbow")
    lesson.say(
        "Some rounds later, Black guesses RAINBOW for its fifth point, and wins the game.",
        highlight="score:black",
        rule="winning",
    )
    lesson.say(
        "You know enough to play: be clear to your team and puzzling to the other. "
        "The next chapters are extras.",
        rule="public-clue",
    )


def _harder_calls(lesson: Lesson) -> None:
    lesson.chapter("Extra: harder calls", position={"keyword": "carrot"})
    lesson.ask_legal(
        "In a new game the keyword is CARROT. Ada wants to give KARAT. Is that legal?",
        *("Ada", "private_clue"),
        word="karat",
        explain="Said aloud, it is the keyword.",
        viewer="Ada",
        highlight="keyword",
    )
    lesson.ask_legal(
        "She tries ZANAHORIA, which is Spanish for carrot. Is that legal?",
        *("Ada", "private_clue"),
        word="zanahoria",
        explain="The referee only knows that its dictionary lacks the word, so it asks you. Say no: "
        "a foreign word counts only once English has adopted it, like FOYER.",
        viewer="Ada",
        highlight="keyword",
    )


def _running_out(lesson: Lesson) -> None:
    lesson.chapter("Extra: running out of clues")
    _open_round(lesson, "orange", "rabbit")
    lesson.play("Ada", "clue", word="stick")
    lesson.play("Cy", "flip_timer")
    lesson.say(
        "Blue is slow to guess, so Cy flips the sand timer. "
        "It is a polite nudge: nothing happens when it ends.",
        highlight="clock",
        rule="sand-timer",
    )
    lesson.play("Dee", "guess", text="magic wand")
    exchanges = [("ground", "pumpkin"), ("nose", "whiskers"), ("cake", "marmalade"), ("top", "hat")]
    exchanges += [("eyes", "tiger"), ("baby", "bunny"), ("crunch", "cereal")]
    for number, (clue, guess) in enumerate(exchanges):
        giver, guesser = ("Ada", "Dee") if number % 2 else ("Ben", "Cy")
        lesson.play(giver, "clue", word=clue)
        lesson.play(guesser, "guess", text=guess)
    lesson.say(
        "Each giver has now used all four clues. Black has just guessed, so Ada has a last chance to hint.",
        highlight=["clues:black", "clues:blue"],
        rule="last-hint",
    )
    lesson.play("Ada", "skip_hint")
    lesson.ask(
        "She gives no hint. What happens now?",
        ["The round is over", "Each team guesses once more", "The givers get more clues"],
        "Each team guesses once more",
        explain="A team has four clues but five guesses. Blue guessed first, so it goes first again.",
        rule="fifth-guess",
    )
    lesson.play("Dee", "guess", text="lettuce")
    lesson.play("Cy", "guess", text="carrots")
    lesson.say(
        "Blue says LETTUCE and Black says CARROTS. Neither is the keyword, so the round ends with no point.",
        highlight=["slot:blue.guess.5", "slot:black.guess.5"],
        rule="fifth-guess",
    )


def _the_host(lesson: Lesson) -> None:
    lesson.chapter("Extra: the host's calls")
    lesson.play(HOST, "accept_guess")
    lesson.say(
        "But CARROTS is surely near enough. The host may accept the latest guess, and Black gets its point.",
        highlight="score:black",
    )
    lesson.play(HOST, "void_round")
    lesson.say("Had Ada mimed a rabbit, the host could void the round instead.", highlight="score:black")
    lesson.play("Cy", "next_round")
    lesson.play(CHANCE, "draw", keywords=SPARE_CARD)
    lesson.play(HOST, "new_keyword")
    lesson.say(
        "If a guesser glimpses the card, the host starts the round again with a new one. "
        "Now you have seen every rule.",
        rule="new-keyword",
    )
