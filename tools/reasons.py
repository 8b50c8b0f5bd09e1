"""Measure the coach's words on fresh deals: python -m tools.reasons

It follows the coach by Next, as a player would, and prints a random sample of the steps at which it
stopped, for someone to read. Then the greedy player plays while the coach rates its moves, to count
which difference explains each, and what is left to judgement.
"""

import argparse
from collections import Counter
from itertools import count
from random import Random
from statistics import mean

from seasons import Game, strategies
from seasons.analysis.coach.coach import SLIGHT, Coach
from seasons.analysis.explain.choices import JUDGEMENT, compare_turns
from seasons.analysis.search.work import complete
from seasons.session.presenter import Presenter

FIRST_DEAL = 70_001
SAMPLE = 200


def follow_the_coach(game: Game) -> tuple[int, list[str]]:
    """How many presses it takes, and the words of each step that is shown."""
    clock = count()  # Each look at it is a second later, so no pause is waited for.
    presenter = Presenter(game, lambda _: None, lambda: next(clock))
    presses, read = 0, list[str]()
    while True:
        presenter.handle({"type": "next"})
        presses += 1
        while presenter.delay() is not None:
            presenter.tick()
        state = presenter.state()
        if all(offer["type"] != "next" for offer in state["offers"]):
            return presses, read
        if state["hint"]:
            read.append(state["notice"]["text"])


def costly_ideas(game: Game) -> list[str]:
    ideas = []
    while game.position.stock and (move := strategies.greedy(game.view())):
        contrast = complete(compare_turns(Coach(game.view()), [move]))
        if contrast.cost >= SLIGHT:
            ideas.append(contrast.idea)
        game.play(move)
    return ideas


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reasons", description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    steps, wins, ideas = [], [], Counter[str]()
    for deal in range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals):
        presses, read = follow_the_coach(game := Game(deal))
        steps += read
        wins += [presses] if game.won else []
        ideas.update(costly_ideas(Game(deal)))
    print(*Random(1).sample(steps, min(SAMPLE, len(steps))), sep="\n")
    lengths = [len(step.split()) for step in steps]
    print(
        f"\n{len(steps)} steps had {mean(lengths):.0f} words on average, and at most {max(lengths)}"
    )
    print(f"{len(wins)} wins took {mean(wins):.0f} presses on average")
    print(
        f"Of {ideas.total()} costly moves of the greedy player, {ideas[JUDGEMENT]} were judgement:"
    )
    for idea, times in ideas.most_common():
        print(f"  {idea:<26}{times:5}")


if __name__ == "__main__":
    main()
