"""Compares recorded splits and failures with predicted ones."""
from collections.abc import Callable
from itertools import zip_longest

from .case import Case, Outcome, Recording
from .prediction import Prediction

Predict = Callable[[list[int]], Prediction]

# Links of one interface that connect at once are accepted in any order, and some orders hang. So in a job with
# several links, a hang that btlsim did not foresee counts against it only if it comes every time.
MOST_JOBS = 5


def judge(case: Case, record: Callable[[], Recording], predict: Predict) -> tuple[Recording, str | None]:
    """Runs the case, and returns its recording with the first way in which btlsim is wrong about it, if any."""
    for job in range(1, MOST_JOBS + 1):
        recording = record()
        if problem := _misjudged_arrivals(case.sizes, recording, predict):
            break
        problem = _unforeseen_failure(case.sizes, recording, predict)
        if not (problem and recording.outcome == Outcome.HANG and case.has_several_links()):
            break
        print(f"{case.name}, job {job} of at most {MOST_JOBS}, may have lost the race of links: {problem}", flush=True)
    return recording, problem


def _unforeseen_failure(sizes: list[int], recording: Recording, predict: Predict) -> str | None:
    failing = len(recording.messages) + 1
    if recording.outcome == Outcome.FINISH or recording.outcome in predict(sizes[:failing]).risks:
        return None
    return f"message {failing} made the job {recording.outcome.value}, and btlsim gives no warning of that"


def _misjudged_arrivals(sizes: list[int], recording: Recording, predict: Predict) -> str | None:
    messages = recording.messages
    if not messages:
        return None
    prediction = predict(sizes[: len(messages)])
    for number, (real, predicted) in enumerate(zip_longest(messages, prediction.messages[: len(messages)]), 1):
        if real != predicted:
            expected = predicted.payload if predicted else "nothing"
            return f"message {number} of {real.size} B went as {real.payload}, but btlsim predicts {expected}"
    unfounded = prediction.risks - {Outcome.HANG} if recording.dropped_connection else prediction.risks
    warned = " or ".join(sorted(risk.value for risk in unfounded))
    return f"{len(messages)} messages arrived, but btlsim warns that the job may {warned} on them" if warned else None
