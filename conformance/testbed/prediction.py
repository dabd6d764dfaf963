"""What btlsim says of a case."""
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .case import Case, Message, Outcome, TestbedError, Versions
from .hardware import Json

BTLSIM = os.environ.get("BTLSIM") or Path(__file__).parents[2] / "btlsim"
WARNINGS = {"job-may-hang": Outcome.HANG, "job-may-crash": Outcome.CRASH}
FAILURES = {Outcome.HANG, Outcome.CRASH, Outcome.ABORT}
CANNOT_START = 1


@dataclass(frozen=True)
class Prediction:
    messages: list[Message]
    risks: set[Outcome]  # the failures that btlsim warns of


def build_btlsim() -> None:
    """The launcher builds on first use, which several jobs must not do at once."""
    if subprocess.run([BTLSIM, "--version"], stdout=subprocess.DEVNULL).returncode != 0:
        raise TestbedError(f"{BTLSIM} does not start")


def predict(case: Case, versions: Versions, sizes: list[int]) -> Prediction:
    status, report = _btlsim("simulate", case, versions, sizes)
    messages = [Message.from_json(message) for message in report["messages"]]
    serious = [finding["rule"] for finding in report["findings"] if finding["severity"] != "note"]
    risks = {WARNINGS[rule] for rule in serious if rule in WARNINGS}
    if case.on_ucx():
        if status != CANNOT_START and report["pml"] != "ucx":
            return Prediction([], risks)
        # A connection that UCX cannot make ends in an error, a failed assertion or a hang, as timing has it.
        return Prediction(messages, FAILURES if risks or status == CANNOT_START else set())
    # A job without a path usually aborts, but in 5.0 it hangs if one rank has no interface at all.
    return Prediction(messages, {Outcome.ABORT, Outcome.HANG} if status == CANNOT_START else risks)


def tune(case: Case, versions: Versions) -> tuple[Case, Prediction] | None:
    """The job with tune's settings on top and the splits that tune promises for it, unless it has nothing to set."""
    status, report = _btlsim("tune", case, versions, case.sizes)
    if status == CANNOT_START or not (report["mca"] or report.get("env")):
        return None
    promised = [Message.from_json(message) for message in report["after"]["messages"]]
    return case.overlaid(report["mca"], report.get("env", {})), Prediction(promised, set())


def _btlsim(command: str, case: Case, versions: Versions, sizes: list[int]) -> tuple[int, Json]:
    flags = ["--sequence", "--sizes", ",".join(map(str, sizes)), "--datatype", case.datatype, "--format", "json"]
    scenario = json.dumps(case.scenario(versions))
    done = subprocess.run([BTLSIM, command, "-", *flags], input=scenario, capture_output=True, text=True)
    if done.returncode not in (0, CANNOT_START) or not done.stdout:
        raise TestbedError(f"btlsim exited with {done.returncode} on {case.name}: {done.stderr.strip()}")
    return done.returncode, json.loads(done.stdout)
