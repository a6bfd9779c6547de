"""Scripts that build the data and measure the project."""
