"""What a run measured, as it is stored in JSON. Times are nanoseconds."""

from msgspec import Struct, field

VERSION = 1
# Presses in an evening: about twice those of a long game of each kind.
EVENING = 1500


class Order(Struct):
    """The gap achieved in each race."""

    right: list[int] = field(default_factory=list)
    wrong: list[int] = field(default_factory=list)
    # Races whose presses fell outside the stated limits, and how many of them went wrong.
    void: int = 0
    void_and_wrong: int = 0

    @property
    def races(self) -> int:
        return len(self.right) + len(self.wrong)

    def add(self, gap: int, is_right: bool, in_limits: bool) -> None:
        if in_limits:
            (self.right if is_right else self.wrong).append(gap)
        else:
            self.void += 1
            self.void_and_wrong += not is_right


class Memory(Struct):
    # The peak resident megabytes so far, after each evening.
    peaks: list[float]
    games: int


class Figures(Struct, omit_defaults=True):
    version: int
    mock: dict[str, Order] | None = None
    kernel: dict[str, Order] | None = None
    hub: dict[str, Order] | None = None
    heats: list[int] | None = None
    lamps: dict[str, list[int]] | None = None
    sand: dict[str, int] | None = None
    idle: dict[str, float] | None = None
    kernel_idle: dict[str, float] | None = None
    memory: Memory | None = None
