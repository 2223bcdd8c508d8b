import ifaddr
import pytest
from starlette.datastructures import URL

from wallwise.web.addresses import shareable

EVERYWHERE = "0.0.0.0"


def plug_in(monkeypatch, *addresses):
    ips = [ifaddr.IP(address, 24, "net") for address in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("net", "net", ips)])


@pytest.mark.parametrize("host", ["localhost", "walls.localhost", "127.0.0.1", "[::1]", EVERYWHERE])
def test_a_link_to_this_computer_is_replaced_or_marked(monkeypatch, host):
    plug_in(monkeypatch, "127.0.0.1", ("fe80::1", 0, 0), "172.17.0.1", "10.8.0.2", "192.168.1.7")
    opened = URL(f"http://{host}:8000/r/ABCDEF")
    assert shareable(opened, "127.0.0.1") == (opened, "this_computer")
    assert shareable(opened, EVERYWHERE) == ("http://192.168.1.7:8000/r/ABCDEF", "network")
    assert shareable(opened, "::") == shareable(opened, EVERYWHERE)


def test_a_computer_on_no_network_has_no_better_address(monkeypatch):
    plug_in(monkeypatch, "127.0.0.1", "169.254.3.4")
    assert shareable(URL("http://localhost/"), EVERYWHERE).reach == "this_computer"


@pytest.mark.parametrize("host", ["walls.example", "192.168.1.7:8000", "notlocalhost"])
def test_any_other_address_is_shared_as_it_was_opened(host):
    opened = URL(f"https://{host}/r/ABCDEF")
    assert shareable(opened, EVERYWHERE) == (opened, "as_opened")
