"""What every game shares: rules, moves, history, saves. Standard library only."""
