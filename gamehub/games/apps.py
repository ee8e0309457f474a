from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "gamehub.games"

    def ready(self) -> None:
        from gamehub.games.leavers import note_leaver
        from gamehub.games.live.signals import recheck_streams
        from gamehub.games.seats import leave_every_table
        from gamehub.players.signals import being_deleted, leaving_club, signed_out

        being_deleted.connect(leave_every_table)
        leaving_club.connect(note_leaver)
        signed_out.connect(recheck_streams)
