from tests.support.push_service import subscribe

HOUR, DAY = 3600, 86_400


class Family:
    """A game whose players each have a device that is subscribed. `phones` is by player id."""

    def __init__(self, api, service, kind="stones", names=("Ann", "Bob"), start=True, **settings):
        self.api, self.service = api, service
        table = api.table(kind, names, settings, start=False)
        self.id, self.host, self.tokens = table.game_id, table.host, table.tokens
        self.phones = {player: self.another_device(player) for player in self.tokens}
        if start:
            self.rule("start")
            api.advance(1)
            assert self.told() == {player: ["start"] for player in self.tokens}

    def another_device(self, player):
        return subscribe(self.api, self.service, self.id, self.tokens[player])

    def told(self):
        """What each player has been sent since the last call."""
        sent = {player: phone.occasions() for player, phone in self.phones.items()}
        return {player: occasions for player, occasions in sent.items() if occasions}

    def after(self, seconds):
        self.api.advance(seconds)
        return self.told()

    @property
    def to_act(self):
        return self.api.view(self.id)["to_act"]

    def rule(self, kind, **fields):
        return self.api.act(self.id, self.host, {"type": kind, **fields})

    def move(self, *kinds):
        """The player on turn makes the first of these moves that is legal, or else any."""
        token = self.tokens[self.to_act]
        legal = self.api.view(self.id, token)["legal"]
        chosen = [entry for kind in kinds for entry in legal if entry["type"] == kind]
        return self.api.act(self.id, token, (chosen or legal)[0])

    def post(self, route, token, **body):
        return self.api.request("POST", f"/api/v1/games/{self.id}/{route}", json=body, token=token)
