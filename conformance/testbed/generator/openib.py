"""Random jobs of ob1 over InfiniBand ports, some with TCP beside them."""
from dataclasses import replace
from random import Random

from ..case import Case
from ..hardware import Host, Interface, Port, Rail, Settings, address
from .choices import MIB, Choices, draw, far_end

OB1_OVER_OPENIB = {"pml": "ob1", "btl": "openib,self", "btl_openib_allow_ib": "1"}

LINKS = ["SDR", "DDR", "QDR", "FDR10", "FDR", "EDR", "HDR", "1x QDR", "12x QDR", "8x DDR", "HDR100"]

# Ranks that differ in these overrun each other's buffers, or pair other modules.
ALIKE: Choices = {
    "btl_openib_flags": (0.65, [*4 * ["send,put"], "send", "send", "send,get", "send,put,get", 307, 311]),
    "btl_openib_eager_limit": (0.25, [2048, 4096, 16384, 32768]),
    "btl_openib_rndv_eager_limit": (0.15, [0, 1000, 8192, 32768]),
    "btl_openib_max_send_size": (0.15, [40000, 131072]),
    "btl_openib_rdma_pipeline_send_length": (0.35, [0, 16384, 100000, 262144]),
    "btl_openib_rdma_pipeline_frag_size": (0.15, [65536, 300000]),
    "btl_openib_min_rdma_pipeline_size": (0.2, [0, 500000, 2 * MIB]),
    "btl_openib_put_limit": (0.05, [200000, MIB]),
    "btl_openib_use_eager_rdma": (0.15, [0]),
    "btl_openib_eager_rdma_threshold": (0.2, [1]),
    "btl_openib_btls_per_lid": (0.1, [2]),
    "btl_openib_max_btls": (0.1, [1, 2, 3]),
    "mpi_leave_pinned_pipeline": (0.07, [1]),
}

OWN: Choices = {
    "btl_openib_bandwidth": (0.15, [800, 10000, 32000]),
    "mpi_leave_pinned": (0.4, [0, 0, 0, 1]),
    "pml_ob1_max_rdma_per_request": (0.2, [1, 2, 3, 6]),
    "pml_ob1_max_send_per_range": (0.2, [1, 2, 3, 6]),
    "pml_ob1_use_all_rdma": (0.2, [1]),
}

# No bandwidth here is an openib rail's, since the order of files in a folder decides a tie between two BTLs.
BESIDE_TCP: Choices = {
    "btl": (1, ["openib,tcp,self"]),
    "btl_tcp_exclusivity": (1, [100, 1024, 1024, 1024, 2000]),
    "btl_tcp_latency": (0.6, [1, 4, 4]),
    "btl_tcp_bandwidth": (1, [150, 9000, 9000, 33000, 500000]),
}

# Puts that are too long become sends in the order in which they are asked for. If rails took turns, that would race.
NO_TURNS = {"pml_ob1_max_send_per_range": "16"}

HEADER = 56
INLINE = 256


def split_case(seed: int, number: int) -> Case:
    random = Random(f"openib {seed} {number}")
    ports = _ports(random)
    rails: list[Rail] = [*ports]
    shared = OB1_OVER_OPENIB | draw(random, ALIKE) | _selection(random, ports)
    if random.random() < 0.3:
        shared[f"btl_openib_latency_{_port_or_adapter(random, ports)}"] = random.choice(["1", "4", "5", "20"])
    if random.random() < 0.25:
        shared |= draw(random, BESIDE_TCP)
        rails += [Interface(f"eth{n}", address(n, 1)) for n in range(random.choice([1, 1, 2]))]
    sender, receiver = Host("sender", rails), Host("receiver", [far_end(rail) for rail in rails])
    if random.random() < 0.25:
        sender, receiver = (replace(host, mca=_own_settings(random, ports)) for host in (sender, receiver))
    else:
        shared |= _own_settings(random, ports)
    datatype = "strided" if random.random() < 0.15 else "contiguous"
    case = Case(f"openib-{seed}-{number}", sender, receiver, _sizes(random, shared), datatype, shared)
    return case.overlaid(NO_TURNS, {}) if "btl_openib_put_limit" in shared else case


def _ports(random: Random) -> list[Port]:
    links = random.sample(LINKS, random.choice([1, 2, 2, 3]))
    subnets = ["a", "b"] if random.random() < 0.15 else ["a"]
    return [
        Port(f"mlx5_{adapter}:{number}", random.choice(links), btl="openib", subnet=random.choice(subnets))
        for adapter in range(random.choice([2, 2, 2, 3, 3, 4, 5]))
        for number in random.choice([[1], [1], [1], [1, 2]])
    ][:6]


def _port_or_adapter(random: Random, ports: list[Port]) -> str:
    name = random.choice(ports).name
    return random.choice([name, name.partition(":")[0]])


def _selection(random: Random, ports: list[Port]) -> Settings:
    selecting = random.random()
    if selecting < 0.12:
        return {"btl_openib_if_include": ",".join(dict.fromkeys(_port_or_adapter(random, ports) for _ in range(3)))}
    return {"btl_openib_if_exclude": random.choice(ports).name} if selecting < 0.24 else {}


def _own_settings(random: Random, ports: list[Port]) -> Settings:
    settings = draw(random, OWN)
    for _ in range(random.choice([0, 0, 1, 2])):
        bandwidth = random.choice([0, 100, 1250, 10000, random.randrange(1, 200000)])
        settings[f"btl_openib_bandwidth_{_port_or_adapter(random, ports)}"] = str(bandwidth)
    return settings


def _sizes(random: Random, mca: Settings) -> list[int]:
    """Both sides of each change of protocol, and some others."""
    eager = int(mca.get("btl_openib_eager_limit", 12288))
    sent_first = eager + int(mca.get("btl_openib_rdma_pipeline_send_length", MIB))
    pipeline = max(int(mca.get("btl_openib_min_rdma_pipeline_size", 262144)), sent_first)
    sizes = [INLINE, INLINE + 1, eager - HEADER, eager - HEADER + 1, eager + 1, pipeline, pipeline + 1]
    sizes += [random.randint(1, INLINE) for _ in range(2)] + [round(2 ** random.uniform(12, 23)) for _ in range(7)]
    return random.sample(sizes, len(sizes))
