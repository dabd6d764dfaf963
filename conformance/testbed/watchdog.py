"""Tells a job that hangs from one that a busy machine is slow to run."""
import struct
import subprocess
import time
from pathlib import Path

# The start of the probe's board: its count of activity, and each rank's CPU clock once it is past MPI_Init.
BOARD = struct.Struct("3q")
BOARD_BYTES = 4096

INTERVAL_SECONDS = 0.05

# Two seconds outlast TCP's first retransmission of a lost connection request.
IDLE_INTERVALS = 40

# For a job whose ranks are blocked, or never start.
SILENT_SECONDS = 30


def hangs(job: "subprocess.Popen[bytes]", board: Path) -> bool:
    """Waits until the job ends or hangs. Time counts towards a hang only while both ranks run and send nothing."""
    activity_before, cpu_before = 0, [0, 0]
    idle_intervals, last_activity = 0, time.monotonic()
    while job.poll() is None:
        time.sleep(INTERVAL_SECONDS)
        activity, *clocks = BOARD.unpack_from(board.read_bytes())
        cpu = [_cpu_time(clock) for clock in clocks]
        if activity != activity_before:
            idle_intervals, last_activity = 0, time.monotonic()
        elif all(now > before for now, before in zip(cpu, cpu_before)):
            idle_intervals += 1
        activity_before, cpu_before = activity, cpu
        if idle_intervals >= IDLE_INTERVALS or time.monotonic() - last_activity > SILENT_SECONDS:
            return True
    return False


def ranks_started(board: Path) -> bool:
    return all(BOARD.unpack_from(board.read_bytes())[1:])


def _cpu_time(clock: int) -> int:
    """Zero for a rank that has not started, or has ended."""
    try:
        return time.clock_gettime_ns(clock) if clock else 0
    except OSError:
        return 0
