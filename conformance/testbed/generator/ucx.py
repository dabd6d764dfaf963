"""Random jobs of UCX, over TCP or over InfiniBand and RoCE ports."""
from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..case import Case
from ..hardware import Host, Interface, Port, Rail, Settings, address
from .choices import MIB, Choices, draw, far_end

ETHERNET_MBPS = [1000, 2500, 5000, 10000, 10000, 12500, 20000, 25000, 40000, 100000]
LINKS = {
    "infiniband": ["QDR", "FDR10", "FDR", "EDR", "EDR", "HDR100", "HDR", "HDR", "NDR200", "NDR", "1x EDR", "4x DDR"],
    "roce": ["10 Gb/s", "25 Gb/s", "25 Gb/s", "40 Gb/s", "50 Gb/s", "100 Gb/s", "100 Gb/s", "200 Gb/s", "400 Gb/s"],
}
BUSES = ["PCIe 3 x8", "PCIe 3 x16", "PCIe 4 x16", "PCIe 5 x16"]

VARIABLES: Choices = {
    "UCX_MAX_RNDV_RAILS": (0.7, [1, 2, 3, 3, 4, 4, 5, 8]),
    "UCX_MAX_EAGER_RAILS": (0.25, [1, 2, 3, 4]),
    "UCX_MULTI_LANE_MAX_RATIO": (0.35, [1.5, 3, 7, 11, 200]),
    "UCX_MIN_RNDV_CHUNK_SIZE": (0.25, [256, "1k", 5000, "64KB", "1m"]),
    "UCX_RNDV_THRESH": (0.5, [1024, "8k", "8k", 20000, "64K", "1M", "inf"]),
    "UCX_RNDV_SCHEME": (0.3, ["put_zcopy", "put_zcopy", "get_zcopy", "get_zcopy", "am", "auto"]),
    "UCX_PROTO_ENABLE": (0.1, ["n"]),
    "UCX_NUM_PPN": (0.1, [2, 7, 64]),
}
TCP_VARIABLES: Choices = {
    **VARIABLES,
    "UCX_TLS": (0.4, ["tcp", "tcp,self", "sm,tcp", "^sm", "all"]),
    "UCX_TCP_MAX_BW": (0.2, ["auto", "40Gbps", "1000MBs"]),
}
VERBS_VARIABLES: Choices = {
    **VARIABLES,
    "UCX_TLS": (0.4, ["rc", "rc_v,sm,self", "ib", "^tcp", "rc,tcp"]),
    "UCX_RC_MAX_GET_ZCOPY": (0.08, ["1m", 300000]),
    "UCX_IB_NUM_PATHS": (0.08, [1, 2]),
}

# Ranks that differ in these do not understand each other.
ALIKE = {"UCX_PROTO_ENABLE", "UCX_RNDV_SCHEME", "UCX_IB_NUM_PATHS"}

# Each is one side of a change of protocol: a fragment's room less its header, and the default threshold.
SHORT_EDGES = [1, 8184, 8185, 8247, 8248, 65528, 65529]
LONG_EDGES = [262143, 262144, MIB]


def tcp_case(seed: int, number: int) -> Case:
    random = Random(f"ucx-tcp {seed} {number}")
    mca = {"pml": "ucx", "pml_ucx_tls": "any", "pml_ucx_devices": "any"}
    return _case(random, f"ucx-tcp-{seed}-{number}", _interfaces(random), mca, TCP_VARIABLES)


def verbs_case(seed: int, number: int) -> Case:
    """Some of these have PCIe slots, two sockets and more ranks on a host."""
    random = Random(f"ucx-verbs {seed} {number}")
    rails = _ports(random)
    if random.random() < 0.3:
        rails.append(_interface(0, random.choice([1000, 10000]), 1500))
    case = _case(random, f"ucx-verbs-{seed}-{number}", rails, {"pml": "ucx"}, VERBS_VARIABLES)
    return _with_topology(random, case) if random.random() < 0.35 else case


