"""Every sentence is a whole template that the one command finds, and both hosts fill it alike."""

import ast
import json
import re
import shutil
from dataclasses import asdict, replace
from string import Formatter

from lite.build.cache import run
from seasons import Card
from seasons.session.sending import sendable
from seasons.words.sentences import say, say_count, together
from tests.made_up_language import english_in, made_up
from tools.messages import ROOT, template

LITERALS = {"say": 1, "say_count": 2, "say_as": 2}


def calls():
    for path in [*ROOT.glob("seasons/**/*.py"), *ROOT.glob("lite/play/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(getattr(node, "func", None), "id", None)
            if name in LITERALS and (path.name, name) != ("sentences.py", "say"):
                yield f"{path.name}:{node.lineno}", name, node


def test_each_template_is_a_literal_whose_blanks_have_facts():
    found = list(calls())
    assert len(found) > 100
    for place, name, call in found:
        literals = call.args[: LITERALS[name]]
        assert all(isinstance(one, ast.Constant) for one in literals), place
        facts = {keyword.arg for keyword in call.keywords}
        if name == "say_count":
            facts.add("count")
        for literal in literals[name == "say_as" :]:
            for _, blank, style, _ in Formatter().parse(literal.value):
                assert not blank or blank.lower() in facts or None in facts, place
                assert re.fullmatch(r",?(\.\d[%f])?", style or ""), place


def test_the_template_draws_on_python_javascript_and_html():
    messages = template()
    assert messages["Finishing…"].locations[0][0].endswith(".py")
    assert messages["Put down."].locations[0][0].endswith(".js")
    assert any(place.endswith(".html") for one in messages for place, _ in one.locations)
    assert messages.get("Back", "the step before")
    assert messages["Took back {count:,} move."].pluralizable


def test_javascript_says_what_python_says(tmp_path):
    took = [say_count("Took back {count:,} move.", "Took back {count:,} moves.", n) for n in (1, 2)]
    refusal = say("{card} cannot go there: cards move to a pile or a foundation", card=Card("TD"))
    sentences = [*took, together(say("{Refusal}.", refusal=say("the stock")), refusal)]
    numbers = say("{x:.0%} {y:.1f} {n:,} {n} {{n}} {big}", x=0.876, y=2.0, n=12345, big=10**19)
    script = f"""
        import {{ piecesOf, received, useCatalogue }} from "./sentences.mjs";
        const words = (sent) => received(sent).map((one) => piecesOf(one).join(""));
        const english = words({json.dumps(sendable([*sentences, numbers]))});
        useCatalogue({json.dumps(asdict(made_up()))});
        console.log(JSON.stringify([english, words({json.dumps(sendable(sentences))})]));
    """
    shutil.copy(ROOT / "seasons/static/sentences.js", tmp_path / "sentences.mjs")
    (tmp_path / "say.mjs").write_text(script, "utf-8")
    english, other = json.loads(run("node", tmp_path / "say.mjs"))
    assert english == [*sentences, numbers]
    assert other == [replace(made_up(), cards={}).words(one) for one in sentences]
    assert english_in(" ".join(other)) == []
