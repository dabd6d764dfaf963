"""A job on two hosts with the same TCP rails, what came of it, and the JSON form of both."""
import enum
from dataclasses import dataclass, field
from ipaddress import IPv4Interface
from typing import Any

Json = dict[str, Any]
Settings = dict[str, str]

VETH_MBPS = 10000


class TestbedError(Exception):
    """The testbed itself failed, so nothing was learnt about Open MPI or btlsim."""


class Outcome(enum.Enum):
    FINISH = "finish"
    HANG = "hang"
    CRASH = "crash"
    ABORT = "abort"


@dataclass(frozen=True)
class Rail:
    name: str
    sender: IPv4Interface
    receiver: IPv4Interface
    link_mbps: float = VETH_MBPS
    reported_mbps: int = VETH_MBPS
    mtu: int = 1500

    def to_json(self, address: IPv4Interface) -> Json:
        return {
            "name": self.name,
            "btl": "tcp",
            "link": f"{self.link_mbps:g} Mb/s",
            "reported": f"{self.reported_mbps} Mb/s" if self.reported_mbps else "unknown",
            "mtu": self.mtu,
            "address": str(address),
        }

    @staticmethod
    def from_json(sender: Json, receiver: Json) -> "Rail":
        reported = sender.get("reported", sender["link"])
        return Rail(
            sender["name"],
            IPv4Interface(sender["address"]),
            IPv4Interface(receiver["address"]),
            _mbps(sender["link"]),
            0 if reported == "unknown" else round(_mbps(reported)),
            int(sender.get("mtu", 1500)),
        )


def _mbps(rate: str) -> float:
    number, unit = rate.split()
    return float(number) * {"Mb/s": 1, "Gb/s": 1000}[unit]


@dataclass(frozen=True)
class Message:
    size: int
    payload: dict[str, int]  # of the rails that carried any
    seconds: float | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Recording:
    """The messages that arrived, and how the job ended."""

    messages: list[Message]
    outcome: Outcome
    dropped_connection: bool = False  # Open MPI refused a socket of its own, which hangs all but a lucky job


@dataclass(frozen=True)
class Case:
    name: str
    rails: list[Rail]
    sizes: list[int]
    datatype: str = "contiguous"
    mca: Settings = field(default_factory=dict)
    sender_mca: Settings = field(default_factory=dict)
    receiver_mca: Settings = field(default_factory=dict)

    def shared_mca(self) -> Settings:
        return {"pml": "ob1", "btl": "tcp,self", **self.mca}

    def has_several_links(self) -> bool:
        return any({**self.mca, **own}.get("btl_tcp_links", "1") != "1" for own in (self.sender_mca, self.receiver_mca))

    def scenario(self, release: str) -> Json:
        sender = [rail.to_json(rail.sender) for rail in self.rails]
        receiver = [rail.to_json(rail.receiver) for rail in self.rails]
        return {
            "openmpi": release,
            "mca": self.shared_mca(),
            "hosts": [
                {"name": "sender", "mca": self.sender_mca, "rails": sender},
                {"name": "receiver", "mca": self.receiver_mca, "rails": receiver},
            ],
        }

    def to_json(self, release: str, recording: Recording) -> Json:
        line: Json = {
            "id": f"{self.name}@{release}",
            "scenario": self.scenario(release),
            "datatype": self.datatype,
            "messages": [
                {"size": message.size, "bytes": {rail.name: message.payload.get(rail.name, 0) for rail in self.rails}}
                for message in recording.messages
            ],
        }
        if recording.outcome != Outcome.FINISH:
            line.update(outcome=recording.outcome.value, failing_size=self.sizes[len(recording.messages)])
        return line

    @staticmethod
    def from_json(line: Json) -> "Case":
        """Reads what to_json writes, of whose messages only the sizes count."""
        sender, receiver = line["scenario"]["hosts"]
        sizes = line.get("warmup", []) + [message["size"] for message in line["messages"]]
        return Case(
            line["id"].split("@")[0],
            [Rail.from_json(*ends) for ends in zip(sender["rails"], receiver["rails"], strict=True)],
            sizes + ([line["failing_size"]] if "failing_size" in line else []),
            line.get("datatype", "contiguous"),
            line["scenario"].get("mca", {}),
            sender.get("mca", {}),
            receiver.get("mca", {}),
        )
