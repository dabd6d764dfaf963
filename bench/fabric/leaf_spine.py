"""What the fabric benchmarks share: a leaf-spine cluster, and timing of whole processes in turn."""
import json
import os
import resource
import subprocess
import time
from pathlib import Path
from typing import NamedTuple, Sequence

BTLSIM = Path(__file__).resolve().parents[2] / "btlsim"
HOSTS_PER_LEAF = 32
SPINES = 16
BYTES_PER_SECOND = 12_500_000_000

Command = Sequence[str | Path]


class Cost(NamedTuple):
    wall: float
    cpu: float


def leaves(hosts: int) -> int:
    return -(-hosts // HOSTS_PER_LEAF)


def write_scenario(path: Path, hosts: int) -> Path:
    """Hosts h0 and on, with one 100 Gb/s rail each. Every leaf has one cable to every spine."""
    groups = [
        {
            "name": f"h[{leaf * HOSTS_PER_LEAF}-{min(hosts, (leaf + 1) * HOSTS_PER_LEAF) - 1}]",
            "rails": [{"name": "eth0", "btl": "tcp", "link": "100 Gb/s", "switch": f"leaf{leaf}"}],
        }
        for leaf in range(leaves(hosts))
    ]
    leaf_names, spine_names = f"leaf[0-{leaves(hosts) - 1}]", f"spine[0-{SPINES - 1}]"
    links = [{"from": leaf_names, "to": spine_names, "link": "100 Gb/s"}]
    path.write_text(json.dumps({"hosts": groups, "switches": [leaf_names, spine_names], "links": links}, indent=1))
    return path


def run(command: Command) -> tuple[Cost, str]:
    """What a process cost, and what it printed."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return Cost(wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime), printed


def fastest(*commands: Command) -> list[tuple[Cost, str]]:
    """Each command's least cost and its output. They take turns, each until it has run for SECONDS_EACH."""
    budget = float(os.environ.get("SECONDS_EACH", "5"))
    costs: list[list[Cost]] = [[] for _ in commands]
    printed = [""] * len(commands)
    while waiting := [i for i, done in enumerate(costs) if sum(cost.wall for cost in done) < budget]:
        for i in waiting:
            cost, printed[i] = run(commands[i])
            costs[i].append(cost)
    return [(Cost(min(c.wall for c in done), min(c.cpu for c in done)), text) for done, text in zip(costs, printed)]


def ratio(label: str, above: Cost, below: Cost, goal: str) -> float:
    """Prints and returns the ratio of wall times."""
    times = above.wall / below.wall
    print(
        f"{label:34} {times:5.2f}  ({above.wall * 1000:.0f} ms / {below.wall * 1000:.0f} ms; "
        f"{above.cpu / below.cpu:.2f} in CPU time; goal {goal})",
        flush=True,
    )
    return times
