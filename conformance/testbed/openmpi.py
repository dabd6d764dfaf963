"""An installation of Open MPI, which runs a case as a real job."""
import functools
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from . import host, watchdog
from .case import Case, Message, Outcome, Recording, TestbedError, Versions
from .hardware import Host, Settings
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
UNREACHABLE = re.compile(r"unable to reach each other|MPI_ERR_INTERN|PML ucx cannot be selected|ucp_ep_create.* failed")
BEYOND_THE_ADAPTER = re.compile(r"beyond the software adapter: .*")

# Each rank's settings, below the case's own. None of them touches a split.
SURROUNDINGS = {
    "btl": "tcp,self",  # under UCX, keeps openib off the adapters
    "mpi_yield_when_idle": "1",
    "mpi_event_tick_rate": "1",  # openib finishes a connection in the event loop, which by default runs every 10 ms
    "btl_openib_cpc_include": "udcm",  # a build with rdmacm would ask the kernel about the adapters
    "btl_openib_warn_default_gid_prefix": "0",
    "coll": "basic,libnbc",
    "osc": "sm",
}


class LaunchError(TestbedError):
    """mpirun failed before the ranks were up."""


class OpenMpi:
    def __init__(self, prefix: Path, ucx_prefix: Path | None, scratch: Path) -> None:
        """Builds the probe for the Open MPI under a prefix such as /usr. Another UCX may take the place of its own."""
        self._bin = prefix / "bin"
        self._ucx_info = (ucx_prefix or prefix) / "bin/ucx_info"
        self._preload = {"LD_PRELOAD": str(ucx_prefix / "lib/libucp.so.0")} if ucx_prefix else {}
        self._scratch = scratch
        self._release = command(self._bin / "ompi_info", "--version").split()[2].removeprefix("v")
        self._probe = Path(tempfile.mkdtemp(dir=scratch), "probe")
        sources = sorted((HERE / "probe").glob("*.c"))
        command("env", "OMPI_CC=gcc", self._bin / "mpicc", "-O2", "-rdynamic", *sources, "-ldl", "-o", self._probe)

    def versions(self, case: Case) -> Versions:
        return Versions(self._release, self._ucx if case.on_ucx() else None)

    @functools.cached_property
    def _ucx(self) -> str:
        found = re.search(r"\d+\.\d+\.\d+", command(self._ucx_info, "-v"))
        if not found:
            raise TestbedError("ucx_info names no version")
        return found[0]

    def record(self, case: Case, shaped: bool = False) -> Recording:
        """Runs one fresh job that sends exactly the case's messages."""
        for _ in range(LAUNCHES - 1):
            try:
                return self._record_once(case, shaped)
            except LaunchError:
                print(f"{case.name} is launched again, as its ranks did not start", file=sys.stderr, flush=True)
        return self._record_once(case, shaped)

    def _record_once(self, case: Case, shaped: bool) -> Recording:
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder, connect(case, shaped) as network:
            work = Path(folder)
            hung = self._run(case, network, work, SHAPED_PAUSE_MS if shaped else 0)
            lines = (work / "messages").read_text(errors="replace").splitlines()
            messages = [_message(line, self._rail_at(case)) for line in lines if line.startswith("message ")]
            log = (work / "log").read_text(errors="replace")
            if len(messages) < len(case.sizes):
                return Recording(messages, _failure(log, hung, watchdog.ranks_started(work / "board")), log=log)
            _check_with_kernel(case.sender, messages, network.sent_bytes())
            return Recording(messages, Outcome.FINISH, DROPPED in log)

    def _rail_at(self, case: Case) -> dict[str, str]:
        """Bytes count on the sender's port, or on the interface of their destination. From 5.0, which asks the kernel,
        that is the first one of its subnet."""
        routed = {end.address.network: end for end in reversed(case.receiver.interfaces())}
        interfaces = {
            str(end.address.ip): (end if self._release < "5" else routed[end.address.network]).name
            for end in case.receiver.interfaces()
        }
        return interfaces | {str(case.sender.port_address(port).ip): port.name for port in case.sender.ports()}

    def _run(self, case: Case, network: Network, work: Path, pause_ms: int) -> bool:
        """Returns whether the job hung."""
        board = work / "board"
        board.write_bytes(bytes(watchdog.BOARD_BYTES))
        probe = [str(word) for word in (self._probe, board, work / "log", case.datatype, pause_ms, *case.sizes)]
        as_sender = ["unshare", "--uts", "sh", "-c", 'hostname sender; exec "$@"', "-"]
        words = ["ip", "netns", "exec", network.sender, *as_sender, *self._mpirun(case, network, work, probe)]
        with (work / "messages").open("w") as out, (work / "log").open("a") as log:
            environment = self._environment(network, work)
            with subprocess.Popen(words, env=environment, stdin=subprocess.DEVNULL, stdout=out, stderr=log) as job:
                try:
                    return watchdog.hangs(job, board)
                finally:
                    network.end_processes()

    def _mpirun(self, case: Case, network: Network, work: Path, probe: list[str]) -> list[str]:
        words = [str(self._bin / "mpirun"), "--allow-run-as-root", "--bind-to", "none", "--oversubscribe"]
        words += ["--mca" if self._release < "5" else "--prtemca", "oob_tcp_if_include", network.control.name]
        sender = ["--host", "localhost", *_on_host(case, case.sender, self._preload, work), *probe]
        receiver = [
            "--host",
            str(network.control.address.ip),
            *_on_host(case, case.receiver, self._preload, work),
            *probe,
        ]
        words += ["-np", "1", *sender, ":", "-np", "1", *receiver]
        for rank, processes in (sender, case.sender.processes), (receiver, case.receiver.processes):
            words += [":", "-np", str(processes - 1), *rank] if processes > 1 else []
        return words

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


