"""The guard on addresses. These are only text: nothing here connects, or starts a server."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from yarl import URL

from wallwise.features.push.services import service_of
from wallwise.node.settings import Settings

KNOWN = {
    "https://fcm.googleapis.com/fcm/send/dK3:APA91b-x_y": "Google",
    "https://jmt17.google.com/fcm/send/dK3": "Google",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAAB==": "Mozilla",
    "https://web.push.apple.com/QGx-y_z": "Apple",
    "https://wns2-par02p.notify.windows.com/w/?token=BQY%2bAA%3d": "Microsoft",
}
REFUSED = [
    "",
    "http://fcm.googleapis.com/a",
    "//fcm.googleapis.com/a",
    "https:fcm.googleapis.com/a",
    "https://fcm.googleapis.com",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com./a",
    "https://storage.googleapis.com/a",
    "https://fcmxgoogleapis.com/a",
    "https://a.fcm.googleapis.com/a",
    "https://fcm.googleapis.com.example.org/a",
    "https://notpush.apple.com/a",
    "https://.push.apple.com/a",
    "https://example.org/.push.apple.com/a",
    "https://example.org?.push.apple.com/a",
    "https://example.org#.push.apple.com/a",
    "https://example.org\\.push.apple.com/a",
    "https://example.org%2f.push.apple.com/a",
    "https://example.org／.push.apple.com/a",
    "https://fcm.googleapis.com@example.org/a",
    "https://fcm.googleapis.com:443@example.org/a",
    "https://example.org\\@fcm.googleapis.com/a",
    "https://name:word@fcm.googleapis.com/a",
    "https://fcm.googleapis.cоm/a",  # a Cyrillic о
    " https://fcm.googleapis.com/a",
    "https://fcm.google\tapis.com/a",
    "https://fcm.googleapis.com/a\n",
    "https://fcm.googleapis.com/a b",
    "https://fcm.googleapis.com/a\r\nHost: example.org",
    "https://fcm.googleapis.com/\0",
    "https://fcm.googleapis.com/é",
    "https://127.0.0.1/a",
    "https://[::1]/a",
    "https://localhost/a",
]


def test_only_plain_https_addresses_of_known_services_pass():
    assert {address: service_of(address, ()) for address in KNOWN} == KNOWN
    assert [address for address in REFUSED if service_of(address, ())] == []


@given(st.sampled_from(list(KNOWN)), st.integers(0, 45), st.text("@:/\\?#.%[]\t a0", max_size=3))
def test_the_client_reads_the_same_host_in_whatever_passes(address, place, inserted):
    changed = address[:place] + inserted + address[place:]
    if service_of(changed, ()):
        read = URL(changed, encoded=True)
        assert (read.scheme, read.port, read.user) == ("https", 443, None)
        assert read.host.split(".")[-3:] == URL(address).host.split(".")[-3:]


def test_a_host_adds_exact_origins():
    added = Settings(push_origins="https://Push.Example.org:443/, http://127.0.0.1:81").push_origins
    assert added == ("https://push.example.org", "http://127.0.0.1:81")
    assert [service_of(f"{origin}/a", added) for origin in added] == list(added)
    near = ["http://push.example.org", "https://a.push.example.org", "http://127.0.0.1:8100"]
    assert not any(service_of(f"{origin}/a", added) for origin in near)


@pytest.mark.parametrize(
    "setting",
    [
        {"push_origins": "push.example.org"},
        {"push_origins": "https://push.example.org/path"},
        {"push_origins": "https://*.example.org"},
        {"push_contact": "host@example.org"},
    ],
)
def test_a_setting_that_could_not_work_is_refused(setting):
    with pytest.raises(ValidationError, match="such as"):
        Settings(**setting)
