"""Word lists, the dictionary, the referee and word vectors. Data loads on first use."""
