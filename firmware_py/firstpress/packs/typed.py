"""Text that is not a table: a typed list, Q:/A: pairs, and OpenTriviaQA."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from firstpress.packs import clues, columns
from firstpress.packs.reading import Draft, Reading, Row, quoted

_NUMBER = re.compile(r"(?:\(?\d{1,6}(?:[.:]\s|\.(?=[A-Z])|\)| [-–] )|[-*•–·]\s)\s*")
_QUESTION = re.compile(
    r"\**(?:(?:q|question|riddle) ?#?\d* ?[:：]|(?:q|question|riddle) ?#?\d+[.)]|q[.)] )\**\s*",
    re.I,
)
_ANSWER = re.compile(
    r"(?:[-*•] )?\**(?:a|ans|answer|solution|correct answer) ?\d* ?[:：]\**\s*", re.I
)
_ANSWER_IN_LINE = re.compile(r"(?<=[?.!\"”])\s++(?:A|Ans|[Aa]nswer|ANSWER):\s*")
_OPTION = re.compile(r"\(?([a-h])[.)]\s+", re.I)
_HEADING = re.compile(r"#+ |// |(round|part|section|card) \d+\b|[-=_*]{3,}$", re.I)
_TRIVIA_QA = re.compile(r"^[ \t]*#Q\s", re.MULTILINE)
_SAMPLE = 400


class _Line(NamedTuple):
    number: int
    text: str
    after_blank: bool


def is_trivia_qa(text: str) -> bool:
    return _TRIVIA_QA.search(text, 0, 20_000) is not None


def has_markers(text: str) -> bool:
    """Whether lines start with Q: or A:, so that commas in them mean nothing."""
    lines = [_unnumbered(line.strip()) for line in text[:20_000].split("\n") if line.strip()]
    return clues.share(lambda line: _QUESTION.match(line) or _ANSWER.match(line), lines) >= 0.15


def trivia_qa_drafts(text: str) -> Iterator[Draft]:
    draft: Draft | None = None
    for number, line, _ in _lines(text):
        if line[:3].rstrip() == "#Q":
            if draft:
                yield draft
            draft = Draft(number, line[3:])
        elif draft and line.startswith("^") and not draft.answer:
            draft.answer = line[1:] or " "
        elif draft and not draft.answer and not (draft.text.endswith("?") and line[:2] == "A "):
            draft.text = _continued(draft.text, line)
        elif draft and re.match(r"[A-Z](\s|$)", line) and len(draft.options) < 26:
            draft.options = [*draft.options, line[2:]]
        else:
            yield Draft(number, problem=f"it is not part of a question: {quoted(line)}")
    if draft:
        yield draft


def list_drafts(text: str, reading: Reading) -> Iterator[Draft]:
    lines = _lines(text)
    if lines and columns.find_header([Row(1, [lines[0].text])]) == 0:
        del lines[0]
    while _starts_with_title(lines):
        title = lines.pop(0)
        yield Draft(title.number, problem=f"it looks like a heading: {quoted(title.text)}")
    if reading.options.separator is None and _alternates(lines):
        for question, answer in zip(lines[::2], lines[1::2], strict=True):
            yield Draft(question.number, _unnumbered(question.text), answer.text)
    else:
        yield from _Typed(lines).drafts()


def _lines(text: str) -> list[_Line]:
    lines, after_blank = [], True
    # Not splitlines, which also breaks at U+0085 and form feeds.
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip(" \t\xa0\u3000\x0c")
        if line:
            lines.append(_Line(number, line, after_blank))
        after_blank = not line
    return lines


def _unnumbered(line: str) -> str:
    return line[match.end() :] if (match := _NUMBER.match(line)) else line


def _continued(text: str, line: str) -> str:
    # Text this long is skipped anyway, and joining without end would be slow.
    return f"{text}\n{line}" if len(text) < 20_000 else text


def _starts_with_title(lines: list[_Line]) -> bool:
    if len(lines) < 3 or not clues.looks_like_heading(title := lines[0].text):
        return False
    if _NUMBER.match(title) or _QUESTION.match(title) or _ANSWER.match(lines[1].text):
        return False
    set_apart = title.endswith(":") or (lines[1].after_blank and not lines[2].after_blank)
    numbering_starts = re.match(r"1[.)]", lines[1].text) is not None
    return numbering_starts or (set_apart and clues.looks_like_question(lines[1].text))


def _alternates(lines: list[_Line]) -> bool:
    """Whether each question has its answer on the next line, with nothing to mark it."""
    questions, answers = ([line.text for line in lines[start::2]] for start in (0, 1))
    return (
        len(questions) == len(answers) > 1
        and all(map(clues.looks_like_question, questions))
        and not any(clues.ends_as_question(text) or _ANSWER.match(text) for text in answers)
        and not any(_QUESTION.match(text) for text in questions)
        and clues.share(
            lambda text: clues.looks_like_question(text) or _NUMBER.match(text), answers
        )
        < 0.2
    )


class _Typed:
    """One question a line, unless Q:, A:, numbers or lettered options group lines together."""

    def __init__(self, lines: list[_Line]) -> None:
        self._lines = lines
        sample = [line.text for line in lines[:_SAMPLE]]
        self._numbered = clues.share(_NUMBER.match, sample) >= 0.15
        self._marked = clues.share(lambda text: _QUESTION.match(_unnumbered(text)), sample) >= 0.1
        self._answered = clues.share(_ANSWER.match, sample) >= 0.1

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

    def _start(self, line: _Line) -> Draft:
        text = _unnumbered(line.text) if self._numbered else line.text
        if marker := _QUESTION.match(text):
            text = text[marker.end() :]
        elif _ANSWER.match(text):
            return Draft(line.number, problem=f"an answer with no question: {quoted(text)}")
        elif self._is_heading(line.text):
            return Draft(line.number, problem=f"it looks like a heading: {quoted(text)}")
        question, *answer = _ANSWER_IN_LINE.split(text, maxsplit=1)
        return Draft(line.number, question, "".join(answer))

    def _is_heading(self, text: str) -> bool:
        if _HEADING.match(text):
            return not clues.ends_as_question(text)
        return self._marked and clues.looks_like_heading(text) and not _NUMBER.match(text)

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
        if marker := _ANSWER.match(text):
            if draft.answer:
                return False
            draft.answer = text[marker.end() :] or " "
            return True
        if (
            _QUESTION.match(text)
            or _HEADING.match(text)
            or (self._numbered and _NUMBER.match(text))
        ):
            return False
        if after_blank or draft.options:
            return False
        if draft.answer:
            runs_on = self._marked and not clues.looks_like_question(text)
            if not (runs_on or draft.answer.isspace()):
                return False
            draft.answer = _continued(draft.answer, text)
            return True
        unfinished = not clues.ends_as_question(draft.text)
        wrapped = self._numbered and unfinished and text[0].islower()
        if self._marked or wrapped or (self._answered and unfinished):
            draft.text = _continued(draft.text, text)
            return True
        return False

    def _is_option_b(self, at: int) -> bool:
        option = _OPTION.match(self._lines[at].text) if at < len(self._lines) else None
        return option is not None and option[1] in "bB"
