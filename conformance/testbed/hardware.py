"""A host with its rails and settings, and its form in a scenario."""
from dataclasses import dataclass, field
from ipaddress import IPv4Interface
from typing import Any

Json = dict[str, Any]
Settings = dict[str, str]

VETH_MBPS = 10000
LOCAL_DISTANCE = 10


def address(subnet: int, host: int) -> IPv4Interface:
    return IPv4Interface(f"10.0.{subnet}.{host}/24")


@dataclass(frozen=True)
class Interface:
    """An IP interface, which a virtual cable joins to the other host's interface of the same name."""

    name: str
    address: IPv4Interface
    link_mbps: float = VETH_MBPS
    reported_mbps: int = VETH_MBPS  # 0 if unknown
    mtu: int = 1500

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "btl": "tcp",
            "link": f"{self.link_mbps:g} Mb/s",
            "reported": f"{self.reported_mbps} Mb/s" if self.reported_mbps else "unknown",
            "mtu": self.mtu,
            "address": str(self.address),
        }

    @staticmethod
    def from_json(rail: Json, usual_address: IPv4Interface) -> "Interface":
        reported = rail.get("reported", rail["link"])
        return Interface(
            rail["name"],
            IPv4Interface(rail.get("address", usual_address)),
            _mbps(rail["link"]),
            0 if reported == "unknown" else round(_mbps(reported)),
            int(rail.get("mtu", 1500)),
        )


def _mbps(rate: str) -> float:
    number, unit = rate.split()
    return float(number) * {"Mb/s": 1, "Gb/s": 1000}[unit]


@dataclass(frozen=True)
class Port:
    """A port of a software adapter. The fields are a scenario's keys."""

    name: str
    link: str
    layer: str = "infiniband"
    mtu: int = 4096
    btl: str | None = None
    subnet: str | None = None
    bus: str | None = None
    numa_distance: int | None = None

    def to_json(self) -> Json:
        return {key: value for key, value in vars(self).items() if value is not None}


Rail = Interface | Port


@dataclass(frozen=True)
class Host:
    name: str
    rails: list[Rail]
    mca: Settings = field(default_factory=dict)
    env: Settings = field(default_factory=dict)
    processes: int = 1

    def interfaces(self) -> list[Interface]:
        return [rail for rail in self.rails if isinstance(rail, Interface)]

    def ports(self) -> list[Port]:
        return [rail for rail in self.rails if isinstance(rail, Port)]

    def port_address(self, port: Port) -> IPv4Interface:
        """What the probe knows a port by. On RoCE, an interface has this address too."""
        return address(100 + self.ports().index(port), 1 if self.name == "sender" else 2)

    def to_json(self) -> Json:
        optional = {"mca": self.mca, "env": self.env, "processes": self.processes if self.processes > 1 else None}
        given = {key: value for key, value in optional.items() if value}
        return {"name": self.name, **given, "rails": [rail.to_json() for rail in self.rails]}

    @staticmethod
    def from_json(name: str, host: Json) -> "Host":
        rails: list[Rail] = [
            Interface.from_json(rail, address(number, 1 if name == "sender" else 2))
            if rail.get("btl") == "tcp"
            else Port(**rail)
            for number, rail in enumerate(host["rails"])
        ]
        return Host(name, rails, host.get("mca", {}), host.get("env", {}), int(host.get("processes", 1)))
