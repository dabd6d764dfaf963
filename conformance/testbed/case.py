"""A job on two hosts, what came of it, and the JSON form of both."""
import enum
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .hardware import Host, Json, Settings


class TestbedError(Exception):
    """The testbed itself failed, so nothing was learnt about Open MPI or btlsim."""


class Outcome(enum.Enum):
    FINISH = "finish"
    HANG = "hang"
    CRASH = "crash"
    ABORT = "abort"


class Versions(NamedTuple):
    openmpi: str
    ucx: str | None = None

    def __str__(self) -> str:
        return f"{self.openmpi} with UCX {self.ucx}" if self.ucx else self.openmpi


@dataclass(frozen=True)
class Message:
    size: int
    payload: dict[str, int]  # of the rails that carried any
    seconds: float | None = field(default=None, compare=False)

    @staticmethod
    def from_json(message: Json) -> "Message":
        payload = {rail: count for rail, count in message.get("bytes", {}).items() if count}
        return Message(message["size"], payload, message.get("seconds"))


@dataclass(frozen=True)
class Recording:
    """The messages that arrived, and how the job ended."""

    messages: list[Message]
    outcome: Outcome
    dropped_connection: bool = False  # Open MPI refused a socket of its own, which hangs all but a lucky job
    log: str = field(default="", compare=False)

    @staticmethod
    def from_json(line: Json) -> "Recording":
        messages = [Message.from_json(message) for message in line["messages"]]
        return Recording(messages, Outcome(line.get("outcome", "finish")))


@dataclass(frozen=True)
class Case:
    name: str
    sender: Host
    receiver: Host
    sizes: list[int]
    datatype: str = "contiguous"
    mca: Settings = field(default_factory=dict)
    env: Settings = field(default_factory=dict)

    def hosts(self) -> tuple[Host, Host]:
        return self.sender, self.receiver

    def on_ucx(self) -> bool:
        return self.mca.get("pml") == "ucx"

    def has_several_links(self) -> bool:
        return any({**self.mca, **host.mca}.get("btl_tcp_links", "1") != "1" for host in self.hosts())

    def overlaid(self, mca: Settings, env: Settings) -> "Case":
        """The same job with these settings on top of all its own."""

        def below(own: Settings, top: Settings) -> Settings:
            return {name: value for name, value in own.items() if name not in top}

        sender, receiver = (replace(host, mca=below(host.mca, mca), env=below(host.env, env)) for host in self.hosts())
        return replace(self, sender=sender, receiver=receiver, mca={**self.mca, **mca}, env={**self.env, **env})

    def scenario(self, versions: Versions) -> Json:
        ucx = {"ucx": versions.ucx, "env": self.env} if self.on_ucx() else {}
        return {"openmpi": versions.openmpi, **ucx, "mca": self.mca, "hosts": [host.to_json() for host in self.hosts()]}

    def to_json(self, versions: Versions, recording: Recording) -> Json:
        rails = [rail.name for rail in self.sender.rails]
        line: Json = {
            "id": f"{self.name}@{versions.ucx or versions.openmpi}",
            "scenario": self.scenario(versions),
            "datatype": self.datatype,
            "messages": [
                {"size": message.size, "bytes": {rail: message.payload.get(rail, 0) for rail in rails}}
                for message in recording.messages
            ],
        }
        if recording.outcome != Outcome.FINISH:
            line.update(outcome=recording.outcome.value, failing_size=self.sizes[len(recording.messages)])
        return line

    @staticmethod
    def from_json(line: Json) -> "Case":
        """Reads what to_json writes, of whose messages only the sizes count."""
        scenario = line["scenario"]
        sender, receiver = scenario.get("hosts") or 2 * [{"rails": scenario["rails"]}]
        sizes = line.get("warmup", []) + [message["size"] for message in line["messages"]]
        return Case(
            line["id"].split("@")[0],
            Host.from_json("sender", sender),
            Host.from_json("receiver", receiver),
            sizes + ([line["failing_size"]] if "failing_size" in line else []),
            line.get("datatype", "contiguous"),
            scenario.get("mca", {}),
            scenario.get("env", {}),
        )
