"""Markup that would lose words in silence is refused."""

import pytest

from kitgen.layout.markup import from_markup


@pytest.mark.parametrize(
    "markup",
    [
        "<note>loose words</note>",
        "<p>kept</p> loose words",
        "<p><b>bold <ours/> lost</b></p>",
        "<p><i>unknown</i></p>",
    ],
)
def test_words_that_would_not_be_printed_as_written_are_refused(markup):
    with pytest.raises(ValueError, match="must"):
        from_markup(markup)
