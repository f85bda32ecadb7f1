"""Multiple choice, read aloud: options join a question only when it is unfair without them."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from firstpress.packs.reading import Draft, Reading

_POINTS_AT_OPTIONS = re.compile(
    r"\b(these|the following|following (is|are|was|were)|below|listed|of those|except|odd one"
    r"|which (one|ones|of)|statements?|(which|what) (is|are) (true|false|correct|\w+(er|est)\?)"
    r"|which (is|was) (an?|the \w+est\?)|came first|choose|select|pick"
    r"|not|never|cannot|\w+n['’]t|(is|was|were|are|does|did|has)nt)\b"
    r"|which \w+ (the )?\w+(er|est)\?",
    re.IGNORECASE,
)
_ABOUT_THE_OTHERS = re.compile(
    r"(all|none|both|neither|any|either)( (of )?(the above|these|them|those|the \w+s$)|$)"
    r"|(both )?[a-d] (and|&) [a-d]$",
    re.IGNORECASE,
)
_LETTER = re.compile(r"\(?([A-Za-z])(?:[.):]\s*(.*))?")


def answer_among(answer: str, options: Sequence[str]) -> str:
    """The option that an answer such as "B" or "b) Paris" stands for."""
    match = _LETTER.fullmatch(answer)
    if match and answer not in options:
        index = ascii_uppercase.index(match[1].upper())
        if index < len(options) and options[index] and match[2] in (None, "", options[index]):
            return options[index]
    return answer


def resolve_numbers(drafts: Sequence[Draft], reading: Reading) -> None:
    """Where every answer is an option's number, put that option in its place."""
    asked = [draft for draft in drafts if draft.options and draft.answer.strip()]
    if not all(re.fullmatch(r"\s*\d\s*", draft.answer) for draft in asked):
        return
    if all(draft.answer.strip() in map(str.strip, draft.options) for draft in asked):
        return
    if any(int(draft.answer) == 0 for draft in asked):
        first = 0
    elif any(int(draft.answer) == len(draft.options) for draft in asked):
        first = 1
    else:
        first = asked[0].first_option
    reading.notes.append(f"the answers are read as option numbers, with {first} for the first")
    for draft in asked:
        if (at := int(draft.answer) - first) < len(draft.options):
            draft.answer = draft.options[at]
        else:
            draft.problem = f"its answer is option {int(draft.answer)}, which it does not have"


def mixed(answer: str, wrong_options: Sequence[str]) -> list[str]:
    """In an order that does not give the answer away, with "All of these" last."""
    return sorted(
        {answer, *wrong_options},
        key=lambda option: (bool(_ABOUT_THE_OTHERS.match(option)), option.casefold(), option),
    )


def with_options(text: str, answer: str, options: Sequence[str]) -> str:
    options = [option for option in options if option]
    words = {option.casefold().rstrip(".") for option in options}
    if len(words) < 2 or words == {"yes", "no"}:
        return text
    if words == {"true", "false"}:
        if re.search(r"true ?(or|/) ?false", text, re.IGNORECASE):
            return text
        stop = "" if text.rstrip('"”’').endswith(tuple(".?!…:")) else "."
        return f"{text}{stop} True or false?"
    # With no answer to go by, the options are all that makes it a fair question.
    if answer and not (_POINTS_AT_OPTIONS.search(text) or _ABOUT_THE_OTHERS.match(answer)):
        return text
    lettered = zip(ascii_uppercase, options, strict=False)
    return " ".join([text, *(f"({letter}) {option}" for letter, option in lettered)])
