from fractions import Fraction

import pytest

from crosswidgets.lessons import check_answer

THREE_MOLES = Fraction(165, 680)


@pytest.mark.parametrize(
    ("answer", "right", "told"),
    [
        (165 / 680, THREE_MOLES, "✓"),
        (0.243, THREE_MOLES, "✓"),
        ("Mastermind expelled ", "mastermind_expelled", "✓"),
        (lambda: {1, 2}, {2, 1}, "✓"),
        (0.24, THREE_MOLES, "✗ Only the rounding is wrong"),
        (0.66, 2 / 3, "✗ Only the rounding is wrong"),
        (0.7, 2 / 3, "✗ 0.7 is close"),
        (24, THREE_MOLES, "✗ That is right as a percentage"),
        (24.26, THREE_MOLES, "✗ That is right as a percentage"),
        ("24%", THREE_MOLES, "✗ Give a number"),
        ((0, 24), THREE_MOLES, "✗ Python writes a decimal with a point"),
        ([2, 1], {1, 2}, "✗ The items are right"),
        (lambda: None, {1, 2}, "✗ That gives None"),
        *(
            (wrong, THREE_MOLES, "✗ Again.")
            for wrong in (..., 0, 1, 0.25, 0.27, 165, Fraction(1, 4), [], 1e99)
        ),
        *((wrong, THREE_MOLES, "✗ Again.") for wrong in (float("nan"), True)),
        ([1, 3], {1, 2}, "✗ Again."),
        ("...", "mastermind_expelled", "✗ Again."),
        ("-1", "1", "✗ Again."),
    ],
)
def test_a_near_miss_is_told_what_it_lacks(answer, right, told, capsys):
    assert check_answer(answer, right, "Good.", "Again.") is (told == "✓")
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith(told)
