"""After a game: could it have been won, and was it luck or a mistake that decided it?"""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from seasons.analysis.coach.turn_search import LAST_HOPE
from seasons.analysis.explain.numbers import in_words, percent
from seasons.analysis.review.habits import accuracy, costliest_habit
from seasons.analysis.review.hindsight import ask_coach, hindsight, look_back
from seasons.analysis.review.judge import Judge, Swing
from seasons.analysis.search.findings import Findings, Verdict, revealed
from seasons.analysis.search.played_turns import is_endgame
from seasons.analysis.search.work import checked_budget, complete
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import REDEAL, Card, Game, SeasonsError
from seasons.illustrated import Illustrated
from seasons.words.sentences import Sentence, all_of, quoted, say, say_count, together

DEFAULT_BUDGET = 150_000
MOST_PASSES = 3
"""Judging gets the budget again for each pass through the stock, up to this many."""
_COACH_SHARE = 0.5
"""Of the progress that is shown."""
_ENDGAME_CHANCES: dict[Verdict, float] = {"winnable": 1.0, "unwinnable": 0.0, "unknown": LAST_HOPE}


@dataclass(frozen=True, repr=False)
class Review(Illustrated):
    """Mistakes and luck are judged without looking at the stock; the verdict does look."""

    moves: int
    """How many moves the game has."""
    won: bool
    calibrated: bool
    """Whether the coach has been held to real games under these rules. If not, no numbers."""
    estimates: tuple[float, ...] = ()
    """The coach's, at the deal and then after each move."""
    swings: tuple[Swing, ...] = ()
    judged: int = 0
    """How many moves were checked for mistakes. The budget may not cover a very long game."""
    given: int = 0
    """How many were not the player's own, and so are not judged."""
    verdict: Verdict = "unknown"
    """Of the deal."""
    winnable_until: int | None = None
    """The most moves after which a win is known to have existed."""
    lost_after: int | None = None
    """The fewest moves after which it is proved that no win existed."""
    progress: float = 0.0
    """1 when the review is complete."""
    at_stake: float = 0.0
    """The sum of the win chances at the real choices."""
    slips: float = 0.0
    """The win chance that was given up in amounts too small to be mistakes."""

    @property
    def chances(self) -> tuple[float, ...] | None:
        """The coach's chance of winning from the deal, and then after each move."""
        return self.estimates if self.calibrated else None

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1: the share of the win chance that such play keeps over ten real choices.

        Luck plays no part. None if no real choice was made, or the rules have no calibration.
        """
        given_up = self.slips - sum(one.estimated_change for one in self.mistakes)
        return accuracy(given_up, self.at_stake) if self.calibrated else None

    @property
    def habit(self) -> Sentence | None:
        """The one that cost most, with its card. Mistakes that were hard to see count last."""
        mistakes = [one for one in self.mistakes if not one.is_hard] or self.mistakes
        return costliest_habit(
            (one.habit, one.card, -one.estimated_change)
            for one in mistakes
            if one.habit and one.card
        )

    @property
    def mistakes(self) -> tuple[Swing, ...]:
        return tuple(swing for swing in self.swings if swing.kind == "mistake")

    def distinct_mistakes(self) -> list[Swing]:
        """A card may be left in the waste many draws running. The first then names the rest."""
        runs = groupby(self.mistakes, lambda one: _card_left(one) or one.at)
        return [_with_repeats(*run) for _, run in runs]

    @property
    def worst_mistake(self) -> Swing | None:
        return self._largest("mistake", -1)

    @property
    def best_luck(self) -> Swing | None:
        return self._largest("luck", +1)

    @property
    def worst_luck(self) -> Swing | None:
        return self._largest("luck", -1)

    def _largest(self, kind: str, sign: int) -> Swing | None:
        swings = [
            one for one in self.swings if one.kind == kind and one.estimated_change * sign > 0
        ]
        return max(swings, key=lambda swing: abs(swing.estimated_change), default=None)

    def opening(self) -> list[str]:
        """The accuracy and the costliest habit, as one line; none if there is neither."""
        if self.accuracy is None:
            return [self.habit] if self.habit else []
        return [together(say("Accuracy {points}%.", points=round(100 * self.accuracy)), self.habit)]

    def story(self) -> list[str]:
        """The game in two or three sentences: how it stands, what decided it, and hindsight."""
        if len(self.estimates) <= self.moves:
            return []
        sentences: list[str] = [outcome(self.estimates, won=self.won, calibrated=self.calibrated)]
        if self.moves:
            sentences.append(causes(self.swings, self.worst_mistake))
        found = with_hindsight(self.moves, self.winnable_until, self.lost_after)
        if found and not self.won and self.progress >= 1:
            sentences.append(found)
        return sentences

    def summary(self) -> list[str]:
        """The opening, the story, and then the largest swings."""
        lines = self.opening() + self.story()
        if swing := self.worst_mistake:
            lines.append(say("Biggest mistake: {text}", text=swing.text))
        if swing := self.best_luck:
            lines.append(say("Best luck: {text}", text=swing.text))
        if swing := self.worst_luck:
            lines.append(say("Worst luck: {text}", text=swing.text))
        return lines + self.caveats()

    def caveats(self) -> list[str]:
        sentences: list[str] = []
        if self.given:
            sentences.append(
                say_count(
                    "{count:,} move was not your own, and is not judged.",
                    "{count:,} moves were not your own, and are not judged.",
                    self.given,
                )
            )
        if 0 < self.judged < self.moves:
            sentences.append(
                say_count(
                    "Only the first move could be judged.",
                    "Only the first {count:,} moves could be judged.",
                    self.judged,
                )
            )
        return sentences

    def __repr__(self) -> str:
        return "\n".join(self.summary())


def _card_left(mistake: Swing) -> Card | None:
    return mistake.card if mistake.habit in ("burying", "passing") else None


def _with_repeats(first: Swing, *repeats: Swing) -> Swing:
    if not repeats:
        return first
    again = say_count(
        "Move {numbers} repeats this mistake.",
        "Moves {numbers} repeat this mistake.",
        len(repeats),
        numbers=all_of([str(one.at + 1) for one in repeats]),
    )
    return replace(first, text=together(first.text, again))


def review(game: Game, budget: int = DEFAULT_BUDGET) -> Review:
    """Review the moves played so far. The coach and the solver share `budget` positions."""
    if not isinstance(game, Game):
        raise SeasonsError(f"a review needs a Game, not {quoted(game)}")
    return complete(make_review(game.copy(), Findings(), checked_budget(budget)))


def make_review(
    game: Game, findings: Findings, budget: int = DEFAULT_BUDGET, *, given: Collection[int] = ()
) -> Generator[Review, None, Review]:
    """`review`, in slices: yields the review so far. It uses the findings, and adds to them.

    Only the player's own moves are judged, and not those that were `given`, as by a hint.
    """
    so_far = Review(len(game.moves), game.won, is_calibrated(game.rules), given=len(given))
    passes = min(1 + game.moves.count(REDEAL), MOST_PASSES)
    judge = Judge(game, passes * (budget - budget // 8), given)

    def with_judgements() -> Review:
        progress = _COACH_SHARE * len(judge.chances) / (so_far.moves + 1)
        return replace(
            so_far,
            estimates=tuple(judge.chances),
            swings=tuple(judge.swings),
            progress=progress,
            at_stake=judge.at_stake,
            slips=judge.slips,
        )

    for _ in judge.run():
        if len(judge.chances) > len(so_far.estimates):
            so_far = with_judgements()
        yield so_far
    # The story need not wait for the solver.
    for _ in ask_coach(game, findings):
        yield so_far
    so_far = replace(with_findings(with_judgements(), game, findings), progress=_COACH_SHARE)
    yield so_far

    # To judge every move matters more than hindsight, which gets what keeps the review short.
    allowance = max(budget // 3 - judge.spent, budget // 8, 1)
    worst = so_far.worst_mistake
    for examined in look_back(game, findings, allowance, worst.at if worst else None):
        share = min(examined / allowance, 0.99)
        so_far = replace(so_far, progress=_COACH_SHARE + (1 - _COACH_SHARE) * share)
        yield so_far
    last_win = hindsight(game, findings).winnable_until
    if last_win is not None and last_win < so_far.moves and is_endgame(game.positions[last_win]):
        for _ in judge.judge_endgame(last_win):
            yield so_far
    return with_findings(replace(with_judgements(), judged=judge.judged), game, findings)


def with_findings(review: Review, game: Game, findings: Findings) -> Review:
    """The finished review, in agreement with all that has been found out about the game."""
    found, positions = hindsight(game, findings), game.positions
    chances = []
    for at, position in enumerate(positions):
        verdict = findings.verdict(position)
        is_seen_lost = verdict == "unwinnable" and revealed(position.view())
        is_decided = is_endgame(position) or is_seen_lost
        chances.append(_ENDGAME_CHANCES[verdict] if is_decided else review.estimates[at])

    def stands(swing: Swing) -> bool:
        """With no card hidden, a move is no mistake if it keeps a win, or there was none."""
        before, after = positions[swing.at], positions[swing.at + 1]
        harmless = findings.verdict(after) == "winnable" or findings.verdict(before) == "unwinnable"
        return not (harmless and revealed(before.view()))

    return replace(
        review,
        estimates=tuple(chances),
        swings=tuple(filter(stands, review.swings)),
        verdict=found.verdict,
        winnable_until=found.winnable_until,
        lost_after=found.lost_after,
        progress=1.0,
    )


_CLEAR_LUCK = 0.1


def outcome(estimates: Sequence[float], *, won: bool, calibrated: bool) -> Sentence:
    """From the coach's estimate at the deal, and after each move."""
    first, last, count = percent(estimates[0]), estimates[-1], len(estimates) - 1
    if won:
        return say_count(
            "The game was won in {count:,} move.", "The game was won in {count:,} moves.", count
        )
    if not count and not calibrated:
        return say("No move has been played.")
    if not count:
        return say("No move has been played, and the win chance is {first}.", first=first)
    still_open = say("it stands at {last}", last=percent(last))
    now = {
        0: say("it is lost"),
        LAST_HOPE: say("it has no win in sight"),
        1: say("it is a certain win"),
    }.get(last, still_open if calibrated else say("it is not decided"))
    if not calibrated:
        return say_count(
            "The game has had {count:,} move, and {now}.",
            "The game has had {count:,} moves, and {now}.",
            count,
            now=now,
        )
    return say_count(
        "The game began with a win chance of {first}, and after {count:,} move {now}.",
        "The game began with a win chance of {first}, and after {count:,} moves {now}.",
        count,
        first=first,
        now=now,
    )


