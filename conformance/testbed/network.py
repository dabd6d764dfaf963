"""Two network namespaces, joined by one virtual cable for each rail."""
import contextlib
import os
import signal
import subprocess
import sys
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .case import VETH_MBPS, Rail, TestbedError

SHAPER_BUCKET = 65536
SHAPER_QUEUE = 16 << 20

# What a frame adds to the MTU on a real wire, and what the shaper counts of that.
ETHERNET_FRAMING = 38
SHAPER_FRAMING = 14

# The relay copies frame by frame, which is quick only if they are large.
RELAYED_MTU = 60000


def command(*words: object) -> str:
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise TestbedError(f"{' '.join(done.args)}: {done.stderr.strip()}")
    return done.stdout


def shaper_mbps(rail: Rail) -> float:
    """The rate at which the shaper passes as many frames as the rail's link would."""
    return rail.link_mbps * (rail.mtu + SHAPER_FRAMING) / (rail.mtu + ETHERNET_FRAMING)


@dataclass(frozen=True)
class Network:
    sender: str
    receiver: str

    def sent_bytes(self) -> dict[str, int]:
        """The kernel's count for each of the sender's interfaces."""
        lines = command("ip", "netns", "exec", self.sender, "cat", "/proc/net/dev").splitlines()[2:]
        return {row[0]: int(row[9]) for row in (line.replace(":", " ").split() for line in lines)}

    def end_processes(self) -> None:
        _end_processes(self.sender)
        _end_processes(self.receiver)


@contextlib.contextmanager
def connect(rails: list[Rail], shaped: bool) -> Iterator[Network]:
    """Builds the network, and removes it with all that still runs in it. Shaping holds each rail to its link rate."""
    with contextlib.ExitStack() as cleanup:
        network = Network(cleanup.enter_context(_namespace()), cleanup.enter_context(_namespace()))
        for rail in rails:
            if rail.reported_mbps == VETH_MBPS:
                far_end = ["peer", "name", rail.name, "netns", network.receiver]
                command("ip", "-n", network.sender, "link", "add", "name", rail.name, "type", "veth", *far_end)
            else:
                cleanup.enter_context(_relayed_taps(rail.name, network))
            _configure(network.sender, rail, str(rail.sender), shaped)
            _configure(network.receiver, rail, str(rail.receiver), shaped)
        yield network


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


def _configure(namespace: str, rail: Rail, address: str, shaped: bool) -> None:
    relayed = rail.reported_mbps != VETH_MBPS
    mtu = RELAYED_MTU if relayed and not shaped else rail.mtu
    command("ip", "-n", namespace, "link", "set", "dev", rail.name, "mtu", mtu, "up")
    command("ip", "-n", namespace, "address", "add", address, "dev", rail.name)
    if relayed:
        speed = ["speed", rail.reported_mbps, "duplex", "full", "autoneg", "off"]
        command("ip", "netns", "exec", namespace, "ethtool", "-s", rail.name, *speed)
    if shaped:
        bucket = ["rate", f"{round(shaper_mbps(rail) * 1000)}kbit", "burst", SHAPER_BUCKET, "limit", SHAPER_QUEUE]
        command("tc", "-n", namespace, "qdisc", "add", "dev", rail.name, "root", "tbf", *bucket)
