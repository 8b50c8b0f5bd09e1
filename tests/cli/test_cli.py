import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import seasons
from seasons import Game, Rules
from seasons.analysis.simulation import games
from seasons.cli import main
from seasons.formats.links import to_link
from tests.analysis.beginners import named_game
from tests.games import IN_ORDER, easy_game


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, typed="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        assert code == status, err
        if status:
            assert out == ""
            assert re.fullmatch(r"seasons: [ -~]+\n", err)
        return err if status else out

    return run


@pytest.fixture
def game(run):
    game = Game(1, "florentine")
    game.play("JC-F", "draw", "draw")
    seasons.save(game, "my game.txt")
    return game


def test_the_module_runs_as_a_program():
    done = subprocess.run([sys.executable, "-m", "seasons", "--version"], capture_output=True)
    assert done.stdout.decode().strip() == f"seasons {seasons.__version__}"


@pytest.mark.parametrize(
    "command", ["play", "show", "hint", "solve", "review", "simulate", "compare"]
)
def test_help(run, command):
    assert command in run("--help")
    assert command in run()
    assert run(command, "--help").startswith(f"usage: seasons {command}")


def test_every_way_to_name_a_game(run, game):
    shown = f"{game}\n"
    assert run("show", "my game.txt") == shown
    assert run("show", "-", typed=seasons.dumps(game)) == shown
    assert run("show", to_link(game)) == run("show", f"“{to_link(game)}”") == shown
    assert run("show", f"<https://example.org/#game={to_link(game)}’>.") == shown
    assert run("show", f"https://example.org/seasons/#game={to_link(game)}") == shown
    assert run("show", "my game.txt", "--at", "0") == run("show", "1", "--rules", "Florentine")
    assert run("show", *game.deck) == run("show", ",".join(game.deck)) == f"{Game(game.deck)}\n"


def test_show_in_other_forms(run, game):
    assert run("show", "my game.txt", "--record") == seasons.dumps(game)
    assert ElementTree.fromstring(run("show", "1", "--svg")).tag.endswith("svg")
    shown = json.loads(run("show", "my game.txt", "--json"))
    assert (shown["format"], shown["deal"], shown["rules"]) == (1, 1, "florentine")
    assert shown["legal_moves"] == game.legal_moves()
    assert shown["unseen"] == sorted(game.position.stock)


def test_hint_solve_and_review_agree_with_the_library(run, game):
    assert run("hint", "my game.txt") == f"{seasons.hint(game)}\n"
    assert json.loads(run("hint", "1", "--json"))["hint"]["moves"] == [*seasons.hint(Game(1)).moves]
    easy = Game(IN_ORDER)
    easy.play(*json.loads(run("solve", *IN_ORDER, "--json"))["moves"])
    assert easy.won
    assert run("hint", to_link(easy)) == "The game is won.\n"
    assert json.loads(run("hint", to_link(easy), "--json"))["hint"] is None
    assert run("solve", "16", "--budget", "1e1").startswith("Unknown")
    review = json.loads(run("review", "my game.txt", "--budget", "2,000", "--json"))
    assert review["summary"] == seasons.review(game, 2000).summary()
    assert len(review["chances"]) == 4


def test_hint_all_lists_the_plans(run):
    game = Game(617)
    game.play("draw")
    plans, link = seasons.plans(game), to_link(game)
    assert len(plans) > 1
    assert run("hint", link, "--all") == "\n\n".join(map(str, plans)) + "\n"
    shown = json.loads(run("hint", link, "--all", "--json"))
    assert [one["aim"] for one in shown["plans"]] == [plan.aim for plan in plans]
    assert shown["hint"] == shown["plans"][0]


def test_a_hint_in_a_lost_game_says_so(run):
    assert run("hint", to_link(named_game("B"))).startswith("This game can no longer be won.")
    assert json.loads(run("hint", to_link(named_game("B")), "--all", "--json"))["plans"] == []


def test_simulate(run):
    expected = seasons.simulate("greedy", range(3, 8), "czarina")
    assert run("simulate", "greedy", "--deals", "3-7", "--rules", "czarina") == f"{expected}\n"
    result = json.loads(run("simulate", "greedy", "--deals", "4", "--json"))
    assert [outcome["deal"] for outcome in result["outcomes"]] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ("617+618", [617, 618]),
        ("617, 618", [617, 618]),
        ("5,6,617", [5, 6, 617]),
        ("1,000+3-4", [1000, 3, 4]),
        ("617-617", [617]),
    ],
)
def test_a_list_of_deals(run, text, deals):
    result = json.loads(run("simulate", "greedy", "--deals", text, "--max-moves", "1", "--json"))
    assert [outcome["deal"] for outcome in result["outcomes"]] == deals


