from wallwise.features.lessons import actions


def test_lessons_add_up_in_their_order_and_are_the_players_own(site):
    player, other = site.guest(), site.guest()
    assert site(actions.note_done, player.id, ["wall", "no such lesson"]) == ["wall"]
    assert site(actions.note_done, player.id, ["wall", "step"]) == ["step", "wall"]
    assert site(actions.note_done, player.id, []) == ["step", "wall"]
    assert site(actions.export, player) == {"lessons_done": ["step", "wall"]}
    assert site(actions.done_by, other.id) == []
    assert site(actions.keeps, [player.id, other.id]) == [player.id]
