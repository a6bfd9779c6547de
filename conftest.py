"""A run of the tests lives far longer than a lesson, and meets every language. So it keeps what it loads."""

import gc

from crosswidgets.words import lemmas

lemmas.MOST_DICTIONARIES = 40
gc.set_threshold(20_000, 20, 50)  # Each full collection would walk all the word data again.
