"""A game in play: its history, its clock, its bots and its saves.

Users have `Game`. Screens, rooms and widgets also have `session_of(game)` and `pacing_of(game)`.
"""
