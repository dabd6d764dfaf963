"""An installation of Open MPI, which runs a case as a real job."""
import contextlib
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from . import watchdog
from .case import Case, Message, Outcome, Recording, Settings, TestbedError
from .network import Network, command, connect

HERE = Path(__file__).parent

# The launcher of 3.1 loses a race with its own daemon about once in a hundred jobs.
LAUNCHES = 3

# Lets the shaper's bucket refill between two timed messages.
SHAPED_PAUSE_MS = 30

# What a wire carries beyond the payload: headers and retransmissions, and the launcher's own traffic.
WIRE_OVERHEAD = 1.5
LAUNCHER_BYTES = 400_000

DROPPED = "The inbound connection has been dropped"
SIGNALLED = re.compile(r"Process received signal|exited on signal")
UNREACHABLE = re.compile(r"unable to reach each other|MPI_ERR_INTERN")


class LaunchError(TestbedError):
    """mpirun failed before the ranks were up."""


class OpenMpi:
    def __init__(self, prefix: Path, scratch: Path) -> None:
        """Builds the probe for the Open MPI under a prefix such as /usr."""
        self._bin = prefix / "bin"
        self._scratch = scratch
        self.release = command(self._bin / "ompi_info", "--version").split()[2].removeprefix("v")
        self._probe = scratch / f"probe-{self.release}"
        command("env", "OMPI_CC=gcc", self._bin / "mpicc", "-O2", "-rdynamic", HERE / "probe.c", "-o", self._probe)

    def record(self, case: Case, shaped: bool = False) -> Recording:
        """Runs one fresh job that sends exactly the case's messages."""
        for _ in range(LAUNCHES - 1):
            with contextlib.suppress(LaunchError):
                return self._record_once(case, shaped)
        return self._record_once(case, shaped)

    def _record_once(self, case: Case, shaped: bool) -> Recording:
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder, connect(case.rails, shaped) as network:
            work = Path(folder)
            hung = self._run(case, network, work, SHAPED_PAUSE_MS if shaped else 0)
            lines = (work / "messages").read_text(errors="replace").splitlines()
            messages = [_message(line, self._rail_at(case)) for line in lines if line.startswith("message ")]
            log = (work / "log").read_text(errors="replace")
            if len(messages) < len(case.sizes):
                return Recording(messages, _failure(log, hung, watchdog.ranks_started(work / "board")))
            _check_with_kernel(case, messages, network.sent_bytes())
            return Recording(messages, Outcome.FINISH, DROPPED in log)

    def _rail_at(self, case: Case) -> dict[str, str]:
        """Bytes count on the rail of their destination; from 5.0, which asks the kernel, on its subnet's first rail."""
        routed = {rail.sender.network: rail for rail in reversed(case.rails)}
        return {
            str(rail.receiver.ip): (rail if self.release < "5" else routed[rail.sender.network]).name
            for rail in case.rails
        }

    def _run(self, case: Case, network: Network, work: Path, pause_ms: int) -> bool:
        """Returns whether the job hung."""
        board = work / "board"
        board.write_bytes(bytes(watchdog.BOARD_BYTES))
        probe = [str(word) for word in (self._probe, board, case.datatype, pause_ms, *case.sizes)]
        as_sender = ["unshare", "--uts", "sh", "-c", 'hostname sender; exec "$@"', "-"]
        words = ["ip", "netns", "exec", network.sender, *as_sender, *self._mpirun(case, probe)]
        with (work / "messages").open("w") as out, (work / "log").open("w") as log:
            environment = self._environment(network, work)
            with subprocess.Popen(words, env=environment, stdin=subprocess.DEVNULL, stdout=out, stderr=log) as job:
                try:
                    return watchdog.hangs(job, board)
                finally:
                    network.end_processes()

    def _mpirun(self, case: Case, probe: list[str]) -> list[str]:
        def rank(host: str, own: Settings) -> list[str]:
            settings = {"mpi_yield_when_idle": "1", **case.shared_mca(), **own}
            variables = [f"OMPI_MCA_{name}={value}" for name, value in settings.items()]
            return ["-np", "1", "--host", host, "/usr/bin/env", *variables, *probe]

        launcher = [str(self._bin / "mpirun"), "--allow-run-as-root", "--bind-to", "none"]
        receiver = str(case.rails[0].receiver.ip)
        control = ["--mca" if self.release < "5" else "--prtemca", "oob_tcp_if_include", case.rails[0].name]
        return [*launcher, *control, *rank("localhost", case.sender_mca), ":", *rank(receiver, case.receiver_mca)]

    def _environment(self, network: Network, work: Path) -> dict[str, str]:
        return {
            "PATH": f"{self._bin}:/usr/sbin:/usr/bin:/sbin:/bin",
            "HOME": str(work),
            "TMPDIR": str(work),
            "RECEIVER_NAMESPACE": network.receiver,
            "OMPI_MCA_plm_rsh_agent": str(HERE / "agent.sh"),
            "PRTE_MCA_plm_ssh_agent": str(HERE / "agent.sh"),
            "HWLOC_COMPONENTS": "-gl,-opencl,-pci,-linuxio",
        }


def _message(line: str, rail_at: dict[str, str]) -> Message:
    _, size, seconds, *totals = line.split()
    payload: Counter[str] = Counter()
    for address, count in (total.split("=") for total in totals):
        payload[rail_at[address]] += int(count)
    if sum(payload.values()) != int(size):
        raise TestbedError(f"the decoded payload does not add up to the size: {line}")
    return Message(int(size), dict(+payload), float(seconds))


def _failure(log: str, hung: bool, started: bool) -> Outcome:
    if UNREACHABLE.search(log):
        return Outcome.ABORT
    if not started:
        raise LaunchError(f"the ranks did not start: {log}")
    return Outcome.HANG if hung and not SIGNALLED.search(log) else Outcome.CRASH


def _check_with_kernel(case: Case, messages: list[Message], sent: dict[str, int]) -> None:
    """Checks the probe's decoding independently. Within one subnet the kernel picks the wire, so those add up."""
    payload: Counter[str] = Counter()
    wire: Counter[str] = Counter()
    for rail in case.rails:
        payload[str(rail.sender.network)] += sum(message.payload.get(rail.name, 0) for message in messages)
        wire[str(rail.sender.network)] += sent[rail.name]
    for subnet, counted in wire.items():
        if not payload[subnet] <= counted <= payload[subnet] * WIRE_OVERHEAD + LAUNCHER_BYTES:
            raise TestbedError(f"the kernel sent {counted} bytes to {subnet}, but the probe saw {payload[subnet]}")
