"""The link by which a phone on the same network reaches the server, and the key in it."""

from __future__ import annotations

import re
import secrets
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

_KEY_BYTES = 16
# A home's router most often hands out the first of these, and containers the last.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(r"^(br-|bridge|docker|u?tun|tap|veth|virbr|vm|wg|zt)|virtual|vbox|tailscale")


class Lan:
    """The key is new for each run of the server."""

    def __init__(self, port: int) -> None:
        self.key, self._port = secrets.token_urlsafe(_KEY_BYTES), port
        # A browser sends a host's cookies to all of its ports.
        self.cookie = f"whist-key-{port}"

    def is_key(self, text: str | None) -> bool:
        return secrets.compare_digest(self.key.encode(), (text or "").encode(errors="replace"))

    def link(self, address: object) -> str:
        return f"http://{address}:{self._port}/?key={self.key}"

    def links(self) -> list[str]:
        """One for each address that the computer now has, the likeliest to work first."""
        return list(map(self.link, own_addresses()))

    @staticmethod
    def qr_code(link: str) -> segno.QRCode:
        return segno.make_qr(link)


def own_addresses() -> list[IPv4Address]:
    """From the system's list of its adapters, so nothing is sent anywhere."""
    ranks: dict[IPv4Address, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name.lower()))
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                ranks[address] = (is_virtual, *(address not in each for each in _PRIVATE))
    return sorted(ranks, key=ranks.__getitem__)
