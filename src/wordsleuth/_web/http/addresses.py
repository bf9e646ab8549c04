"""The addresses at which this machine can be reached. Nothing is sent to find them."""

import ipaddress
import re
import socket

import psutil

EVERY_NETWORK = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg)"
    r"|vmware|virtual|hyper-v|vpn|tailscale|zerotier",
    re.IGNORECASE,
)


def network_addresses() -> list[str]:
    """Return this machine's IPv4 addresses on its networks, those of virtual adapters last."""
    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.search(name)), ipaddress.ip_address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in is_up and address.family == socket.AF_INET
    ]
    # Windows may call a virtual adapter "Ethernet 2". This machine is then its network's gateway.
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, pair[1].packed[-1] == 1))
    return [str(address) for _, address in found if not address.is_loopback]


def reachable(bind: str, port: int) -> list[str]:
    """Return the addresses of a server that listens on `bind`, the likeliest to serve first."""
    hosts = [*network_addresses(), "localhost"] if bind in EVERY_NETWORK else [bind]
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}" for host in hosts]
