from ipaddress import ip_network

import pytest
from django.core.exceptions import MiddlewareNotUsed

from classroom.operations.middleware import behind_proxy


@pytest.mark.parametrize(
    ("peer", "forwarded", "client", "scheme"),
    [
        ("127.0.0.1", "198.51.100.7", "198.51.100.7", "https"),
        ("127.0.0.1", "203.0.113.9, 198.51.100.7, 192.0.2.4", "198.51.100.7", "https"),
        ("127.0.0.1", "junk", "127.0.0.1", "https"),
        ("203.0.113.9", "198.51.100.7", "203.0.113.9", "http"),
    ],
)
def test_only_a_trusted_proxy_is_believed(rf, settings, peer, forwarded, client, scheme):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1"), ip_network("192.0.2.0/24")]
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    request = rf.get("/", headers=headers, REMOTE_ADDR=peer)
    behind_proxy(lambda request: None)(request)
    assert (request.META["REMOTE_ADDR"], request.scheme) == (client, scheme)


def test_by_default_no_forwarded_header_is_read():
    with pytest.raises(MiddlewareNotUsed):
        behind_proxy(lambda request: None)