def _case(random: Random, name: str, rails: list[Rail], mca: Settings, variables: Choices) -> Case:
    env = draw(random, variables)
    if random.random() < 0.2:
        env["UCX_NET_DEVICES"] = ",".join(rail.name for rail in random.sample(rails, random.randint(2, len(rails))))
    hosts = [Host("sender", rails), Host("receiver", [far_end(rail) for rail in rails])]
    if random.random() < 0.2 and not any(rail.name.endswith(":2") for rail in rails):
        _change_one(random, hosts, lambda host: _with_another_link(random, host))
    if random.random() < 0.2:
        own = {name: value for name, value in draw(random, variables, 0.7).items() if name not in ALIKE}
        _change_one(random, hosts, lambda host: replace(host, env=own))
    sizes = [random.choice(SHORT_EDGES), *LONG_EDGES] + [round(2 ** random.uniform(10, 23)) for _ in range(10)]
    datatype = "strided" if random.random() < 0.08 else "contiguous"
    return Case(name, hosts[0], hosts[1], random.sample(sizes, len(sizes)), datatype, mca, env)


def _change_one(random: Random, hosts: list[Host], change: Callable[[Host], Host]) -> None:
    index = random.randrange(len(hosts))
    hosts[index] = change(hosts[index])


def _interface(number: int, mbps: int, mtu: int) -> Interface:
    return Interface(f"eth{number}", address(number, 1), mbps, mbps, mtu)


def _interfaces(random: Random) -> list[Rail]:
    usual, mtus = random.choice(ETHERNET_MBPS), random.choice([[1500], [1500], [9000], [1500, 9000]])
    near_usual = [mbps for mbps in ETHERNET_MBPS if usual / 4 <= mbps <= usual * 4]
    speeds = random.choice([[usual], near_usual, ETHERNET_MBPS, ETHERNET_MBPS])
    return [_interface(number, random.choice(speeds), random.choice(mtus)) for number in range(random.randint(2, 5))]


def _ports(random: Random) -> list[Rail]:
    """Two ports of an adapter are alike and never RoCE, since from 1.14 UCX gives them one address."""
    layer = random.choice(["infiniband", "infiniband", "roce"])
    links = random.sample(LINKS[layer], random.choice([1, 2, 3, 5]))
    mtus = random.choice([[4096], [4096], [1024], [1024, 2048, 4096]])
    numbers = [1, 2] if layer == "infiniband" and random.random() < 0.2 else [1]
    adapters = [(random.choice(links), random.choice(mtus)) for _ in range(random.choice([2, 2, 3, 3, 4, 4, 4, 6]))]
    ports: list[Rail] = [
        Port(f"mlx5_{adapter}:{number}", link, layer, mtu)
        for adapter, (link, mtu) in enumerate(adapters)
        for number in numbers
    ]
    return ports[: len(adapters)]


def _with_another_link(random: Random, host: Host) -> Host:
    old = random.choice(host.rails)
    new: Rail
    if isinstance(old, Port):
        new = replace(old, link=random.choice(LINKS[old.layer]))
    else:
        mbps = random.choice(ETHERNET_MBPS)
        new = replace(old, link_mbps=mbps, reported_mbps=mbps)
    return replace(host, rails=[new if rail is old else rail for rail in host.rails])


def _with_topology(random: Random, case: Case) -> Case:
    """Puts each adapter in a slot on one of two sockets. The receiver's rank may be on the other socket."""
    adapters = dict.fromkeys(port.name.partition(":")[0] for port in case.sender.ports())
    slots = {adapter: (random.choice(BUSES), random.randrange(2)) for adapter in adapters}

    def placed(host: Host, own_socket: int) -> Host:
        ports: list[Rail] = []
        for port in host.ports():
            bus, socket = slots[port.name.partition(":")[0]]
            ports.append(replace(port, bus=bus, numa_distance=10 if socket == own_socket else 21))
        return replace(host, rails=[*ports, *host.interfaces()], processes=random.choice([1, 1, 1, 1, 2, 3]))

    return replace(case, sender=placed(case.sender, 0), receiver=placed(case.receiver, int(random.random() < 0.3)))
