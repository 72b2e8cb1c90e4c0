"""The laptop's addresses on the networks that it has joined."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"(?i)docker|^br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|^u?tun|^tap|^wg|vpn|tailscale"
)


class Address(NamedTuple):
    """An IPv4 address, and the system's name for the adapter that has it."""

    ip: str
    adapter: str


def laptop_addresses() -> list[Address]:
    """The one that phones are most likely to reach comes first."""
    found = (
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    return sorted((each for each in found if not IPv4Address(each.ip).is_loopback), key=_unlikeliness)


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    return ip.is_link_local, bool(_VIRTUAL.search(address.adapter)), not ip.is_private
