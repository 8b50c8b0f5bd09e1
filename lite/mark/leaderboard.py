"""A tournament's results as HTML. Every word that came from a notebook is escaped here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from math import ceil
from urllib.parse import quote, urlencode

from lite.mark.tables import list_of, row, table
from seasons.classroom.marking.tournament import Entry, Standing, standings
from seasons.words.sentences import counted

_MOST_IN_ONE_COLUMN = 14


def leaderboard(entries: Sequence[Entry], deals: range) -> str:
    ranked = list(standings(_told_apart(entries)))
    columns = 1 if len(ranked) <= _MOST_IN_ONE_COLUMN else 2 if len(ranked) <= 44 else 3
    shape = f"--columns: {columns}; --rows: {ceil(len(ranked) / columns)}"
    headings = ["Place", "Player", "Wins", "Chance of a win, with its 95% interval", "Games"]
    places = table("leaderboard", headings, map(_standing_row, ranked))
    absent = sorted(f"{_named_file(entry)}: {entry.absence}" for entry in entries if entry.absence)
    return (
        f'<p class="verdict">{_verdict(ranked)}</p>'
        f'<div style="{shape}">{places}</div>'
        f'<p class="quiet">Wins in {len(deals)} deals, {deals[0]} to {deals[-1]}. '
        "Equal wins share a place (=). ≈ marks a gap to first place that luck could explain, by a "
        "sign test at 5% on the deals that only one of the two won.</p>"
    ) + (
        f"<details><summary>{len(absent)} did not play</summary>{list_of(absent)}</details>"
    ) * bool(absent)


def _told_apart(entries: Sequence[Entry]) -> list[Entry]:
    """Players of one name are numbered, in the order of their files."""
    times = Counter(entry.player for entry in entries if entry.games)
    seen: Counter[str] = Counter()
    named = []
    for entry in sorted((entry for entry in entries if entry.games), key=lambda entry: entry.file):
        seen[entry.player] += 1
        number = f" ({seen[entry.player]})" if times[entry.player] > 1 else ""
        named.append(replace(entry, player=entry.player + number))
    return named


def _named_file(entry: Entry) -> str:
    return entry.file if entry.player == entry.file else f"{entry.player}, {entry.file}"


def _verdict(ranked: Sequence[Standing]) -> str:
    first = [escape(each.entry.player) for each in ranked if each.place == 1]
    close = sum(each.in_reach for each in ranked) - len(first)
    if len(first) > 1:
        lead = f"{len(first)} players tie for first place"
    else:
        lead = f"{first[0]} comes first"
    if close:
        return f"{lead}, but luck could explain the gap to {counted(close, 'other')} (≈)."
    return f"{lead}, by more than luck would explain." if len(first) < len(ranked) else f"{lead}."


def _standing_row(standing: Standing) -> str:
    entry, count = standing.entry, len(standing.entry.games)
    rate, (low, high) = entry.wins / count, entry.interval
    bar = (
        f'<span class="bar"><span class="rate" style="width: {rate:.1%}"></span>'
        f'<span class="interval" style="left: {low:.1%}; width: {high - low:.1%}"></span></span>'
    )
    close = " ≈" if standing.in_reach and standing.place > 1 else ""
    return row(
        f"{'=' if standing.shared else ''}{standing.place}{close}",
        f'<span title="{escape(entry.file)}">{escape(entry.player)}</span> '
        f"<small>{escape(entry.strategy)}</small>",
        f"{entry.wins}<span class='out-of'> of {count}</span>",
        f'{bar}<span class="share"> {rate:.0%} <small>{low:.0%} to {high:.0%}</small></span>',
        _games(entry),
        kind="" if entry.file else "built-in",
    )


def _games(entry: Entry) -> str:
    links, faults = [], []
    for number, game in enumerate(entry.games.values(), start=1):
        ending = "won" if game.won else "forfeit" if game.fault else "lost"
        address = urlencode(
            {"game": game.link, "player": entry.player}, quote_via=quote, errors="replace"
        )
        link = (
            f'<a class="{ending}" href="../#{escape(address)}" target="_blank" '
            f'title="Game {number}: {ending}">{number}{"✓" if game.won else ""}</a>'
        )
        links.append(link)
        faults += [f"<li>{link} {escape(game.fault)}</li>"] if game.fault else []
    summary = f"{len(faults)} forfeited" if faults else "Games"
    return (
        f'<details name="games"><summary>{summary}</summary><div class="sheet">'
        f'<b>{escape(entry.player)}’s games</b><div class="games">{"".join(links)}</div>'
        f"<ul>{''.join(faults)}</ul></div></details>"
    )