def test_compare_strategies_or_rules(run, monkeypatch):
    monkeypatch.setattr(games, "BAR_AFTER", 0)
    monkeypatch.setitem(sys.modules, "ipykernel", None)  # Having it loaded makes no notebook.
    expected = seasons.compare("greedy", "rule-of-thumb", range(1, 13))
    line = ["compare", "greedy", "rule-of-thumb", "--deals", "12"]
    assert run(*line) == f"{expected}\n"
    assert run(*line, "--svg") == f"{expected.plot().svg}\n"
    Path("rule.py").write_text("def anything(card, top):\n    print(card)\n    return True")
    result = json.loads(run(*line, "--json", "--second-rules", "draw=2 fits=rule.py:anything"))
    second = seasons.simulate("rule-of-thumb", range(1, 13), Rules(fits=lambda *_: True, draw=2))
    assert result["second"]["rules"] == str(second.rules)
    assert result["interval"] == list(seasons.compare(expected.first, second).interval)


def test_a_position_from_a_file_under_other_rules(run):
    Path("end.txt").write_text("Base: A\nPile 1: QS KS")
    assert "Pile 6" in run("show", "end.txt", "--rules", "piles=6")
    assert run("solve", "end.txt").startswith("Winnable")
    assert run("show", "ms617") == run("show", "00000-00000-00000-00617") == run("show", "617")


@pytest.mark.parametrize("top", ["", "Six piles\n", "Rules: four-seasons\n"])
def test_a_position_that_needs_the_rules_given_beside_it(run, top):
    text = f"{top}Base: A\nPile 6: KS QS"
    Path("six.txt").write_text(text)
    for game in "six.txt", "-", text:
        assert run("show", game, "--rules", "piles=6", typed=text).count("Pile 6     KS QS") == 1


def test_a_position_typed_as_an_argument(run):
    text = "Base: A; Pile 1: KS QS; Waste: KH QH"
    assert run("hint", text) == run("hint", *text.split()) == f"{seasons.hint(Game(text))}\n"
    assert "'Base: 5'" in run("hint", "Pile 1: KS QS", status=1)
    assert "No such file" in run("hint", "base pile 1.txt", status=1)


def test_a_chance_that_is_not_certain_is_never_100_percent(run):
    assert "100%" not in run("hint", "1", "--rules", "piles=8")


def test_a_records_notes_are_shown_and_saved_with_it(run, game):
    tree = seasons.Tree(game)
    tree.play(tree.root, "draw").comment = "Too soon"
    seasons.save(tree, "notes.txt")
    assert run("show", "notes.txt") == run("show", to_link(tree)) == f"{game}\n"
    for source in "notes.txt", to_link(tree):
        assert run("show", source, "--record") == seasons.dumps(tree)
    assert "Too soon" in run("show", "notes.txt", "--record", "--at", "0")
    run("play", "2", typed="save notes.txt\nyes\nq\n")
    assert Path("notes.txt").read_text() == seasons.dumps(tree)
    run("play", "notes.txt", typed="d\nsave notes.txt\nsave copy.txt\nq\n")
    for saved in map(seasons.Tree.load, ["notes.txt", "copy.txt"]):
        assert saved.game.moves == (*game.moves, "draw")
        assert [node.comment for node in saved.nodes if node.comment] == ["Too soon"]


@pytest.mark.parametrize(("answer", "deal"), [("yes\n", 1), ("no\n", 617), ("\n", 617), ("", 617)])
def test_save_asks_before_it_replaces_another_game(run, answer, deal):
    seasons.save(Game(617), "old.txt")
    assert "617" in run("play", "1", typed=f"save old.txt\n{answer}")
    assert seasons.load("old.txt").number == deal


def test_save_asks_only_where_moves_would_be_lost(run):
    run("play", "1", typed="d\nsave a.txt\nu\nJC\nsave a.txt\n")
    run("play", "1", typed="JC d\nsave a.txt\n")
    run("play", "1", typed="d\nsave a.txt\n")
    assert seasons.load("a.txt").moves == ("JC-F", "draw")


@pytest.mark.parametrize(
    "line",
    ["show 1 --rules czarina --rules piles=6", "simulate greedy --deals 1-2 --deals 5-6"],
)
def test_an_option_that_is_given_twice_is_refused(run, line):
    run(*line.split(), status=2)


def started(*arguments, **options):
    command = [sys.executable, "-m", "seasons", *arguments]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it needs process groups and /dev/full")
class TestInARealProcess:
    def test_a_count_that_may_be_a_list_is_announced_and_ctrl_c_stops_the_workers(self, tmp_path):
        (tmp_path / "slow.py").write_text(
            "import time\ndef f(view):\n    print('asleep', flush=True)\n    time.sleep(900)"
        )
        line = ["simulate", f"{tmp_path / 'slow.py'}:f", "--deals", "6,618", "--jobs", "2"]
        with started(*line, "--time-limit", "900", start_new_session=True) as process:
            try:
                assert re.search(r"playing 6,618 deals.*617\+618", process.stderr.readline())
                assert "asleep" in process.stderr.readline()
            finally:
                os.killpg(process.pid, signal.SIGINT)
            said = process.communicate(timeout=30)[1]  # A live worker would hold the pipe open.
        assert (process.returncode, said.replace("asleep", "").strip()) == (
            130,
            "seasons: interrupted",
        )

    def test_a_full_disk_is_one_line(self):
        with Path("/dev/full").open("w") as full, started("show", "1", stdout=full) as process:
            said = process.communicate()[1]
        assert process.returncode == 1
        assert said == "seasons: cannot write the output: No space left on device\n"


