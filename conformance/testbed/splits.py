"""Compares recorded splits and failures with predicted ones."""
from collections.abc import Callable
from itertools import zip_longest

from .case import Outcome, Recording
from .prediction import Prediction


def disagreement(sizes: list[int], recording: Recording, predict: Callable[[list[int]], Prediction]) -> str | None:
    """The first way in which btlsim is wrong about a job, if there is one."""
    arrived = len(recording.messages)
    problem = _misjudged_arrivals(recording, predict(sizes[:arrived])) if arrived else None
    if problem or recording.outcome == Outcome.FINISH or recording.outcome in predict(sizes[: arrived + 1]).risks:
        return problem
    return f"message {arrived + 1} made the job {recording.outcome.value}, and btlsim gives no warning of that"


def _misjudged_arrivals(recording: Recording, prediction: Prediction) -> str | None:
    messages = recording.messages
    for number, (real, predicted) in enumerate(zip_longest(messages, prediction.messages[: len(messages)]), 1):
        if real != predicted:
            expected = predicted.payload if predicted else "nothing"
            return f"message {number} of {real.size} B went as {real.payload}, but btlsim predicts {expected}"
    unfounded = prediction.risks - {Outcome.HANG} if recording.dropped_connection else prediction.risks
    warned = " or ".join(sorted(risk.value for risk in unfounded))
    return f"{len(messages)} messages arrived, but btlsim warns that the job may {warned} on them" if warned else None
