"""Time that passes only when the program sleeps or polls."""

_TICK_NANOS = 1_000
_LONGEST_TICK_NANOS = 50_000_000


class VirtualTime:
    def __init__(self, seed: int) -> None:
        self._nanos = (1_700_000_000_000 + seed * 1_009) * 1_000_000
        self._tick = _TICK_NANOS

    def advance(self, seconds: float) -> None:
        self._nanos += int(seconds * 1e9)

    def poll(self) -> int:
        """Polls in a row are a busy wait, so each takes longer than the last."""
        self._nanos += self._tick
        self._tick = min(self._tick * 2, _LONGEST_TICK_NANOS)
        return self._nanos

    def settle(self) -> None:
        """After other work a poll is quick again, so seeds taken in one second do repeat."""
        self._tick = _TICK_NANOS
