"""A policy on disk: a line of JSON, and then the weights of its networks, deflated."""

from __future__ import annotations

import json
import sys
import zlib
from array import array
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from whistsolver.language import phrase

# It changes with the meaning of any row.
FORMAT = "whistsolver-policy-1"
UNITS_PER_POINT = 1024


@dataclass(frozen=True, slots=True)
class PolicyHeader:
    """`small` and `large` are the rows and the width of each network. A solo game has no large."""

    kind: int
    small: tuple[int, int]
    large: tuple[int, int]
    trained_on: dict[str, Any]
    format: str = FORMAT


def unpacked(data: bytes) -> bytes:
    """Deflated little-endian 16-bit weights, in this machine's order."""
    if sys.byteorder == "little":
        return zlib.decompress(data)
    weights = array("h", zlib.decompress(data))
    weights.byteswap()
    return weights.tobytes()


def read_policy(path: Path) -> tuple[PolicyHeader, bytes]:
    line, _, data = path.read_bytes().partition(b"\n")
    try:
        fields = json.loads(line)
        if fields["format"] != FORMAT:
            raise ValueError(fields["format"])
        shapes = {network: tuple(fields[network]) for network in ("small", "large")}
        return PolicyHeader(**fields | shapes), unpacked(data)
    except (ValueError, LookupError, TypeError, zlib.error) as error:
        fault = phrase("{path} is not a policy in the format {format}.", path=path, format=FORMAT)
        raise ValueError(fault) from error


def policy_bytes(header: PolicyHeader, little_endian: bytes) -> bytes:
    """The content of the file that `read_policy` reads."""
    return json.dumps(asdict(header)).encode() + b"\n" + zlib.compress(little_endian, 9)
