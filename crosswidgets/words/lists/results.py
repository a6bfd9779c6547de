"""The tables of results that crosswidgets writes, when they come back as word lists."""

from .sources import not_a_word_list
from .tables import Row

# The headings that mark each table; its columns of words and of meanings; and what it is.
_TABLES = (
    ({"Word", "Result"}, "Word", "Meaning", "a record of a class's results"),
    ({"Word", "Met", "Missed"}, "Word", "Meaning", "a class book's report"),
    ({"Clue", "Answer", "Given", "Result"}, "Answer", "Clue", "the results of Crosscheck"),
    ({"Clue", "Meant", "Guessed"}, "Meant", "", "the results of Cross Clues"),
    ({"Round", "Keyword", "Point"}, "Keyword", "", "the results of CrossTalk"),
    ({"Round", "Captain", "Nominee"}, "", "", "the results of Crosscurrent"),
    ({"Won", "Score"}, "", "", "a table of scores"),
    ({"Question", "Answer", "Right"}, "", "", "a table of a class's or a lesson's answers"),
    ({"game", "reason", "winners", "moves"}, "", "", "the results of a simulation"),
)


def words_of_results(rows: list[Row], notes: list[str]) -> list[Row]:
    """Each word of a table of results once, with its meaning. Any other table stays as it is."""
    found: dict[str, Row] = {}
    kind = ""
    for row in rows:
        # A room's table has a new header wherever the game changes.
        if table := next((table for table in _TABLES if table[0].issubset(row.cells)), None):
            _, words, meanings, kind = table
            columns = {heading: column for column, heading in enumerate(row.cells) if heading}
        elif not kind:
            return rows
        elif cell := row.cell(columns.get(words)):
            for word in cell.split(" + ") if words == "Meant" else [cell]:
                if word not in found or not found[word].cell(1):
                    found[word] = Row(row.number, (word, row.cell(columns.get(meanings))))
    if not found:
        raise not_a_word_list(kind, "It names no words. Give the list that the game was played with.")
    notes.append(f"This is {kind}. Each word that it names was read once.")
    return [Row(rows[0].number, ("Word", "Meaning")), *found.values()]
