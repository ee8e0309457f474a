import pytest

from gamehub.web.addresses import reachable_url
from tests.games.phones import Phone

LAN = "http://192.168.1.20:8000"


@pytest.mark.parametrize(
    ("host", "on_network", "lan", "public", "expected"),
    [
        ("127.0.0.1:8000", False, "", "", None),
        ("localhost:8000", True, LAN, "", LAN),
        ("[::1]:8000", True, LAN, "", LAN),
        ("0.0.0.0:8000", True, LAN, "", LAN),
        ("laptop.local:8000", True, LAN, "", "http://laptop.local:8000"),
        ("localhost:8000", True, "", "", None),
        ("localhost:8000", False, "", "https://club.example", "https://club.example"),
    ],
)
def test_a_link_carries_an_address_that_another_phone_reaches(
    rf, settings, host, on_network, lan, public, expected
):
    settings.ON_NETWORK, settings.LAN_URL, settings.PUBLIC_URL = on_network, lan, public
    url = reachable_url(rf.get("/", headers={"Host": host}), "/join/")
    assert url == (expected and f"{expected}/join/")


def test_the_invitation_has_a_qr_code_or_else_says_how_to_restart(visitor, settings):
    alice = Phone.starting(visitor(), "Alice")
    assert "./run --lan" in alice.sheet("invite/").text

    settings.LAN_URL = LAN
    invitation = alice.sheet("invite/").text
    assert "QR code" in invitation
    assert f"{LAN}/games/join/{alice.game.code}/" in invitation
