"""The address under which other people can reach the site."""

from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import Literal, NamedTuple

import ifaddr
import segno
from starlette.datastructures import URL

EVERY_ADDRESS = ("0.0.0.0", "::")
HOME_NETWORKS = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"))
"""The likeliest first. The third private range is mostly containers' bridges."""


class Address(NamedTuple):
    url: URL
    reach: Literal["as_opened", "network", "this_computer"]

    @property
    def qr_code(self) -> str:
        """As SVG."""
        return segno.make_qr(str(self.url)).svg_inline(omitsize=True, light="#fff", border=3)


def shareable(opened: URL, listening_on: str) -> Address:
    """`localhost` means something else on a friend's phone, so prefer the network's address."""
    if not _means_this_computer(opened.hostname or ""):
        return Address(opened, "as_opened")
    if listening_on in (*EVERY_ADDRESS, "") and (found := _network_addresses()):
        return Address(opened.replace(hostname=str(min(found, key=_unlikeliness))), "network")
    return Address(opened, "this_computer")


def _means_this_computer(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _network_addresses() -> list[IPv4Address]:
    adapters = ifaddr.get_adapters()
    own = (IPv4Address(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4)
    return [address for address in own if not (address.is_loopback or address.is_link_local)]


def _unlikeliness(address: IPv4Address) -> list[bool]:
    return [address not in network for network in HOME_NETWORKS]
