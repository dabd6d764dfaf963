"""Compares btlsim with real Open MPI, run between two network namespaces. Needs root."""
import argparse
import json
import os
import signal
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import generator
from .case import Case, TestbedError
from .openmpi import OpenMpi
from .prediction import predict
from .splits import judge
from .times import timings

MOST_MEDIAN_ERROR = 0.01
CLOSE = 0.05
LEAST_CLOSE_SHARE = 0.93


def compare_splits(cases: list[Case], installations: list[OpenMpi]) -> bool:
    verdicts = [agrees(case, openmpi) for openmpi in installations for case in cases]
    print(f"{verdicts.count(True)} passed, {verdicts.count(False)} failed")
    return all(verdicts)


def agrees(case: Case, openmpi: OpenMpi) -> bool:
    recording, problem = judge(case, lambda: openmpi.record(case), lambda sizes: predict(case, openmpi.release, sizes))
    if not problem:
        return True
    print(f"FAILED {case.name} on {openmpi.release}: {problem}")
    print(json.dumps(case.to_json(openmpi.release, recording), separators=(",", ":")), flush=True)
    return False


def compare_times(cases: list[Case], installations: list[OpenMpi]) -> bool:
    errors = []
    for openmpi in installations:
        for case in cases:
            for timing in timings(case, openmpi):
                errors.append(abs(timing.error()))
                times = f"{timing.measured:.4f} s, predicted {timing.predicted:.4f} s ({timing.error():+.1%})"
                print(f"{case.name} on {openmpi.release}: {timing.size} B in {times}", flush=True)
    close, median = sum(error <= CLOSE for error in errors), statistics.median(errors)
    print(f"{close} of {len(errors)} within {CLOSE:.0%}, median error {median:.1%}, worst {max(errors):.1%}")
    return median <= MOST_MEDIAN_ERROR and close >= LEAST_CLOSE_SHARE * len(errors)


def record(cases: list[Case], installations: list[OpenMpi]) -> bool:
    for openmpi in installations:
        for case in cases:
            print(json.dumps(case.to_json(openmpi.release, openmpi.record(case)), separators=(",", ":")), flush=True)
    return True


# Each command's action, its random cases, and how many of them it takes by default.
COMMANDS: dict[str, tuple[Callable[[list[Case], list[OpenMpi]], bool], Callable[[int, int], Case], int]] = {
    "splits": (compare_splits, generator.split_case, 60),
    "times": (compare_times, generator.timed_case, 15),
    "record": (record, generator.split_case, 1),
}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="conformance/run", description=__doc__)
    parser.add_argument(
        "command",
        choices=COMMANDS,
        help="splits: compare the bytes on each rail, hangs and crashes; times: compare times on rate-limited rails;"
        " record: print what Open MPI does, one line of JSON for each job",
    )
    parser.add_argument("--seed", type=int, default=1, help="picks the random cases (default: 1)")
    parser.add_argument("--count", type=int, help="how many random cases to run")
    parser.add_argument("--cases", type=argparse.FileType(), help="a file of recorded jobs to run again instead")
    parser.add_argument(
        "--openmpi", type=Path, action="append", metavar="PREFIX", help="an installation; repeatable (default: /usr)"
    )
    return parser.parse_args()


def main() -> int:
    given = arguments()
    action, random_case, count = COMMANDS[given.command]
    if given.cases:
        cases = [Case.from_json(json.loads(line)) for line in given.cases if line.strip()]
    else:
        cases = [random_case(given.seed, number) for number in range(count if given.count is None else given.count)]
    if not cases:
        raise TestbedError("there are no cases to run")
    if os.geteuid() != 0:
        raise TestbedError("only root may create network namespaces")
    with tempfile.TemporaryDirectory(prefix="btlsim-") as scratch:
        installations = [OpenMpi(prefix.resolve(), Path(scratch)) for prefix in given.openmpi or [Path("/usr")]]
        return 0 if action(cases, installations) else 1


if __name__ == "__main__":
    # Unwinds as an interrupt does, so that no namespace is left behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except (TestbedError, FileNotFoundError) as error:
        print(f"conformance: {error}", file=sys.stderr)
        sys.exit(2)
