import pytest

from wallwise.features.host import actions as admin
from wallwise.features.players import actions as accounts
from wallwise.features.players import naming
from wallwise.features.players import store as players_store
from wallwise.play.errors import Refusal
from wallwise.play.player import SignIn
from wallwise.web import catalogues


def refusal_of(site, *call):
    with pytest.raises(Refusal) as raised:
        site(*call)
    return raised.value.code


def signed_up(site):
    guest, token = site(accounts.create_guest)
    site(accounts.sign_up, guest.id, "limes11", "first hash")
    return SignIn(site(accounts.find, guest.id), accounts.hashed(token))


def test_a_password_that_changed_while_it_was_checked_opens_nothing(site):
    checked = signed_up(site)
    site(accounts.change_password, checked, "second hash")
    assert refusal_of(site, accounts.issue_token, checked.player) == "wrong_password"
    assert refusal_of(site, accounts.change_password, checked, "third hash") == "wrong_password"


def test_a_call_that_was_on_its_way_is_refused_after_a_ban_or_a_deletion(site):
    caller = signed_up(site)
    site(admin.ban, caller.player.id)
    assert refusal_of(site, accounts.confirm, caller) == "banned"
    site(accounts.delete, caller.player.id)
    assert refusal_of(site, accounts.confirm, caller) == "no_token"
    assert refusal_of(site, accounts.issue_token, caller.player) == "wrong_password"


def test_a_name_that_passes_for_another_is_refused(site):
    signed_up(site)
    other = site.guest()
    for name in (
        *(
            "lim\U000e0100es11",
            "lim\u17b4es11",
            "lim\u0435s11",
            "Iimes11",
            "limesll",
            "LIM\u0415S11",
        ),
        *("lirnes11", "\U0001d425imes11", "\u0410I", "You", "Y\u043eu", "Blue AI", "violet  Al"),
    ):
        assert refusal_of(site, accounts.rename, other.id, name) == "name_taken", name
    assert refusal_of(site, accounts.rename, other.id, "\U000e0100") == "bad_name"


def test_a_name_that_the_site_keeps_is_refused_in_every_shipped_language(
    site, tmp_path, monkeypatch
):
    entries = {"Empty seat": "Pusté místo", "Deleted player": "", "Rules": "Pravidla"}
    text = "\n".join(f'#: a.js\nmsgid "{key}"\nmsgstr "{said}"\n' for key, said in entries.items())
    (tmp_path / "cs.po").write_text(text, "utf-8")
    monkeypatch.setattr(catalogues, "SHIPPED", tmp_path)
    monkeypatch.setattr(naming, "_reserved_looks", naming._reserved_looks.__wrapped__)
    player = site.guest()
    for name in "PUSTÉ  místo", "Empty seat", "Deleted player":
        assert refusal_of(site, accounts.rename, player.id, name) == "name_taken", name
    site(accounts.rename, player.id, "Pravidla")


def test_names_that_only_resemble_each_other_are_all_given(site):
    for name in "Ines", "Inés", "Ali", "All", "Mali", "Mail", "Вова", "Boba", "Blue", "Young":
        player = site.guest()
        site(accounts.rename, player.id, name)
        assert site(accounts.named, name).id == player.id


def test_a_stored_name_stays_and_its_player_can_sign_up_with_it(site):
    player = site.guest()
    site(
        lambda db, _: players_store.update(
            db, player.id, name="You", name_key="you", name_look="you"
        )
    )
    site(accounts.sign_up, player.id, "You", "a hash")
    assert site(accounts.named, "you").password_hash == "a hash"
