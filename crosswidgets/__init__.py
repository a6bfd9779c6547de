"""Four tabletop games on interactive boards in Jupyter."""
