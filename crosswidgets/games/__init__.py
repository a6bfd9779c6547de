"""The four games, each written the way a class would write its own. `_registry` finds them by name."""
