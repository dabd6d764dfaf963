"""Shows a rank a host of its own: its interfaces in order, and its software adapters with their files in /sys."""
import os
import re
import uuid
from pathlib import Path

from .case import TestbedError
from .hardware import LOCAL_DISTANCE, Host, Port
from .network import roce_interface

# What ibv_query_port reports.
SPEED_CODES = {"SDR": 1, "DDR": 2, "QDR": 4, "FDR10": 8, "FDR": 16, "EDR": 32, "HDR": 64, "NDR": 128}
WIDTH_CODES = {"1x": 1, "2x": 16, "4x": 2, "8x": 4, "12x": 8}

# A RoCE driver reports its Ethernet rate as a width and a speed too.
WIDTHS_AND_SPEEDS = {
    "HDR100": "2x HDR",
    "NDR200": "2x NDR",
    "10 Gb/s": "1x QDR",
    "25 Gb/s": "1x EDR",
    "40 Gb/s": "4x QDR",
    "50 Gb/s": "2x EDR",
    "100 Gb/s": "4x EDR",
    "200 Gb/s": "4x HDR",
    "400 Gb/s": "4x NDR",
}

PCIE_GT_S = {"1": 2.5, "2": 5, "3": 8, "4": 16, "5": 32}


def launcher(host: Host, subnets: list[str], work: Path) -> list[str]:
    """Writes the host's files, and returns the words that run a command on it. Both hosts get the same subnets."""
    tree = work / host.name
    _write(tree / "boot_id", uuid.uuid5(uuid.NAMESPACE_DNS, host.name))
    if host.ports():
        _write_adapters(host, tree)
    ports = " ".join(_description(host, port, subnets) for port in host.ports())
    interfaces = " ".join(interface.name for interface in host.interfaces())
    view = ["unshare", "--mount", str(Path(__file__).with_name("host.sh")), str(tree), interfaces or " "]
    return [*view, "/usr/bin/env", f"PROBE_PORTS={ports}", f"PROBE_QUEUES={work}"]


def _description(host: Host, port: Port, subnets: list[str]) -> str:
    """An entry of PROBE_PORTS."""
    width, speed = ["4x", *WIDTHS_AND_SPEEDS.get(port.link, port.link).split()][-2:]
    if width not in WIDTH_CODES or speed not in SPEED_CODES:
        raise TestbedError(f"a software adapter has no link of {port.link}")
    mtu_code = port.mtu.bit_length() - 8
    codes = [int(port.layer == "roce"), SPEED_CODES[speed], WIDTH_CODES[width], mtu_code]
    fields = [*port.name.split(":"), host.port_address(port).ip, *codes, subnets.index(port.subnet or "")]
    return ",".join(map(str, fields))


def _write_adapters(host: Host, tree: Path) -> None:
    distances = sorted({LOCAL_DISTANCE} | {port.numa_distance or LOCAL_DISTANCE for port in host.ports()})
    _write_numa_nodes(tree / "node", distances)
    (tree / "dev").mkdir()
    (tree / "infiniband").mkdir()
    for index, port in enumerate(host.ports()):
        name, number = port.name.split(":")
        adapter = tree / "infiniband" / name
        if not adapter.exists():
            slot = tree / "pci" / f"0000:{index + 1:02x}:00.0"
            _write_slot(slot, port, distances.index(port.numa_distance or LOCAL_DISTANCE))
            (slot / "driver").symlink_to(name.split("_")[0] + "_core")
            (slot / "infiniband" / name).mkdir(parents=True)
            adapter.symlink_to(slot / "infiniband" / name)
            (adapter / "device").symlink_to(slot)
        if port.layer == "roce":
            _write(adapter / "ports" / number / "gid_attrs/types/0", "RoCE v2")
            _write(adapter / "ports" / number / "gid_attrs/ndevs/0", roce_interface(index))


def _write_slot(slot: Path, port: Port, numa_node: int) -> None:
    # A make that UCX does not know, so that it takes its plain verbs transports.
    _write(slot / "vendor", "0x1")
    _write(slot / "device", "0x1")
    _write(slot / "numa_node", numa_node)
    if port.bus:
        generation, lanes = re.findall(r"\d+", port.bus)
        _write(slot / "current_link_speed", f"{PCIE_GT_S[generation]} GT/s PCIe")
        _write(slot / "current_link_width", lanes)


def _write_numa_nodes(folder: Path, distances: list[int]) -> None:
    """One node at each distance from node 0, which has every processor."""
    processors = os.cpu_count() or 1
    digits = -(-processors // 32) * 8
    for node, distance in enumerate(distances):
        mask = (1 << processors) - 1 if node == 0 else 0
        _write(folder / f"node{node}/cpumap", ",".join(re.findall(".{8}", f"{mask:0{digits}x}")))
        row = [LOCAL_DISTANCE if other == node else max(distance, far) for other, far in enumerate(distances)]
        _write(folder / f"node{node}/distance", " ".join(map(str, row)))


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{value}\n")
