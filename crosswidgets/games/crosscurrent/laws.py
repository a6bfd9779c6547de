"""Every rule of Crosscurrent, in the order of its rule sheet."""

from ...core.moves import Rule

SIDES = Rule(
    "sides",
    "Roles are dealt in secret. Most players are in the Alliance; the rest are Moles and one Mastermind.",
)
ALLIES = Rule(
    "allies",
    "Moles know each other and the Mastermind, who knows the Mole only in a game of five or six.",
)
SHUFFLE = Rule(
    "shuffle",
    "The plans lie shuffled, face down. When fewer than three are left, the discards are shuffled back in.",
    ruling=True,
)
NOMINATE = Rule("nominate", "The Captain nominates another player who is still in as Partner.")
TERM_LIMITS = Rule(
    "term-limits",
    "The last elected Partner cannot be nominated, nor the last elected Captain while over five are in.",
)
BALLOTS = Rule(
    "ballots",
    "Everyone still in must vote. Ballots stay hidden until the last is in, then all are shown by name.",
    ruling=True,
)
MAJORITY = Rule(
    "majority", "More than half must approve to elect the pair. Otherwise the deadlock goes up by one."
)
DISCARD = Rule(
    "discard", "The elected Captain draws three plans in secret, discards one and hands two to the Partner."
)
PASS = Rule("pass", "The Partner passes one of the two plans. The other is discarded unseen.")
NEXT_CAPTAIN = Rule("next-captain", "After each round the next player still in, in seat order, is Captain.")
DEADLOCK = Rule(
    "deadlock",
    "At the deadlock limit the top plan passes by itself. It gives no power, and term limits end.",
)
DEADLOCK_RESET = Rule(
    "deadlock-reset",
    "The deadlock goes back to zero when any plan passes, and not when a pair is elected.",
    ruling=True,
)
POWERS = Rule(
    "powers",
    "When a pair passes a Mole plan onto a slot with a power, the Captain must use it, on someone else "
    "still in if it takes a target.",
)
CHECK = Rule(
    "check",
    "Check shows only the Captain a player's side, the Mastermind's as Mole. Nobody is checked twice.",
)
PREVIEW = Rule("preview", "Preview shows only the Captain the top three plans, which stay in order.")
APPOINT = Rule(
    "appoint",
    "Appoint picks the Captain for one round. Then the turn goes on from the seat of whoever appointed.",
)
EXPEL = Rule(
    "expel",
    "Expel puts a player out, role unseen. They only watch from then on, but still win with their side.",
)
TABLE = Rule(
    "table",
    "After five Mole plans the Partner may propose to table. If the Captain agrees, both plans are discarded "
    "and the deadlock goes up by one.",
)
ONE_PROPOSAL = Rule(
    "one-proposal", "If the Captain refuses to table, the Partner must pass a plan.", ruling=True
)
ALLIANCE_PLANS = Rule("alliance-plans", "The Alliance wins when its track is full.")
MASTERMIND_EXPELLED = Rule("mastermind-expelled", "The Alliance wins when the Mastermind is expelled.")
MOLE_PLANS = Rule("mole-plans", "The Moles and the Mastermind win when the Mole track is full.")
MASTERMIND_ELECTED = Rule(
    "mastermind-elected",
    "The Moles and the Mastermind win when the Mastermind is elected Partner after three or more Mole plans.",
)
CLEARED = Rule(
    "cleared",
    "Anyone else who is elected Partner after three or more Mole plans is known not to be the Mastermind.",
    ruling=True,
)

SHEET = (
    *(SIDES, ALLIES, SHUFFLE, NOMINATE, TERM_LIMITS, BALLOTS, MAJORITY, DISCARD, PASS, NEXT_CAPTAIN),
    *(DEADLOCK, DEADLOCK_RESET, POWERS, CHECK, PREVIEW, APPOINT, EXPEL, TABLE, ONE_PROPOSAL),
    *(ALLIANCE_PLANS, MASTERMIND_EXPELLED, MOLE_PLANS, MASTERMIND_ELECTED, CLEARED),
)
