import json
from pathlib import Path

import seasons
from lite.build.cache import run
from lite.build.wheels import read_archive
from seasons.session.puzzles import numbered_puzzle

HERE = Path(__file__).parent


def test_the_trimmed_library_is_a_small_part_of_the_whole(site):
    whole, trimmed = (
        next(site.glob(f"{home}/*/python_stdlib.zip")) for home in ("pyodide", "stdlib")
    )
    assert trimmed.stat().st_size < 1_200_000 < whole.stat().st_size / 2
    assert "unittest/case.pyc" not in read_archive(trimmed)


def test_every_intent_and_question_runs_on_the_trimmed_library(site):
    early = seasons.Game(617)
    early.play("draw", "draw")
    ending = numbered_puzzle("1").game()  # Its obvious move loses, which gives a review a mistake.
    for _ in range(12):
        if move := seasons.strategies.greedy(ending.view()):
            ending.play(move)
    own_rule = seasons.Rules(fits=lambda card, top: abs(card.rank - top.rank) == 1)

    call = f"every_intent({[seasons.dumps(early), seasons.dumps(ending)]}, {str(own_rule)!r})"
    names = ("pyodide/*", "stdlib/*/*.zip", "play/*/seasons.zip", "weights/*")
    files = (next(site.glob(name)) for name in names)
    done = json.loads(run("node", HERE / "in_pyodide.mjs", *files, HERE / "every_intent.py", call))
    assert {"move", "hint", "review", "solution"} < set(done["sent"])
    assert done["not asked"] == []
