"""relay.py NAME NAMESPACE NAMESPACE: the cable between two tap devices of that name, until standard input closes."""
import contextlib
import ctypes
import fcntl
import os
import select
import struct
import sys

TUNSETIFF = 0x400454CA
TUNSETOFFLOAD = 0x400454D0
TAP_WITH_OFFLOAD_HEADER = 0x5002
CHECKSUMS_AND_SEGMENTATION = 3
CLONE_NEWNET = 0x40000000
LARGEST_FRAME = 1 << 17


def enter(namespace: int) -> None:
    if ctypes.CDLL(None, use_errno=True).setns(namespace, CLONE_NEWNET) != 0:
        raise OSError(ctypes.get_errno(), "cannot enter the network namespace")


def create_tap(name: str, namespace: str) -> int:
    enter(os.open(f"/run/netns/{namespace}", os.O_RDONLY))
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", name.encode(), TAP_WITH_OFFLOAD_HEADER))
    # TCP's segments then cross in bundles of 64 KiB, as on a veth device. One by one they would be slow to copy.
    fcntl.ioctl(tap, TUNSETOFFLOAD, CHECKSUMS_AND_SEGMENTATION)
    return tap


def relay(name: str, first: str, second: str) -> None:
    home = os.open("/proc/self/ns/net", os.O_RDONLY)
    one, other = create_tap(name, first), create_tap(name, second)
    enter(home)  # whatever stays in a namespace is ended with the job
    print("ready", flush=True)
    while sys.stdin.fileno() not in (ready := select.select([one, other, sys.stdin.fileno()], [], [])[0]):
        for tap in ready:
            with contextlib.suppress(OSError):  # the far end is not up yet
                os.write(other if tap == one else one, os.read(tap, LARGEST_FRAME))


if __name__ == "__main__":
    relay(*sys.argv[1:])
