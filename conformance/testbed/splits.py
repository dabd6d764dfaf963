"""Compares recorded splits and failures with expected ones."""
from collections.abc import Callable
from itertools import zip_longest

from .case import Case, Message, Outcome, Recording, Versions
from .prediction import Prediction

Predict = Callable[[list[int]], Prediction]

# Links of one interface that connect at once are accepted in any order, and some orders hang. So in a job with
# several links, a hang that btlsim did not foresee counts against it only if it comes every time.
MOST_JOBS = 5


def judge(
    case: Case, versions: Versions, record: Callable[[], Recording], predict: Predict
) -> tuple[Recording, str | None]:
    """Runs the case, and returns its recording with the first way in which the prediction is wrong, if any."""
    same = _same_shares if _shuffles_ties(case, versions) else Message.__eq__
    for job in range(1, MOST_JOBS + 1):
        recording = record()
        if problem := _misjudged_arrivals(case.sizes, recording, predict, same):
            break
        problem = _unforeseen_failure(case.sizes, recording, predict)
        if not (problem and recording.outcome == Outcome.HANG and case.has_several_links()):
            break
        print(f"{case.name}, job {job} of at most {MOST_JOBS}, may have lost the race of links: {problem}", flush=True)
    return recording, problem


def _shuffles_ties(case: Case, versions: Versions) -> bool:
    """From 1.14, UCX's old protocols order equal lanes by an unstable sort, which btlsim says it does not follow."""
    minor = int(versions.ucx.split(".")[1]) if versions.ucx else 0
    return minor >= 14 and (minor < 16 or case.env.get("UCX_PROTO_ENABLE") == "n")


def _same_shares(real: Message, expected: Message) -> bool:
    return sorted(real.payload.values()) == sorted(expected.payload.values())


def _unforeseen_failure(sizes: list[int], recording: Recording, predict: Predict) -> str | None:
    failing = len(recording.messages) + 1
    if recording.outcome == Outcome.FINISH or recording.outcome in predict(sizes[:failing]).risks:
        return None
    return f"message {failing} made the job {recording.outcome.value}, and there was no warning of that"


def _misjudged_arrivals(
    sizes: list[int], recording: Recording, predict: Predict, same: Callable[[Message, Message], bool]
) -> str | None:
    messages = recording.messages
    if not messages:
        return None
    prediction = predict(sizes[: len(messages)])
    for number, (real, predicted) in enumerate(zip_longest(messages, prediction.messages[: len(messages)]), 1):
        if not (predicted and same(real, predicted)):
            expected = predicted.payload if predicted else "nothing"
            return f"message {number} of {real.size} B went as {real.payload}, but the prediction is {expected}"
    unfounded = prediction.risks - {Outcome.HANG} if recording.dropped_connection else prediction.risks
    warned = " or ".join(sorted(risk.value for risk in unfounded))
    return f"{len(messages)} messages arrived, but the prediction is that the job may {warned}" if warned else None
