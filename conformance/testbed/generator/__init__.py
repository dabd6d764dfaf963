"""Random cases. A case depends only on its kind, seed and number, so a failure can be run again alone."""
from collections.abc import Callable

from ..case import Case
from . import openib, tcp, ucx

KINDS: dict[str, Callable[[int, int], Case]] = {
    "tcp": tcp.split_case,
    "openib": openib.split_case,
    "ucx-tcp": ucx.tcp_case,
    "ucx-verbs": ucx.verbs_case,
}
