"""Compares btlsim with real Open MPI and UCX, run between two network namespaces. Needs root."""
import argparse
import json
import os
import signal
import statistics
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from .case import Case, Recording, TestbedError, Versions
from .generator import KINDS, tcp
from .hardware import Json
from .openmpi import OpenMpi
from .prediction import Prediction, build_btlsim, predict, tune
from .splits import Predict, judge
from .times import timings

MOST_MEDIAN_ERROR = 0.01
CLOSE = 0.05
LEAST_CLOSE_SHARE = 0.93

# A job spends much of its time waiting, and its byte counts do not depend on the load.
JOBS_AT_ONCE = 3

Jobs = list[tuple[Case, OpenMpi]]
Verdict = TypeVar("Verdict")


def compare_splits(jobs: Jobs) -> bool:
    def as_simulated(case: Case, openmpi: OpenMpi) -> bool:
        return agrees(case, openmpi, lambda sizes: predict(case, openmpi.versions(case), sizes))

    return summary(side_by_side(as_simulated, jobs))


def compare_tuned(jobs: Jobs) -> bool:
    def as_promised(case: Case, openmpi: OpenMpi) -> bool | None:
        if not (tuning := tune(case, openmpi.versions(case))):
            return None
        tuned, promise = tuning
        return agrees(tuned, openmpi, lambda _: promise)

    verdicts = side_by_side(as_promised, jobs)
    if untuned := [case.name for (case, _), verdict in zip(jobs, verdicts) if verdict is None]:
        print(f"Not run, as tune had nothing to set: {', '.join(untuned)}")
    return summary([verdict for verdict in verdicts if verdict is not None])


def side_by_side(compare: Callable[[Case, OpenMpi], Verdict], jobs: Jobs) -> list[Verdict]:
    build_btlsim()
    with ThreadPoolExecutor(JOBS_AT_ONCE) as pool:
        return list(pool.map(lambda job: compare(*job), jobs))


def repeat(lines: list[Json], installations: list[OpenMpi]) -> bool:
    """Checks the testbed and the stored recordings against each other. btlsim plays no part."""
    verdicts = []
    for line in lines:
        versions = Versions(line["scenario"]["openmpi"], line["scenario"].get("ucx"))
        case, stored = Case.from_json(line), Recording.from_json(line)

        def as_stored(sizes: list[int]) -> Prediction:
            return Prediction(stored.messages, {stored.outcome} if len(sizes) > len(stored.messages) else set())

        verdicts += [
            agrees(case, openmpi, as_stored) for openmpi in installations if openmpi.versions(case) == versions
        ]
    print(f"{len(verdicts)} of {len(lines)} recordings are of the versions at hand")
    return summary(verdicts)


def agrees(case: Case, openmpi: OpenMpi, expect: Predict) -> bool:
    versions = openmpi.versions(case)
    recording, problem = judge(case, versions, lambda: openmpi.record(case), expect)
    if problem:
        print(f"FAILED {case.name} on {versions}: {problem}\n{as_line(case.to_json(versions, recording))}", flush=True)
        print(recording.log, end="", file=sys.stderr, flush=True)
    return not problem


def summary(verdicts: list[bool]) -> bool:
    print(f"{verdicts.count(True)} passed, {verdicts.count(False)} failed")
    return bool(verdicts) and all(verdicts)


def compare_times(jobs: Jobs) -> bool:
    errors = []
    for case, openmpi in jobs:
        for timing in timings(case, openmpi):
            errors.append(abs(timing.error()))
            times = f"{timing.measured:.4f} s, predicted {timing.predicted:.4f} s ({timing.error():+.1%})"
            print(f"{case.name} on {openmpi.versions(case)}: {timing.size} B in {times}", flush=True)
    close, median = sum(error <= CLOSE for error in errors), statistics.median(errors)
    print(f"{close} of {len(errors)} within {CLOSE:.0%}, median error {median:.1%}, worst {max(errors):.1%}")
    return median <= MOST_MEDIAN_ERROR and close >= LEAST_CLOSE_SHARE * len(errors)


def record(jobs: Jobs) -> bool:
    for case, openmpi in jobs:
        print(as_line(case.to_json(openmpi.versions(case), openmpi.record(case))), flush=True)
    return True


def as_line(job: Json) -> str:
    return json.dumps(job, separators=(",", ":"))


# Each command's action, and how many random cases it takes by default.
COMMANDS = {
    "splits": (compare_splits, 60),
    "tuned": (compare_tuned, 20),
    "times": (compare_times, 15),
    "record": (record, 1),
}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="conformance/run", description=__doc__)
    parser.add_argument(
        "command",
        choices=[*COMMANDS, "repeat"],
        help="splits: compare the bytes on each rail, hangs and crashes; tuned: the same with tune's settings, against"
        " what tune promised; times: compare times on rate-limited TCP rails; record: print what Open MPI does, one"
        " line of JSON for each job; repeat: check that the jobs of --cases come out as they were recorded",
    )
    parser.add_argument("--kind", choices=KINDS, default="tcp", help="of the random cases (default: tcp, under ob1)")
    parser.add_argument("--seed", type=int, default=1, help="picks the random cases (default: 1)")
    parser.add_argument("--count", type=int, help="how many random cases to run")
    parser.add_argument("--cases", type=argparse.FileType(), help="a file of recorded jobs to run again instead")
    parser.add_argument(
        "--openmpi",
        type=Path,
        action="append",
        metavar="PREFIX",
        help="an installation; repeatable (default: /usr)",
    )
    parser.add_argument(
        "--ucx",
        type=Path,
        action="append",
        metavar="PREFIX",
        help="an installation of UCX to load in place of the one under Open MPI's prefix; repeatable",
    )
    given = parser.parse_args()
    if given.command == "repeat" and not given.cases:
        parser.error("repeat needs --cases")
    if given.command == "times" and given.kind != "tcp":
        parser.error("times are measured only for --kind tcp")
    return given


def cases_of(given: argparse.Namespace, lines: list[Json]) -> list[Case]:
    if given.cases:
        return [Case.from_json(line) for line in lines]
    random_case = tcp.timed_case if given.command == "times" else KINDS[given.kind]
    count = COMMANDS[given.command][1] if given.count is None else given.count
    return [random_case(given.seed, number) for number in range(count)]


def main() -> int:
    given = arguments()
    lines = [json.loads(line) for line in given.cases or [] if line.strip()]
    cases = cases_of(given, lines)
    if not cases:
        raise TestbedError("there are no cases to run")
    if os.geteuid() != 0:
        raise TestbedError("only root may create network namespaces")
    with tempfile.TemporaryDirectory(prefix="btlsim-") as scratch:
        installations = [
            OpenMpi(prefix.resolve(), ucx and ucx.resolve(), Path(scratch))
            for prefix in given.openmpi or [Path("/usr")]
            for ucx in given.ucx or [None]
        ]
        if given.command == "repeat":
            return 0 if repeat(lines, installations) else 1
        action = COMMANDS[given.command][0]
        return 0 if action([(case, openmpi) for openmpi in installations for case in cases]) else 1


if __name__ == "__main__":
    # Unwinds as an interrupt does, so that no namespace is left behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except (TestbedError, FileNotFoundError) as error:
        print(f"conformance: {error}", file=sys.stderr)
        sys.exit(2)
