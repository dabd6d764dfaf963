"""What the generators share."""
from dataclasses import replace
from ipaddress import IPv4Interface
from random import Random

from ..hardware import Interface, Rail, Settings

KIB = 1 << 10
MIB = 1 << 20

# Each setting's chance of being set, and its values.
Choices = dict[str, tuple[float, list[object]]]


def draw(random: Random, choices: Choices, density: float = 1) -> Settings:
    return {
        name: str(random.choice(values))
        for name, (chance, values) in choices.items()
        if random.random() < chance * density
    }


def far_end(rail: Rail) -> Rail:
    """The receiver's twin of a sender's rail."""
    if isinstance(rail, Interface):
        return replace(rail, address=IPv4Interface((rail.address.ip + 1, rail.address.network.prefixlen)))
    return rail
