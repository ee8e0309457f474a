"""Links that another phone can open."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def reachable_url(request: HttpRequest, path: str) -> str | None:
    """None when only this computer can reach the server, or its address is not known."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL + path
    if settings.ON_NETWORK and not _names_this_computer(request.get_host()):
        return request.build_absolute_uri(path)
    return settings.LAN_URL + path if settings.LAN_URL else None


def _names_this_computer(host: str) -> bool:
    domain, _ = split_domain_port(host)
    try:
        address = ip_address(domain.strip("[]"))
    except ValueError:
        return domain == "localhost" or domain.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
