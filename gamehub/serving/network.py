"""Where the server listens, and where phones can find it."""

import errno
import os
import socket
import sys
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and tunnels have addresses too, but no phone at the table sees them.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale", "wg")


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest for a home or club network first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [address for _, _, address in sorted(found)]


def require_free_port(host: str, port: int) -> None:
    if not 0 < port < 65536:
        sys.exit(f"{port} is not a port: choose one from 1 to 65535.")
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
        if os.name == "posix":
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            trial.bind((host, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                sys.exit(f"Port {port} is already in use: choose another with --port.")
            sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}.")
