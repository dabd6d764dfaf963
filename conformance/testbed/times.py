"""Compares times on rate-limited rails with predicted ones."""
import statistics
from collections.abc import Iterator
from dataclasses import dataclass

from .case import Case, Message, Outcome, TestbedError
from .network import SHAPER_BUCKET, shaper_mbps
from .openmpi import OpenMpi
from .prediction import predict

JOBS = 3

# The first messages open the connections and TCP's congestion windows, which btlsim does not model.
WARM_UP = 2


@dataclass(frozen=True)
class Timing:
    size: int
    measured: float
    predicted: float

    def error(self) -> float:
        return self.predicted / self.measured - 1


def timings(case: Case, openmpi: OpenMpi) -> Iterator[Timing]:
    """Each message's median time in fresh jobs, beside btlsim's."""
    recordings = [openmpi.record(case, shaped=True) for _ in range(JOBS)]
    if any(recording.outcome != Outcome.FINISH for recording in recordings):
        raise TestbedError(f"{case.name} did not finish")
    predicted = predict(case, openmpi.versions(case), case.sizes).messages
    for index in range(WARM_UP, len(case.sizes)):
        measured = statistics.median(_wire_seconds(recording.messages[index], case) for recording in recordings)
        yield Timing(case.sizes[index], measured, _seconds(predicted[index]))


def _seconds(message: Message) -> float:
    if message.seconds is None:
        raise TestbedError(f"there is no time for {message.size} B")
    return message.seconds


def _wire_seconds(message: Message, case: Case) -> float:
    """Adds the head start that the shaper's full bucket gave the slowest rail, and that a real wire does not."""
    slowest = max(case.sender.interfaces(), key=lambda rail: message.payload.get(rail.name, 0) / rail.link_mbps)
    return _seconds(message) + SHAPER_BUCKET * 8 / (shaper_mbps(slowest) * 1e6)