def test_a_strategy_from_a_file_on_several_processes(tmp_path):
    (tmp_path / "mine.py").write_text("def dealer(view):\n    print('hm')\n    return 'draw'\n")
    command = [sys.executable, "-m", "seasons", "simulate", f"{tmp_path / 'mine.py'}:dealer"]
    command += ["--deals", "3", "--max-moves", "5", "--jobs", "2", "--json"]
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (result["strategy"], result["capped"]) == ("dealer", 3)


def test_with_one_job_a_strategys_file_runs_once_and_has_the_keyboard_and_its_files(tmp_path):
    (tmp_path / "mine.py").write_text(
        "log = open('log.txt', 'a')\nlog.write('loaded')\ndef f(view):\n    log.write(input())"
    )
    command = [sys.executable, "-m", "seasons", "simulate", "mine.py:f", "--deals", "2"]
    subprocess.run(command, input=b" a\n b\n", cwd=tmp_path, capture_output=True, check=True)
    assert (tmp_path / "log.txt").read_text() == "loaded a b"


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("show 0", 1, "deal numbers run from 1"),
        ("show missing.txt", 1, "cannot open 'missing.txt'"),
        ("show .", 1, "cannot open"),
        ("show '\x1b[2J\nx'", 1, "cannot open"),
        ("show https://example.org/", 1, "holds no game"),
        ("show 1.four-seasons.1.-", 1, "cut short"),
        (f"show {' '.join(IN_ORDER[1:])}", 1, "missing: AC"),
        ("show 1 --rules spider", 1, "choose four-seasons"),
        ("show 'my game.txt' --rules czarina", 1, "played under florentine"),
        ("show 1 --at 5", 1, "cannot go to move 5"),
        ("play -", 1, "standard input"),
        ("simulate clever", 1, "choose random"),
        ("simulate bad.py", 1, "say which function"),
        ("simulate none.py:f", 1, "no file"),
        ("simulate bad.py:f", 1, "ZeroDivisionError at line 2"),
        ("simulate loop.py:g", 1, "no function called 'g'"),
        ("simulate loop.py:f --time-limit 1", 1, "1: f was still thinking after 1 s at line 2"),
        ("simulate dies.py:f --deals 3+4", 1, "deal 3: the strategy's process died"),
        ("simulate ends.py:f", 1, "it ended its process"),
        ("simulate greedy --deals 9-3", 2, "write it as 3-9"),
        ("simulate greedy --deals 617,618,619", 2, "over 1,000,000 deals; for a list"),
        ("compare greedy clever", 1, "choose random"),
        ("solve 1 --budget 0", 2, "1 or more"),
        ("show", 2, "GAME"),
        ("show 1 '--\x1b\n'", 2, "unrecognized"),
        ("dance", 2, "invalid choice"),
    ],
)
def test_errors_are_one_line(run, game, line, status, message):
    Path("bad.py").write_text("\n1 / 0\n")
    Path("loop.py").write_text("def f(view):\n    while True: pass\n")
    Path("dies.py").write_text("import os\ndef f(view):\n    os._exit(0)\n")
    Path("ends.py").write_text("import os\nos._exit(0)\n")
    assert message in run(*shlex.split(line), status=status)


def moves_after(run, typed, *deal):
    run("play", *(deal or ["1"]), typed=f"{typed}\nsave out.txt\nyes\n")
    return seasons.load("out.txt").moves


def test_play_takes_moves_as_people_type_them(run):
    assert moves_after(run, "j♣ -> f, D\n\nDRAW") == ("JC-F", "draw", "draw")
    assert moves_after(run, "jc 2d") == ("JC-F", "2D-3")


def test_play_refuses_a_whole_line_and_goes_on(run):
    assert moves_after(run, "d 2D-F\nhnit\n7h-9\nredo\nundo 2\nnew 0\nd") == ("draw",)
    said = run("play", "1", typed="2D-F\nhnit\n9h\n")
    assert "diamonds need QD next" in said
    assert "try hint" in said
    assert "9H has nowhere to go" in said


def test_undo_and_redo_go_by_lines(run):
    assert moves_after(run, "d\nd d d\nu") == ("draw",)
    assert moves_after(run, "d\nd d d\nrestart\nr\nr") == ("draw",) * 4


def test_winning_by_following_the_coach(run):
    game, line = easy_game()
    game.play(*line[:-8])
    start = to_link(Game(game.position))
    said = run("play", start, typed="rules\nmoves\nh\n" + "f\n" * 6 + "review\nq\n")
    assert "Goal: Move all 52 cards" in said
    assert "You won!" in said
    assert "The game was won in" in said


def test_leaving_loses_nothing(run):
    link = run("play", "1", typed="d\nd\n").split()[-1]
    assert moves_after(run, "", link) == ("draw", "draw")


def test_save_does_not_overwrite_other_files(run):
    Path("essay.txt").write_text("My holiday")
    assert "is not a game record" in run("play", "1", typed="save essay.txt\n")
    assert Path("essay.txt").read_text() == "My holiday"
