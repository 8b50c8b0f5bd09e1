import json

from seasons.session.presenter import Presenter


class Host:
    """Carries a presenter as a board does, on a clock that never makes the test wait."""

    def __init__(self, game):
        self.now = 0.0
        self.presenter = Presenter(game, self._receive, self._clock)
        self.state = self.presenter.state()

    @property
    def game(self):
        return self.presenter.game

    @property
    def words(self):
        return self.state["notice"]["text"]

    @property
    def offers(self):
        return [offer["type"] for offer in self.state["offers"] if offer["enabled"]]

    def send(self, kind, **fields):
        self.presenter.handle({"type": kind, **fields})

    def do(self, kind, **fields):
        self.send(kind, **fields)
        self.run()

    def run(self, until=lambda: False):
        while (delay := self.presenter.delay()) is not None and not until():
            self.now += delay
            self.presenter.tick()

    def _clock(self):
        self.now += 0.003
        return self.now

    def _receive(self, state):
        self.state = json.loads(json.dumps(state))
