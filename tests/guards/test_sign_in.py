from concurrent.futures import ThreadPoolExecutor

from tests.support.guards import assert_too_many
from wallwise.node import limits

PASSWORD = "correct horse"


def owner_of(network, name):
    owner = network(guest=True)
    owner.post("/api/me/account", json={"name": name, "password": PASSWORD}).raise_for_status()
    owner.delete("/api/sessions").raise_for_status()
    return owner


def sign_in(client, name, password=PASSWORD):
    return client.post("/api/sessions", json={"name": name, "password": password})


def test_a_classmate_is_stopped_and_the_owner_is_not(network):
    owner = owner_of(network, "Ada")
    classmate, most = network(beside=owner), limits.GUESSES_PER_NAME_AND_ADDRESS.most
    with ThreadPoolExecutor(15) as pool:
        answers = pool.map(lambda name: sign_in(classmate, name, "guess"), ["Ada", " ADA"] * most)
    assert sorted(answer.status_code for answer in answers) == [403] * most + [429] * most
    assert_too_many(sign_in(classmate, "Ada"), limits.GUESSES_PER_NAME_AND_ADDRESS)
    classmate.cookies["wallwise_device"] = "0" * 64
    assert sign_in(classmate, "Ada").status_code == 429
    assert sign_in(owner, "Ada").status_code == 200
    assert sign_in(network(), "Ada").status_code == 200


def test_guesses_from_many_addresses_leave_each_two_tries_and_the_owner_a_way_in(network):
    for _ in range(5):
        stranger = network()
        assert {sign_in(stranger, "Grace", "guess").status_code for _ in range(10)} == {403}
    owner_of(network, "Grace")  # only now, since guesses at an unused name cost no hashing
    stranger = network()
    assert [sign_in(stranger, "Grace", "guess").status_code for _ in range(3)] == [403, 403, 429]
    assert sign_in(network(), "Grace").status_code == 200


def test_one_address_cannot_try_every_name(network):
    client = network()
    for number in range(limits.PASSWORDS_PER_ADDRESS.most):
        assert sign_in(client, f"nobody {number}").status_code == 403
    assert_too_many(sign_in(client, "one more"), limits.PASSWORDS_PER_ADDRESS)


def test_a_token_gives_no_endless_tries_at_the_password(network):
    player, change = network(guest=True), {"old_password": "guess", "new_password": PASSWORD}
    for _ in range(limits.PASSWORDS_PER_PLAYER.most):
        assert player.put("/api/me/password", json=change).status_code == 403
    assert_too_many(player.put("/api/me/password", json=change), limits.PASSWORDS_PER_PLAYER)
    answer = player.post("/api/me/account", json={"name": "Edsger", "password": PASSWORD})
    assert_too_many(answer, limits.PASSWORDS_PER_PLAYER)
