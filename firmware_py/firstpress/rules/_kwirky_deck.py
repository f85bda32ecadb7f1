"""K1, K1a: a list of questions, dealt as cards of six."""

from dataclasses import dataclass, replace

FACES = 6


@dataclass(frozen=True)
class Deck:
    """Question q is number q % 6 + 1 on its card. Those from `unseen` on were seen before."""

    size: int
    unseen: int
    # In the order first dealt.
    dealt: tuple[int, ...] = ()
    repeats: int = 0

    def draw(self, number: int) -> tuple["Deck", int | None]:
        if self.size == 0:
            return self, None
        if len(self.dealt) == self.size:
            return replace(self, repeats=self.repeats + 1), self.dealt[self.repeats % self.size]
        dealt = set(self.dealt)
        piles = range(number - 1, self.unseen, FACES), range(self.size)
        question = next(q for pile in piles for q in pile if q not in dealt)
        return replace(self, dealt=(*self.dealt, question)), question
