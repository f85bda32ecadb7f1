"""Where the pages are served, and the address that guests should open."""

import errno
import os
import re
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from firstpress.errors import UserError

# aiohttp parses all that one read gives without letting the game's thread run, so keep reads small.
RECEIVE_BUFFER = 8 * 1024
BACKLOG = 128
_SIOCGIFADDR = 0x8915
_ADDRESS = re.compile(r"(?:\[(?P<six>[^\]]+)\]|(?P<host>[^:\s]*)):(?P<port>[0-9]{1,5})")
_CAUSES = {
    errno.EADDRINUSE: "another program is using that port. Choose another",
    errno.EADDRNOTAVAIL: "that is not one of this computer's addresses. 0.0.0.0 means all of them",
    errno.EACCES: "this user may not use that port. Choose one above 1023",
}


def listen(address: str) -> socket.socket:
    """Raises UserError."""
    parts = _ADDRESS.fullmatch(address.strip())
    if not parts or int(parts["port"]) > 65535:
        raise UserError(f"{address!r} is not HOST:PORT, such as 0.0.0.0:8080")
    family = socket.AF_INET6 if parts["six"] else socket.AF_INET
    listener = socket.socket(family)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
        listener.bind((parts["six"] or parts["host"], int(parts["port"])))
        listener.listen(BACKLOG)
    except (OSError, TypeError) as error:
        listener.close()
        cause = _CAUSES.get(getattr(error, "errno", 0), getattr(error, "strerror", error))
        raise UserError(f"cannot listen on {address}: {cause}") from None
    listener.setblocking(False)
    return listener


def public_url(host: str, port: int) -> str:
    """For a listener bound to this address. It can block, and changes as networks come and go."""
    if ip_address(host).is_unspecified:
        host = _own_address()
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def _own_address() -> str:
    found = []
    with suppress(OSError):
        found = _interface_addresses()
    return next((each for each in found if not ip_address(each).is_loopback), "127.0.0.1")


def _interface_addresses() -> list[str]:
    """The default route's comes first."""
    if sys.platform != "linux":
        return socket.gethostbyname_ex(socket.gethostname())[2]
    import fcntl

    routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
    routes.sort(key=lambda route: route[1] != "00000000")
    addresses = []
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        for name, *_ in routes:
            with suppress(OSError):
                reply = fcntl.ioctl(probe, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                addresses.append(socket.inet_ntoa(reply[20:24]))
    return addresses
