"""What people type in front of a line: numbers, bullets, Q:, A: and section names."""

import re

from firstpress.packs import clues

NUMBER = re.compile(r"(?:\(?\d{1,6}(?:[.:]\s|\.(?=[A-Z])|\)| [-–] )|[-*•–·]\s)\s*")
QUESTION = re.compile(
    r"\**(?:(?:q|question|riddle) ?#?\d* ?[:：]|(?:q|question|riddle) ?#?\d+[.)]|q[.)] )\**\s*",
    re.I,
)
ANSWER = re.compile(
    r"(?:[-*•] )?\**(?:a|ans|answer|solution|correct answer) ?\d* ?[:：]\**\s*", re.I
)
# "Round 2: Animals" and "Round 2 Animals", but not "Round 6.5 up".
_SECTION = re.compile(
    r"#+ |// |[-=_*]{3,}$|(?i:(round|part|section|card) (\d+|one|two|three|four|five|six))"
    r"($| ?[:.)–—-](\s|$)| [A-Z(][^.]*$)"
)


def made_usual(text: str) -> str:
    """A word processor's bullet and tab, and `Q - `, would pass for a table's first column."""
    text = re.sub(r"(?m)^ *[•·]\t", "• ", text)
    if len(re.findall(r"(?m)^Q [-–] ", text[:20_000])) > 1:
        text = re.sub(r"(?m)^([QA]) [-–] ", r"\1: ", text)
    return text


def unnumbered(line: str) -> str:
    return without(NUMBER, line)


def without(mark: re.Pattern[str], line: str) -> str:
    return line[match.end() :] if (match := mark.match(line)) else line


def starts_section(line: str) -> bool:
    return _SECTION.match(line) is not None and not clues.ends_as_question(line)
