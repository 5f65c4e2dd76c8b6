"""Listening on this machine, and finding the address at which phones can reach it."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from tableside.errors import Unavailable

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"

_VIRTUAL_ADAPTERS = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"),
    *("hyper-v", "tun", "tap", "utun", "tailscale", "wg", "zt"),
)


def listen(port: int, *, lan: bool, flag: str = "--port") -> socket.socket:
    try:
        listener = socket.create_server((EVERY_INTERFACE if lan else LOOPBACK, port), backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise Unavailable(
            "no_port",
            "Cannot listen on port {port}: {reason}. Choose another with {flag}.",
            port=str(port),
            reason=reason,
            flag=flag,
        ) from None
    # Accepted sockets inherit it. asyncio would not set it on those of a socket made like this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    return likeliest_first(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Of each interface's name and IPv4 address, those that a phone on the Wi-Fi might reach."""
    ranked = sorted(
        (name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.is_private, text[:4] != "192.", text)
        for name, text in interfaces
        if not ((ip := IPv4Address(text)).is_loopback or ip.is_link_local)
    )
    return [text for *_, text in ranked]
