"""A club with one phone in each role."""

from types import SimpleNamespace

from gamehub.players.clubs import found_club, join_club


def seat_a_club(visitor, name="Les Lames"):
    owner, editor, member = visitor("Odile"), visitor("Edgar"), visitor("Mona")
    club = found_club(owner.player, name=name)
    join_club(editor.player, club, role="editor")
    join_club(member.player, club)
    return SimpleNamespace(
        club=club,
        url=club.get_absolute_url(),
        owner=owner,
        editor=editor,
        member=member,
        outsider=visitor("Otto"),
    )
