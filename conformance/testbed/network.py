"""Two network namespaces, joined by one virtual cable for each pair of interfaces."""
import contextlib
import os
import signal
import subprocess
import sys
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .case import Case, TestbedError
from .hardware import VETH_MBPS, Interface, address

SHAPER_BUCKET = 65536
SHAPER_QUEUE = 16 << 20

# What a frame adds to the MTU on a real wire, and what the shaper counts of that.
ETHERNET_FRAMING = 38
SHAPER_FRAMING = 14

SPEED_UNKNOWN = 2**32 - 1

Cable = tuple[Interface, Interface]


def command(*words: object) -> str:
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise TestbedError(f"{' '.join(done.args)}: {done.stderr.strip()}")
    return done.stdout


def shaper_mbps(rail: Interface) -> float:
    """The rate at which the shaper passes as many frames as the rail's link would."""
    return rail.link_mbps * (rail.mtu + SHAPER_FRAMING) / (rail.mtu + ETHERNET_FRAMING)


@dataclass(frozen=True)
class Network:
    sender: str
    receiver: str
    control: Interface  # the receiver's end of the cable that the launcher uses

    def sent_bytes(self) -> dict[str, int]:
        """The kernel's count for each of the sender's interfaces."""
        lines = command("ip", "netns", "exec", self.sender, "cat", "/proc/net/dev").splitlines()[2:]
        return {row[0]: int(row[9]) for row in (line.replace(":", " ").split() for line in lines)}

    def end_processes(self) -> None:
        _end_processes(self.sender)
        _end_processes(self.receiver)


def roce_interface(port_index: int) -> str:
    return f"roce{port_index}"


@contextlib.contextmanager
def connect(case: Case, shaped: bool) -> Iterator[Network]:
    """Builds the network, and removes it with all that still runs in it. Shaping holds each rail to its link rate."""
    cables = _cables(case)
    with contextlib.ExitStack() as cleanup:
        network = Network(cleanup.enter_context(_namespace()), cleanup.enter_context(_namespace()), cables[0][1])
        for near, far in cables:
            relayed = {near.reported_mbps, far.reported_mbps} != {VETH_MBPS}
            if relayed:
                cleanup.enter_context(_relayed_taps(near.name, network))
            else:
                far_end = ["peer", "name", near.name, "netns", network.receiver]
                command("ip", "-n", network.sender, "link", "add", "name", near.name, "type", "veth", *far_end)
            for namespace, end in (network.sender, near), (network.receiver, far):
                _configure(namespace, end, shaped)
                if relayed:
                    # UCX takes a speed of 0 at its word, where Open MPI calls it unknown.
                    _report(namespace, end.name, end.reported_mbps or (SPEED_UNKNOWN if case.on_ucx() else 0))
        yield network


def _cables(case: Case) -> list[Cable]:
    """The TCP rails, then the interfaces that give RoCE its routes. With neither, the launcher still needs one."""
    sender, receiver = case.hosts()
    if [end.name for end in sender.interfaces()] != [end.name for end in receiver.interfaces()]:
        raise TestbedError(f"the hosts of {case.name} do not have the same interfaces")
    cables = list(zip(sender.interfaces(), receiver.interfaces()))
    for index, (near, far) in enumerate(zip(sender.ports(), receiver.ports())):
        if near.layer == "roce":
            name = roce_interface(index)
            cables.append((Interface(name, sender.port_address(near)), Interface(name, receiver.port_address(far))))
    return cables or [(Interface("launcher", address(0, 1)), Interface("launcher", address(0, 2)))]


@contextlib.contextmanager
def _namespace() -> Iterator[str]:
    name = f"btlsim-{uuid.uuid4().hex[:12]}"
    command("ip", "netns", "add", name)
    try:
        command("ip", "-n", name, "link", "set", "lo", "up")
        # Open MPI may send from one rail's address to another's, which strict reverse-path filtering would drop.
        for scope in ("all", "default"):
            command("ip", "netns", "exec", name, "sh", "-c", f"echo 0 >/proc/sys/net/ipv4/conf/{scope}/rp_filter")
        yield name
    finally:
        _end_processes(name)
        command("ip", "netns", "delete", name)


def _end_processes(namespace: str) -> None:
    for process in command("ip", "netns", "pids", namespace).split():
        with contextlib.suppress(ProcessLookupError):
            os.kill(int(process), signal.SIGKILL)


@contextlib.contextmanager
def _relayed_taps(name: str, network: Network) -> Iterator[None]:
    """A veth device always reports 10000 Mb/s; a tap device reports what it is told to."""
    words = [sys.executable, "-I", str(Path(__file__).with_name("relay.py")), name, network.sender, network.receiver]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as relay:
        if relay.stdout is None or not relay.stdout.readline():
            raise TestbedError(f"cannot create the tap devices for {name}")
        yield


def _configure(namespace: str, end: Interface, shaped: bool) -> None:
    command("ip", "-n", namespace, "link", "set", "dev", end.name, "mtu", end.mtu, "up")
    command("ip", "-n", namespace, "address", "add", end.address, "dev", end.name)
    if shaped:
        bucket = ["rate", f"{round(shaper_mbps(end) * 1000)}kbit", "burst", SHAPER_BUCKET, "limit", SHAPER_QUEUE]
        command("tc", "-n", namespace, "qdisc", "add", "dev", end.name, "root", "tbf", *bucket)


def _report(namespace: str, name: str, mbps: int) -> None:
    command("ip", "netns", "exec", namespace, "ethtool", "-s", name, "speed", mbps, "duplex", "full", "autoneg", "off")
