"""What btlsim says of a case."""
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .case import Case, Message, Outcome, TestbedError

BTLSIM = Path(__file__).parents[2] / "btlsim"
WARNINGS = {"job-may-hang": Outcome.HANG, "job-may-crash": Outcome.CRASH}
CANNOT_START = 1


@dataclass(frozen=True)
class Prediction:
    messages: list[Message]
    risks: set[Outcome]  # the failures that btlsim warns of


def predict(case: Case, release: str, sizes: list[int]) -> Prediction:
    flags = ["--sequence", "--sizes", ",".join(map(str, sizes)), "--datatype", case.datatype, "--format", "json"]
    scenario = json.dumps(case.scenario(release))
    done = subprocess.run([BTLSIM, "simulate", "-", *flags], input=scenario, capture_output=True, text=True)
    if done.returncode not in (0, CANNOT_START) or not done.stdout:
        raise TestbedError(f"btlsim exited with {done.returncode}: {done.stderr.strip()}")
    report = json.loads(done.stdout)
    messages = [
        Message(sent["size"], {rail: count for rail, count in sent["bytes"].items() if count}, sent["seconds"])
        for sent in report["messages"]
    ]
    serious = [finding["rule"] for finding in report["findings"] if finding["severity"] != "note"]
    risks = {WARNINGS[rule] for rule in serious if rule in WARNINGS}
    # A job without a path usually aborts, but in 5.0 it hangs if one rank has no interface at all.
    return Prediction(messages, {Outcome.ABORT, Outcome.HANG} if done.returncode == CANNOT_START else risks)
