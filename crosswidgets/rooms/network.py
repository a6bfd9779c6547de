"""This computer's addresses on the local network, found without sending anything."""

import ipaddress
import re
import socket

VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|tun|tap|wg|tailscale|zt", re.IGNORECASE
)


def lan_addresses() -> list[str]:
    """The addresses that a phone might reach, likeliest first."""
    import psutil  # It comes with ipykernel.

    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, ipaddress.IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    ]
    found.sort(
        key=lambda pair: (bool(VIRTUAL.search(pair[0])), pair[1].is_link_local, not pair[1].is_private)
    )
    return [str(address) for _, address in found if not address.is_loopback]


def choose(wanted: bool | str, usual: str | None = None) -> str:
    """The address to listen on: a given one, the `usual` one if it is still there, or the likeliest."""
    addresses = lan_addresses()
    if not addresses:
        raise ValueError("This computer is on no network. Join the Wi-Fi or a hotspot, and try again.")
    if not isinstance(wanted, str):
        return usual if usual in addresses else addresses[0]
    if wanted not in addresses:
        raise ValueError(f"This computer is at {', '.join(addresses)}, not {wanted:.40}. Use lan=True.")
    return wanted
