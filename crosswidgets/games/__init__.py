"""The four games, each written the way a class would write its own."""
