from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings

from seasons import Game, RecordError, Tree, dumps, load, loads, save
from seasons.formats.links import _check, from_link, link_to_share, to_link, tree_from_link
from tests.trees import any_comment, any_tree, lines, shape
from tests.typings import mangled

SAMPLES = Path(__file__).parent / "samples"
RECORD = (SAMPLES / "v3-annotated.txt").read_text("utf-8")
LINK = (SAMPLES / "v3-annotated.link").read_text().strip()
START = "Seasons record 3\nDeal: 1\nMoves:\n"


def comments(tree):
    return [(node.number, node.comment) for node in tree.nodes if node.comment]


def test_the_samples_of_version_3_open_whole_and_are_still_written():
    for tree in Tree.loads(RECORD), tree_from_link(LINK):
        assert lines(tree) == [
            "JC-F draw draw draw KD-3 draw draw",
            "JC-F draw draw draw draw draw",
            "JC-F draw draw draw draw 7H-3",
            "JC-F draw draw draw KD-3 draw draw draw",
        ]
        assert comments(tree) == [
            (0, "Where should the king go?\nDeal: 2 # is next week's"),
            (1, "This empties pile 3 (the {centre})."),
            (5, " Laisse le R♦ \\ 王"),
        ]
        assert (tree.place.number, dumps(tree), to_link(tree)) == (6, RECORD, LINK)
    assert dumps(loads(RECORD)) == dumps(from_link(LINK)) == dumps(tree.game)


@settings(max_examples=120)
@given(any_tree())
def test_every_tree_round_trips(tree):
    assert shape(Tree.loads(dumps(tree))) == shape(tree_from_link(to_link(tree))) == shape(tree)
    if not tree.is_annotated:
        assert (dumps(tree), to_link(tree)) == (dumps(tree.game), to_link(tree.game))


@settings(max_examples=300)
@given(any_comment, any_comment)
def test_any_text_survives_as_a_comment(about, on_a_move):
    tree = Tree(Game(1))
    tree.root.comment, tree.play(tree.root, "draw").comment = about, on_a_move
    from_windows = dumps(tree).replace("\n", "\r\n").encode("utf-8-sig")
    assert shape(Tree.loads(from_windows)) == shape(tree_from_link(to_link(tree))) == shape(tree)


def test_a_tree_in_a_file(tmp_path):
    save(Tree.loads(RECORD), tmp_path / "lesson.txt")
    assert dumps(Tree.load(tmp_path / "lesson.txt")) == RECORD
    assert len(load(tmp_path / "lesson.txt").moves) == 6


@pytest.mark.parametrize("title", ["", "My game\n"])
def test_brackets_with_no_version_are_refused_where_they_can_be_read_both_ways(title):
    text = f"{title}Deal: 1\nMoves: JC-F {{Good.}} (draw) draw"
    with pytest.raises(RecordError, match="'Seasons record 3'"):
        Tree.loads(text)
    for variations, expected in (True, ["JC-F draw", "draw"]), (False, ["JC-F draw draw"]):
        tree = Tree.loads(text, variations=variations)
        assert (lines(tree), comments(tree)) == (expected, [(1, "Good.")])
    assert loads(text).moves == ("JC-F", "draw", "draw")
    assert lines(Tree.loads(f"{title}Deal: 1\nMoves: JC-F (2D-3) draw")) == ["JC-F 2D-3 draw"]