def causes(swings: Sequence[Swing], worst: Swing | None) -> Sentence:
    luck = _luck(sum(swing.estimated_change for swing in swings if swing.kind == "luck"))
    if worst is None:
        return say("The coach found no clear mistake, and {luck}.", luck=luck)
    count = sum(swing.kind == "mistake" for swing in swings)
    return say_count(
        "The coach found one mistake, at move {move}, and {luck}.",
        "The coach found {number} mistakes, the largest at move {move}, and {luck}.",
        count,
        number=in_words(count),
        move=worst.at + 1,
        luck=luck,
    )


def _luck(change: float) -> Sentence:
    if change >= _CLEAR_LUCK:
        return say("the cards helped on the whole")
    if change <= -_CLEAR_LUCK:
        return say("the cards were against you on the whole")
    return say("the cards were neither kind nor cruel")


def with_hindsight(moves: int, won: int | None, lost: int | None) -> Sentence | None:
    """A win existed after `won` of the game's moves, and none after `lost`."""
    if won is None and lost is None:
        return None
    return say("Looking at the stock: {found}.", found=_found(moves, won, lost))


def _found(moves: int, won: int | None, lost: int | None) -> Sentence:
    if lost == 0:
        return say("this deal could not be won, however it was played")
    if won == moves:
        return say("it can still be won from here")
    if won is None:
        return say("the game was lost by move {lost}", lost=lost)
    if lost == won + 1:
        return say("it could be won until move {lost}, which lost it", lost=lost)
    if won and lost:
        return say(
            "it could still be won after move {won}, and was lost by move {lost}",
            won=won,
            lost=lost,
        )
    if won:
        return say("it could still be won after move {won}, and perhaps later too", won=won)
    if lost:
        return say("the deal could be won, and was lost by move {lost}", lost=lost)
    return say("the deal could be won")
