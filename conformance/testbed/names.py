"""Adds the parameters and components that installed builds list to btlsim's tables.

A build lists only what it was built with, so no row is ever removed. The rows that no
build has listed yet were read from the source or from a vendor's manual, and say so.
"""

import argparse
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

TABLES = Path(__file__).resolve().parents[2] / "simulator/src/main/resources/org/btlsim/simulator/release"
LISTINGS = {
    "ompi": ["ompi_info", "--all", "--internal", "--parsable"],
    "oshmem": ["oshmem_info", "--all", "--internal", "--parsable"],
    "prte": ["prte_info", "--all"],
    "pmix": ["pmix_info", "--all", "--parsable"],
}
# prte_info has no parsable form, and may wrap a line after the framework.
PARAMETER = re.compile(r'^mca:\w+:\w+:param:(\w+):value:|MCA [\w ]+:\s+"(\w+)"', re.M)
COMPONENT = re.compile(r"^mca:(\w+):(\w+):version:|MCA (\w+): (\w+) \(MCA v", re.M)
# The model's own tables have these, with their types and defaults.
MODELLED = re.compile(r"(btl|bml|pml_ob1|pml_base)_|(btl|pml) ")
VERSION = re.compile(r"_(major|minor|release)_version$")


class Table:
    """For each project and name, the series that have it and how that is known."""

    def __init__(self, name: str) -> None:
        self.path = TABLES / name
        self.heading, *lines = self.path.read_text().splitlines()
        rows = (line.split("\t") for line in lines)
        self.rows = {(r[0], r[1]): (set(r[2].split()), r[3]) for r in rows}

    def add(self, project: str, name: str, series: str) -> None:
        known, _ = self.rows.get((project, name), (set[str](), ""))
        self.rows[project, name] = (known | {series}, "build")

    def write(self) -> None:
        lines = [
            "\t".join([*key, " ".join(sorted(series)), origin]) for key, (series, origin) in sorted(self.rows.items())
        ]
        self.path.write_text("\n".join([self.heading, *lines, ""]))


def run(prefix: Path, tool: str, *options: str) -> str:
    command = [str(prefix / "bin" / tool), *options]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def series_of(prefix: Path) -> str:
    version = re.search(r"v(\d+\.\d+)", run(prefix, "ompi_info", "--version"))
    if version is None or float(version[1]) < 4:
        raise SystemExit(f"{prefix} holds no Open MPI 4.0 or later")
    return version[1]


def listings(prefix: Path) -> Iterator[tuple[str, str]]:
    for project, (tool, *options) in LISTINGS.items():
        if (prefix / "bin" / tool).exists():
            yield project.replace("oshmem", "ompi"), run(prefix, tool, *options)


def found(pattern: re.Pattern[str], listing: str) -> set[str]:
    return {" ".join(filter(None, hit.groups())) for hit in pattern.finditer(listing)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="conformance/names", description=__doc__)
    parser.add_argument("prefix", nargs="+", type=Path, help="has bin/ompi_info")
    names, components = Table("names.tsv"), Table("components.tsv")
    for prefix in parser.parse_args().prefix:
        series = series_of(prefix)
        for project, listing in listings(prefix):
            for name in found(PARAMETER, listing):
                if not MODELLED.match(name) and not VERSION.search(name):
                    names.add(project, name, series)
            for component in found(COMPONENT, listing):
                if not MODELLED.match(component):
                    components.add(project, component, series)
    names.write()
    components.write()


if __name__ == "__main__":
    main()
