"""Random jobs of ob1 over TCP."""
from random import Random

from ..case import Case
from ..hardware import VETH_MBPS, Host, Interface, Settings, address
from .choices import KIB, MIB, Choices, draw, far_end

OB1_OVER_TCP = {"pml": "ob1", "btl": "tcp,self"}

# One name starts with another, which matters to btl_tcp_if_exclude.
NAMES = ["eth0", "eth1", "eth2", "eth10", "ib0", "ens3"]
BANDWIDTHS = [0, 1, 100, 1000, 1250, 2500, 10000, 25000, 100000]
LATENCIES = [0, 5, 10, 10, 50, 100, 200]

PARAMETERS: Choices = {
    "btl_tcp_bandwidth": (0.15, [*BANDWIDTHS]),
    "btl_tcp_latency": (0.1, [*LATENCIES]),
    "btl_tcp_flags": (0.25, ["send", "send,put", "send,inplace", "put,send,get", 1, 3]),
    "btl_tcp_links": (0.12, [2, 2, 3]),
    "btl_tcp_eager_limit": (0.2, [1024, 4096, "32k", 65536, 100000, "128k"]),
    "btl_tcp_rndv_eager_limit": (0.15, [0, 1000, 8192, "32k", "256k"]),
    "btl_tcp_max_send_size": (0.08, ["128k", "256k", "1m"]),
    "btl_tcp_rdma_pipeline_send_length": (0.2, [0, 4096, "64k", "1m"]),
    "btl_tcp_rdma_pipeline_frag_size": (0.08, ["64k", "1m"]),
    "btl_tcp_min_rdma_pipeline_size": (0.15, [1, "256k", "2m"]),
    "mpi_leave_pinned": (0.35, [0, 0, 0, 1]),
    "pml_ob1_max_rdma_per_request": (0.2, [1, 2, 3, 8]),
    "pml_ob1_max_send_per_range": (0.2, [1, 2, 3, 8]),
    "pml_ob1_use_all_rdma": (0.2, [1, "true", 0]),
}

# Ranks that differ in these overrun each other's buffers. What follows is undefined, and so cannot be compared.
ALIKE = {"btl_tcp_links", "btl_tcp_max_send_size"}

# Sizes at which the default protocols change: the eager limit less each release's header, and the pipeline's start.
EDGES = [0, 1, 65456, 65457, 65480, 65481, 131072, 196608, 196609]


def split_case(seed: int, number: int) -> Case:
    """Any mixture of the settings that decide a split, sensible or not."""
    random = Random(f"splits {seed} {number}")
    rails = _rails(random)
    shared, sender, receiver = _settings(random, rails, 1), {}, {}
    if random.random() < 0.4:
        sender, receiver = _own_settings(random, rails), _own_settings(random, rails)
    selecting = random.random()
    if selecting < 0.25:
        shared.update(_selection(random, rails))
    elif selecting < 0.45:
        for own in random.choice([[sender], [receiver], [sender, receiver]]):
            own.update(_selection(random, rails))
    sizes = [_size(random) for _ in range(random.randint(6, 14))]
    datatype = "strided" if random.random() < 0.2 else "contiguous"
    return Case(f"random-{seed}-{number}", *_hosts(rails, sender, receiver), sizes, datatype, OB1_OVER_TCP | shared)


def timed_case(seed: int, number: int) -> Case:
    """Rails slow enough for the wire, not the processor, to decide the time; weighted rightly, wrongly or not."""
    random = Random(f"times {seed} {number}")
    rails = [
        Interface(f"eth{n}", address(n, 1), link_mbps=random.choice([100, 200, 400]), mtu=random.choice([1500, 9000]))
        for n in range(random.randint(1, 3))
    ]
    settings: Settings = {}
    for rail in rails if random.random() < 0.7 else []:
        settings[f"btl_tcp_bandwidth_{rail.name}"] = str(round(rail.link_mbps / random.choice([1, 1, 1, 8])))
    settings.update(random.choice([{}, {}, {"mpi_leave_pinned": "0"}, {"btl_tcp_flags": "send"}]))
    sizes = [2 * MIB, 2 * MIB, 4 * MIB, 12 * MIB, 32 * MIB]
    return Case(f"timed-{seed}-{number}", *_hosts(rails, {}, {}), sizes, mca=OB1_OVER_TCP | settings)


def _hosts(rails: list[Interface], sender: Settings, receiver: Settings) -> tuple[Host, Host]:
    return Host("sender", [*rails], sender), Host("receiver", [far_end(rail) for rail in rails], receiver)


def _rails(random: Random) -> list[Interface]:
    names = random.sample(NAMES, random.choice([1, 2, 2, 2, 3, 3, 3, 4, 5, 6]))
    sharing, relayed = random.random() < 0.15, random.random() < 0.15
    subnets = [random.randrange(2) for _ in names] if sharing else random.sample(range(8), len(names))
    rails = []
    for port, (name, subnet) in enumerate(zip(names, subnets)):
        reported = random.choice([0, 1000, VETH_MBPS, 25000]) if relayed else VETH_MBPS
        rails.append(Interface(name, address(subnet, 10 * port + 1), reported or VETH_MBPS, reported))
    return rails


def _settings(random: Random, rails: list[Interface], density: float) -> Settings:
    settings = draw(random, PARAMETERS, density)
    for parameter, chance, values in (("bandwidth", 0.7, BANDWIDTHS), ("latency", 0.4, LATENCIES)):
        if random.random() < chance:
            for rail in rails:
                link = random.choice([":0", ":1"]) if random.random() < 0.1 else ""
                if random.random() < 0.8:
                    settings[f"btl_tcp_{parameter}_{rail.name}{link}"] = str(random.choice(values))
    return settings


def _own_settings(random: Random, rails: list[Interface]) -> Settings:
    return {name: value for name, value in _settings(random, rails, 0.4).items() if name not in ALIKE}


def _selection(random: Random, rails: list[Interface]) -> Settings:
    including = random.random() < 0.65
    chosen = random.sample(rails, random.randint(1, len(rails)) if including else random.randrange(len(rails)))
    by_subnet = random.random() < 0.25
    entries = list(dict.fromkeys(str(rail.address.network) if by_subnet else rail.name for rail in chosen))
    if including:
        return {"btl_tcp_if_include": ",".join(entries)}
    return {"btl_tcp_if_exclude": ",".join(["lo", *entries])}


def _size(random: Random) -> int:
    if random.random() < 0.25:
        return random.choice(EDGES)
    return round(KIB * 2 ** random.uniform(0 if random.random() < 0.3 else 6, 12))
