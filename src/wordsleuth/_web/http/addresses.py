"""The addresses at which this machine can be reached. Nothing is sent to find them."""

import ipaddress
import socket

import psutil

EVERY_NETWORK = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "vethernet")


def network_addresses() -> list[str]:
    """Return this machine's IPv4 addresses on its networks, those of virtual adapters last."""
    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.ip_address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in is_up and address.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local))
    return [str(address) for _, address in found if not address.is_loopback]


def reachable(bind: str, port: int) -> list[str]:
    """Return the addresses of a server that listens on `bind`, the likeliest to serve first."""
    hosts = [*network_addresses(), "localhost"] if bind in EVERY_NETWORK else [bind]
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}" for host in hosts]
