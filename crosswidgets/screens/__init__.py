"""Turn a game into what a browser draws, and a browser's messages into moves."""
