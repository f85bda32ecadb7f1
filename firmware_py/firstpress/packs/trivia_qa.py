"""OpenTriviaQA text: `#Q` starts a question, `^` its answer, and a letter each option."""

import re
from collections.abc import Iterator

from firstpress.packs.lines import continued, lines_of
from firstpress.packs.reading import Draft, quoted

_QUESTION = re.compile(r"^[ \t]*#Q\s", re.MULTILINE)


def is_trivia_qa(text: str) -> bool:
    return _QUESTION.search(text, 0, 20_000) is not None


def drafts(text: str) -> Iterator[Draft]:
    draft: Draft | None = None
    for number, line, _ in lines_of(text):
        if line[:3].rstrip() == "#Q":
            if draft:
                yield draft
            draft = Draft(number, line[3:])
        elif draft and line.startswith("^") and not draft.answer:
            draft.answer = line[1:] or " "
        elif draft and not draft.answer and not (draft.text.endswith("?") and line[:2] == "A "):
            draft.text = continued(draft.text, line)
        elif draft and re.match(r"[A-Z](\s|$)", line) and len(draft.options) < 26:
            draft.options = [*draft.options, line[2:]]
        else:
            yield Draft(number, problem=f"it is not part of a question: {quoted(line)}")
    if draft:
        yield draft