def _on_host(case: Case, own: Host, preload: Settings, work: Path) -> list[str]:
    """The words that run a command with this host's hardware and settings."""
    mca = {**SURROUNDINGS, **case.mca, **own.mca}
    if "btl_openib_cpc_exclude" in mca:
        del mca["btl_openib_cpc_include"]
    variables = {f"OMPI_MCA_{name}": value for name, value in mca.items()} | case.env | own.env
    if case.on_ucx():
        variables |= {"PROBE_UCX": "1", "UCX_LOG_FILE": "stderr", **preload}
    subnets = sorted({port.subnet or "" for each in case.hosts() for port in each.ports()} | {""})
    launcher = host.launcher(own, subnets, work) if case.on_ucx() or own.ports() else ["/usr/bin/env"]
    return launcher + [f"{name}={value}" for name, value in variables.items()]


def _message(line: str, rail_at: dict[str, str]) -> Message:
    _, size, seconds, *totals = line.split()
    payload: Counter[str] = Counter()
    for address, count in (total.split("=") for total in totals):
        payload[rail_at[address]] += int(count)
    if sum(payload.values()) != int(size):
        raise TestbedError(f"the decoded payload does not add up to the size: {line}")
    return Message(int(size), dict(+payload), float(seconds))


def _failure(log: str, hung: bool, started: bool) -> Outcome:
    if beyond := BEYOND_THE_ADAPTER.search(log):
        raise TestbedError(beyond[0])
    if UNREACHABLE.search(log):
        return Outcome.ABORT
    if not started:
        raise LaunchError(f"the ranks did not start: {log}")
    return Outcome.HANG if hung and not SIGNALLED.search(log) else Outcome.CRASH


def _check_with_kernel(sender: Host, messages: list[Message], sent: dict[str, int]) -> None:
    """Checks the probe's decoding independently. Within one subnet the kernel picks the wire, so those add up."""
    payload: Counter[str] = Counter()
    wire: Counter[str] = Counter()
    for rail in sender.interfaces():
        payload[str(rail.address.network)] += sum(message.payload.get(rail.name, 0) for message in messages)
        wire[str(rail.address.network)] += sent[rail.name]
    for subnet, counted in wire.items():
        if not payload[subnet] <= counted <= payload[subnet] * WIRE_OVERHEAD + LAUNCHER_BYTES:
            raise TestbedError(f"the kernel sent {counted} bytes to {subnet}, but the probe saw {payload[subnet]}")
