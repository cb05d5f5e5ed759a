"""The link by which a phone on the same network reaches the server, and the key in it."""

from __future__ import annotations

import re
import secrets
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import ifaddr
import segno

_KEY_BYTES = 16
_EVERY_ADDRESS = {"0.0.0.0": 4, "::": 6}
# A home's router most often hands out the first of these, and containers the last.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(r"^(br-|bridge|docker|u?tun|tap|veth|virbr|vm|wg|zt)|virtual|vbox|tailscale")


class Lan:
    """The key is new for each run of the server. `host` is the name or address listened on."""

    def __init__(self, port: int, host: str = "0.0.0.0") -> None:
        self.key, self._port, self._host = secrets.token_urlsafe(_KEY_BYTES), port, host
        # A browser sends a host's cookies to all of its ports.
        self.cookie = f"whist-key-{port}"

    def is_key(self, text: str | None) -> bool:
        return secrets.compare_digest(self.key.encode(), (text or "").encode(errors="replace"))

    def link(self, address: object) -> str:
        name = f"[{address}]" if ":" in str(address) else address
        return f"http://{name}:{self._port}/?key={self.key}"

    def links(self) -> list[str]:
        """One for each address that the computer now has, the likeliest to work first."""
        version = _EVERY_ADDRESS.get(self._host)
        return list(map(self.link, own_addresses(version) if version else [self._host]))

    @staticmethod
    def qr_code(link: str) -> segno.QRCode:
        return segno.make_qr(link)


def own_addresses(version: int) -> list[IPv4Address | IPv6Address]:
    """From the system's list of its adapters, so nothing is sent anywhere."""
    ranks: dict[IPv4Address | IPv6Address, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name.lower()))
        for each_ip in (each.ip for each in adapter.ips):
            address = ip_address(each_ip if isinstance(each_ip, str) else each_ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                ranks[address] = (is_virtual, *(address not in each for each in _PRIVATE))
    return sorted(ranks, key=ranks.__getitem__)
