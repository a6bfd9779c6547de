"""What every game shares: rules, moves, the engine, views. Pure: no clock, file, thread or lock."""