NOTED = [
    RECORD,
    RECORD.replace("JC-F", "JC-9"),
    "Deal: 1\nMoves: JC-F {Good.} draw",
    "Deal: 1\nMoves: JC-F (draw) draw",
    "Deal: 1\nMoves: JC-F # Good.\n",
    "Against Sam\nSeasons record 1\nDeal: 1",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", NOTED, ids=range(len(NOTED)))
def test_a_game_with_no_notes_is_not_saved_over_one_that_has_some(text, encoding, tmp_path):
    (path := tmp_path / "game.txt").write_text(text, encoding)
    for game in Game(1), Tree(Game(2)):
        with pytest.raises(RecordError, match="has notes"):
            save(game, path)
    assert path.read_text(encoding) == text


@pytest.mark.parametrize("text", ["", "Deal #617", "#617", "Deal: 1\nMoves: JC-F\n"])
def test_but_it_is_saved_over_one_that_has_none(text, tmp_path):
    (path := tmp_path / "game.txt").write_text(text)
    save(Game(2), path)
    assert path.read_text() == dumps(Game(2))


def test_a_tree_that_is_saved_again_keeps_the_files_title_and_remarks(tmp_path):
    (path := tmp_path / "game.txt").write_text(f"Against Sam\n{START}JC-F {{#1}} // 2 tries\n")
    for _ in range(2):
        save(Tree.load(path), path)
        assert comments(Tree.load(path)) == [(1, "#1")]
        assert path.read_text().endswith("\n# Against Sam\n# 2 tries\n")


@pytest.mark.parametrize("header", ["", "Seasons record 1\n", "Seasons record 2\n"])
def test_before_version_3_brackets_only_separate_and_comments_are_kept(header):
    tree = Tree.loads(f"{header}Deal: 1\nMoves: JC-F {{home}} (draw) [draw]")
    assert (lines(tree), tree.root.comment) == (["JC-F draw draw"], "home")
    with pytest.raises(RecordError, match=r"line ., move 2: .*'Seasons record 3'"):
        loads(f"{header}Deal: 1\nMoves: JC-F (JC-F draw)")


@pytest.mark.parametrize(
    "typed",
    [
        START + "{Café} JC-F draw (2D-3 {a b} draw) draw",
        START + "{Café}JC-F draw(2D-3{a b}draw)draw",
        START + "{ Café }\n1. j♣ → f\n2) draw\n  (\n  2. 2d - 3 {a} {b}\n  3. Draw\n  )\n3. draw",
        START + "{Café} JC-F, draw, # or {not\n({a} 2D-3 {b}; draw) // (sic\ndraw",
        "Week {3\nSeasons record 3\n{Café}\nDeal #1\nmoves JC-F draw (2D-3 {a b} draw) draw",
        "Seasons record 3 Deal: 1 Moves: {Café} JC-F draw (2D-3 {a b} draw) draw",
        f"```\n{START}{{Café}} JC-F draw (2D-3 {{a b}} draw) () {{}} draw\n```",
        (START + "{Café} JC–F draw (2D-3 {a b} draw) draw").encode("cp1252"),
    ],
)
def test_an_annotated_record_as_people_type_it(typed):
    tree = Tree.loads(typed)
    assert lines(tree) == ["JC-F draw draw", "JC-F 2D-3 draw"]
    assert comments(tree) == [(0, "Café"), (2, "a b")]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("JC-F {one\ntwo}\ndraw (7H-2)", "line 6, move 2: 7H cannot go on 9H"),
        ("JC-F\n{good draw {bad}", "line 5: this comment has no }"),
        ("JC-F good}", "line 4: this } closes no comment"),
        ("JC-F (draw\ndraw", r"line 4: this variation has no \)"),
        ("JC-F draw)", r"line 4: this \) closes no variation"),
        ("JC-F [draw]", "line 4: a variation goes in round brackets"),
        ("JC-F (draw\nRedo: draw)", "line 5: close the variation"),
        ("JC-F\nRedo: draw\nRedo: draw", "line 6: .*'Redo:' once"),
        ("JC-F\nRules: czarina", "line 5: put 'Rules:' above"),
        ("JC-F good", "line 4, move 2: 'good' is not a move"),
        pytest.param("(" * 900_000, "line 4: .*50 deep", id="too deep"),
        pytest.param("(draw)" * 1_001, "line 4: .*1,000 variations", id="too many"),
        pytest.param("{" + "x" * 10_001 + "}", "line 4: .*10,000 characters", id="too long"),
        pytest.param("{x}" * 300_000, "100,000 characters in all", id="too much in all"),
    ],
)
def test_a_faulty_annotated_record_names_line_and_cause(moves, cause):
    with pytest.raises(RecordError, match=cause):
        loads(START + moves)


@settings(max_examples=300)
@given(mangled(RECORD), mangled(LINK[:-5]))
def test_a_mangled_record_or_link_is_refused_or_round_trips(text, body):
    for read, source in [(Tree.loads, text), (tree_from_link, f"{body}.{_check(body)}")]:
        with suppress(RecordError):
            tree = read(source)
            assert shape(Tree.loads(dumps(tree))) == shape(tree)


def test_a_link_that_is_too_long_to_share_still_opens():
    tree = Tree.loads(RECORD)
    assert link_to_share(tree) == LINK
    tree.root.comment = "long " * 1_200
    assert link_to_share(tree) is None
    assert shape(tree_from_link(to_link(tree))) == shape(tree)
