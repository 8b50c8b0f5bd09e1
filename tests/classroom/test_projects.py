"""The projects' checks, on their worked answers and on those answers with a typical slip."""

import pytest

from seasons import SeasonsError
from seasons.classroom import check, checking, long_run, ready
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.lessons import lessons_in
from seasons.classroom.marking.process import in_processes
from seasons.classroom.marking.tournament import students_entry
from seasons.classroom.projects import AGENTS, PROJECTS
from tests.classroom.handed_in import code_cells, lesson
from tests.classroom.test_checks import written

SLIPS = [
    ("line_to", "moves[::-1]", "moves", "The first move comes first"),
    ("breadth_first", "popleft()", "pop()", "are enough"),
    ("moves_left", "len(position.stock)", "2 * len(position.stock)", "never says too much."),
    ("moves_left", " + len(position.stock)", "", "Count the draws too"),
    ("a_star", " or moves < so_far[child]", "", "are enough"),
    ("a_star", "(moves + left, left,", "(left, left,", "are enough"),
    ("a_star", "estimate(child)", "0", "Does it use it?"),
    ("sharper", "+= any(", "+= sum(", "never says too much."),
    ("sharper", "low.suit == card.suit and ", "", "never says too much."),
    ("sharper", " + blockers", "", "says no more than"),
    ("quick_search", "sharper", "moves_left", "earns 1 of 3 points"),
    ("hopeful_agent", "key=work_left).moves", "key=work_left)", "return its .moves"),
    ("expected", "probability * ", "", "by its probability"),
    ("expectimax", "return max(", "return min(", "Take the best turn"),
    ("expectimax", "depth > 0", "depth >= 0", "no depth left"),
    ("exact_chance", "if key not in known", "if True", "Look in known first"),
    ("exact_chance", "float(view.won)", "0", "Only a win is worth 1"),
    ("evaluate", "good - waste - piles", "ai.value(view)", "uses ai.value"),
    ("evaluate", "good - waste - piles", "f", "should return a number"),
    ("shortlist", ", reverse=True", "", "should return those worth [7]"),
    ("shortlist", ">=", ">", "should return those worth [7, 6]"),
    ("chance_agent", "evaluate(turn.view)", "ai.value(turn.view)", "uses ai.value"),
    ("rollout", "random.choice(turns)", "turns[-1]", "Choose each turn at random"),
    ("rollout", "while turns", "if turns", "random play wins 37%"),
    ("ucb", "sqrt(2 * log(all_visits) / visits)", "sqrt(2 * log(all_visits)) / visits", "root"),
    ("ucb", "return inf", "return 0", "never tried comes first"),
    ("pick", "sum(visits)", "max(visits[i], 1)", "The scores are"),
    ("tree_search", "if node is None", "if False", "Does the tree grow?"),
    ("tree_search", "view.sample()", "view.sample(random.Random(1))", "a new world in each round"),
    ("tree_search", "+= result", "+= 1 - result", "but another turn wins"),
    ("tree_search", "max(root.visits))]", "max(root.visits))].moves", "one of the view's turns"),
    ("can_win", "any(", "all(", "should return False"),
    ("sampling_agent", "promising(view, limit=24)", "seasons.plans(view)", "uses the coach"),
    ("sweep", "default=value", "default=0", "going by the old values"),
    ("value_iteration", "<= 1e-6", "<= 1", "until nothing changes"),
    ("nudge", "target - estimate", "target", "The gap is 0.5"),
    ("nudge", "(target - estimate)", "abs(target - estimate)", "The gap is -0.5"),
    ("q_learning", "< 0.4", "< 0", "Does it explore"),
    ("q_learning", " + max(q[following], default=0)", "", "The goal is 75%"),
    ("q_learning", "return q", "return q[0]", "the table q"),
    ("weighted", "weights[name] * ", "", "Match them by name"),
    ("generation", ", reverse=True", "", "Does it keep the best"),
    ("generation", " + 0.2", "", "add to the spreads"),
    ("generation", "(mean(column), pstdev(column) + 0.2)", "mean(column)", "a mean and a spread"),
    ("saved_weights", '"spaces"', '"space"', "'space', which is no feature"),
]


def work(text):
    return Submission("a.ipynb", code_cells(text.encode()))


def test_every_exercise_has_its_slips():
    exercises = {exercise.name for project in PROJECTS.values() for exercise in project}
    assert {name for name, *_ in SLIPS} == exercises


@pytest.mark.parametrize(("name", "right", "wrong", "message"), SLIPS)
def test_a_typical_slip_is_explained(name, right, wrong, message):
    weights = "WEIGHTS = {'cards_home': 1}"
    report = check(written(name, swap=(right, wrong), code=weights))
    assert report.status == "failed"
    assert message in report.message


def test_ready_plays_only_one_game_of_a_race():
    games = []

    def hopeful_agent(view):
        games.append(view)

    assert ready(hopeful_agent)
    assert len(games) == 1


@pytest.mark.slow
def test_a_projects_agent_plays_in_a_tournament():
    entry = in_processes(students_entry(work(lesson("3")), [3]))
    assert (entry.strategy, entry.games[3].fault, entry.wins) == ("sampling_agent", "", 1)
    assert all(f"def {agent}(" in lesson(str(4 - at)) for at, agent in enumerate(AGENTS))


def test_a_saved_lesson_7_is_marked_without_the_exercise_that_moved():
    def exercises(text):
        [held] = lessons_in(work(text))
        return held.name, [exercise.name for exercise in held.exercises if exercise.number]

    now = ["chance_of_going_up", "peeking_chance"]
    assert exercises(lesson(7)) == (7, now)
    assert exercises(lesson(7, last_cell="check(nudge)")) == (7, now)


def test_a_long_run_keeps_its_states_when_it_is_stopped(monkeypatch, capsys):
    def step(count):
        while count == 2:
            pass
        return count + 1

    assert long_run(step, 0, rounds=2) == [0, 1, 2]
    assert long_run(step, 0, rounds=2, seconds=1e-9) == [0]
    monkeypatch.setattr(checking, "ROUND_LIMIT", 0.1)
    assert long_run(step, 0, rounds=5) == [0, 1, 2]
    assert "Stopped after 2 of 5 rounds: the next was still running" in capsys.readouterr().out
    with pytest.raises(SeasonsError, match="rounds cannot be 0"):
        long_run(step, 0, rounds=0)
    with checking.being_marked(print):
        assert long_run(step, 0, rounds=5) == [0]
