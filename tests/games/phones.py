"""A seat at a game, reached as its page reaches it."""

from uuid import uuid4

from gamehub.games.log import whole_log
from gamehub.games.models import Game


class Phone:
    def __init__(self, client, game_id):
        self.client, self.game_id = client, game_id
        self.url = f"/games/{game_id}/"
        self.seat = self.game.seats.filter(player=client.player).latest("picked_at")

    @classmethod
    def starting(cls, client, name, game="confrontation", **fields):
        response = client.post(f"/games/new/?game={game}", {"name": name, **fields})
        return cls(client, response.url.split("/")[2])

    @classmethod
    def joining(cls, client, name, game):
        client.post(f"/games/join/{game.code}/", {"name": name})
        return cls(client, game.id)

    @property
    def game(self):
        return Game.objects.get(id=self.game_id)

    @property
    def score(self):
        return self.game.standings()[0].score

    def send(self, kind, /, **fields):
        command = {"id": str(uuid4()), "type": kind, **fields}
        address = f"{self.url}seats/{self.seat.id}/commands/"
        return self.client.post(address, command, content_type="application/json")

    def undo(self):
        return self.send("undo", entry=self.game.last_step)

    def post(self, path, **data):
        return self.client.post(self.url + path, data)

    def get(self, path=""):
        return self.client.get(self.url + path)

    def sheet(self, path):
        return self.client.get(self.url + path, headers={"HX-Request": "true"})

    def log(self):
        return whole_log(self.game, self.seat.sides)
