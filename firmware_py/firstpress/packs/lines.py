"""Typed lines, and which of them belong together as one question."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from firstpress.packs import clues, marks
from firstpress.packs.marks import ANSWER, NUMBER, QUESTION, unnumbered
from firstpress.packs.reading import Draft, quoted

_ANSWER_IN_LINE = re.compile(r"(?<=[?.!\"”])\s++(?:A|Ans|[Aa]nswer|ANSWER):\s*")
_UNMARKED_ANSWER = re.compile(r"(?<=\?) +(?:[(\[]([^?]{1,80})[)\]]|([^?]{0,80}[^?.!:]))$")
_OPTION = re.compile(r"\(?([a-h])[.)]\s+", re.I)
_SAMPLE = 400


class Line(NamedTuple):
    number: int
    text: str
    after_blank: bool


def lines_of(text: str) -> list[Line]:
    lines, after_blank = [], True
    # Not splitlines, which also breaks at U+0085 and form feeds.
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip(" \t\xa0\u3000\x0c")
        if line:
            lines.append(Line(number, line, after_blank))
        after_blank = not line
    return lines


def continued(text: str, line: str) -> str:
    # Text this long is skipped anyway, and joining without end would be slow.
    return f"{text}\n{line}" if len(text) < 20_000 else text


def answers_follow_on(lines: list[Line]) -> bool:
    """Whether nearly every line is like `What barks? Dog` or `What barks? (Dog)`."""
    texts = [line.text for line in lines[:_SAMPLE] if not marks.starts_section(line.text)]
    return len(texts) > 1 and clues.share(_UNMARKED_ANSWER.search, texts) >= 0.7


class Grouping:
    """One question a line, unless Q:, A:, numbers or lettered options group lines together."""

    def __init__(self, lines: list[Line], unmarked_answers: bool = False) -> None:
        self._lines = lines
        self._unmarked_answers = unmarked_answers
        sample = [line.text for line in lines[:_SAMPLE]]
        self._numbered = clues.share(NUMBER.match, sample) >= 0.15
        self._marked = clues.share(lambda text: QUESTION.match(unnumbered(text)), sample) >= 0.1
        self._answered = clues.share(ANSWER.match, sample) >= 0.1

    def drafts(self) -> Iterator[Draft]:
        draft: Draft | None = None
        for at, line in enumerate(self._lines):
            if draft and not draft.problem and self._extend(draft, at):
                continue
            if draft:
                yield draft
            draft = self._start(line)
        if draft:
            yield draft

    def _start(self, line: Line) -> Draft:
        text = unnumbered(line.text) if self._numbered else line.text
        if marker := QUESTION.match(text):
            text = text[marker.end() :]
        elif ANSWER.match(text):
            return Draft(line.number, problem=f"an answer with no question: {quoted(text)}")
        elif self._is_heading(line.text):
            return Draft.heading(line.number, text)
        question, *answer = _ANSWER_IN_LINE.split(text, maxsplit=1)
        if self._unmarked_answers and not answer and (rest := _UNMARKED_ANSWER.search(text)):
            return Draft(line.number, text[: rest.start()], rest[1] or rest[2])
        return Draft(line.number, question, "".join(answer))

    def _is_heading(self, text: str) -> bool:
        if marks.starts_section(text):
            return True
        return self._marked and clues.looks_like_heading(text) and not NUMBER.match(text)

    def _extend(self, draft: Draft, at: int) -> bool:
        """Add the line to `draft`, if that is where it belongs."""
        _, text, after_blank = self._lines[at]
        if not draft.answer and (option := _OPTION.match(text)):
            letter = ord(option[1].lower()) - ord("a")
            if letter == len(draft.options) and (letter or self._is_option_b(at + 1)):
                draft.options = [*draft.options, text[option.end() :]]
                return True
            if self._marked and letter == 0:
                draft.answer = text[option.end() :]
                return True
        if marker := ANSWER.match(text):
            if draft.answer:
                return False
            draft.answer = text[marker.end() :] or " "
            return True
        if (
            QUESTION.match(text)
            or marks.starts_section(text)
            or (self._numbered and NUMBER.match(text))
        ):
            return False
        if after_blank or draft.options:
            return False
        if draft.answer:
            runs_on = self._marked and not clues.looks_like_question(text)
            if not (runs_on or draft.answer.isspace()):
                return False
            draft.answer = continued(draft.answer, text)
            return True
        unfinished = not clues.ends_as_question(draft.text)
        wrapped = self._numbered and unfinished and text[0].islower()
        if self._marked or wrapped or (self._answered and unfinished):
            draft.text = continued(draft.text, text)
            return True
        return False

    def _is_option_b(self, at: int) -> bool:
        option = _OPTION.match(self._lines[at].text) if at < len(self._lines) else None
        return option is not None and option[1] in "bB"
