import pytest

from wallwise.features.host import actions as admin
from wallwise.features.host import password_links, views
from wallwise.features.players import actions as accounts
from wallwise.features.players.views import whole_export


def account(site, name):
    player = site.guest()
    site(accounts.sign_up, player.id, name, f"the hash of {name}")
    return site(accounts.find, player.id)


@pytest.fixture
def host(site):
    return site(admin.grant, account(site, "Hosta").id)


def logged(site):
    entries = views.log_view(site(admin.read_log, None, 100))["entries"]
    return [
        (one["action"], one["by"] and one["by"]["name"], one["player"]["name"]) for one in entries
    ]


def test_a_search_ignores_case_and_accents_and_takes_no_character_for_a_pattern(site):
    def found(text):
        return [player.name for player in site(admin.search, text, 10)]

    for name in (
        "Inés",
        "Agustines",
        "INESSA",
        "Łukasz Sørli",
        "Işık",
        "Straße",
        "Ёлка",
        "50% a_b",
    ):
        last = account(site, name)
    assert found("ines") == found(" INÉS ") == ["Inés", "INESSA", "Agustines"]
    assert found("lukasz  sorli") == ["Łukasz Sørli"]
    assert found("isik") + found("STRASSE") + found("елк") == ["Işık", "Straße", "Ёлка"]
    assert found("%") == found("_") == found(last.id) == ["50% a_b"]
    assert found("\\") == found("/") == found("no\0body") == found("guest") == []
    guest = site.guest()
    assert found(guest.name.upper()) == [guest.name]


def test_only_an_account_in_good_standing_becomes_a_host(site, host):
    banned = site(admin.ban, account(site, "Rude").id)
    for player in (site.guest(), banned):
        assert site.refusal(admin.grant, player.id) == "invalid"
    assert [player.name for player in site(admin.search, "", 10) if player.host] == ["Hosta"]
    assert site(admin.search, "", 1)[0].id == host.id


def test_a_locked_name_stays_until_it_is_unlocked(site, host):
    pupil = site.guest()
    site(admin.rename, pupil.id, "Kind", True, host.id)
    assert site.refusal(accounts.rename, pupil.id, "Rude") == "name_locked"
    assert site.refusal(accounts.sign_up, pupil.id, "Rude", "hash") == "name_locked"
    site(accounts.sign_up, pupil.id, "Kind", "hash")
    assert site(admin.rename, pupil.id, "Kinder").name_locked
    site(admin.rename, pupil.id, None, False, host.id)
    site(accounts.rename, pupil.id, "Sorry")
    assert logged(site)[:-1] == [
        ("unlock", "Hosta", "Sorry"),
        ("rename", None, "Sorry"),
        ("lock", "Hosta", "Sorry"),
        ("rename", "Hosta", "Sorry"),
    ]


def test_a_repeat_or_a_refusal_is_not_logged(site, host):
    pupil = account(site, "Pupil")
    for _ in range(2):
        site(admin.ban, pupil.id, host.id)
        site(admin.rename, pupil.id, "Pupil", False, host.id)
    assert site.refusal(admin.rename, pupil.id, "hosta", True, host.id) == "name_taken"
    assert logged(site) == [("ban", "Hosta", "Pupil"), ("grant", None, "Hosta")]


def test_a_host_has_no_power_over_hosts_and_none_once_revoked(site, host):
    other, pupil = site(admin.grant, account(site, "Other").id), account(site, "Pupil")

    def refusals(player_id):
        uses = (admin.ban, admin.unban, password_links.give)
        renaming = site.refusal(admin.rename, player_id, "New", True, host.id)
        return {renaming, *(site.refusal(use, player_id, host.id) for use in uses)}

    assert refusals(other.id) == refusals(host.id) == {"is_host"}
    assert refusals("Pupil") == {"not_found"}  # a page goes by ids alone
    site(admin.revoke, host.id)
    assert refusals(pupil.id) == {"hosts_only"}


LINK_ENDS = {
    "used": lambda site, host, player, token: site(password_links.use, token, "new"),
    "a day old": lambda site, *_: site.set_time("2027-03-02 12:00Z"),
    "replaced": lambda site, host, player, _: site(password_links.give, player, host),
    "signed up": lambda site, host, player, _: site(accounts.sign_up, player, "Own", "hash"),
    "reset": lambda site, host, player, _: site(admin.reset_password, player, "hash"),
    "banned": lambda site, host, player, _: site(admin.ban, player),
    "deleted": lambda site, host, player, _: site(accounts.delete, player),
    "host revoked": lambda site, host, *_: site(admin.revoke, host),
    "host banned": lambda site, host, *_: site(admin.ban, host),
    "host deleted": lambda site, host, *_: site(accounts.delete, host),
}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("end", LINK_ENDS)
def test_what_ends_a_password_link(site, host, end):
    player = site.guest()
    token = site(password_links.give, player.id, host.id)
    site.set_time("2027-03-02 11:59Z")
    assert site(password_links.holder, token).id == player.id
    LINK_ENDS[end](site, host.id, player.id, token)
    assert site.refusal(password_links.use, token, "stolen") == "bad_link"


def test_a_link_does_not_open_an_account_that_has_since_become_a_host(site, host):
    player = account(site, "Deputy")
    token = site(password_links.give, player.id, host.id)
    site(admin.grant, player.id)
    assert site.refusal(password_links.use, token, "stolen") == "bad_link"


def test_the_log_is_exported_without_other_people_and_forgets_the_deleted(site, host):
    pupil = account(site, "Rude")
    site(admin.rename, pupil.id, "Kind", None, host.id)
    own, hosts = site(whole_export, pupil.id), site(whole_export, host.id)
    change = {"at": site.ms, "action": "rename", "old_name": "Rude", "new_name": "Kind"}
    assert own["done_by_hosts"] == [change]
    assert hosts["done_as_host"] == [{"at": site.ms, "action": "rename"}]
    assert not [word for word in (host.id, "Hosta") if word in str(own)]
    assert not [word for word in (pupil.id, "Rude", "Kind") if word in str(hosts)]

    for player in (pupil, host):
        site(accounts.delete, player.id)
    assert logged(site)[0] == ("rename", "Deleted player", "Deleted player")
    assert not [word for word in ("Rude", "Kind") if word in str(site(admin.read_log, None, 9))]
