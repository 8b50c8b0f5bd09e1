"""Runs in the play page's Pyodide: every module, intent and question, on its trimmed library."""

import json
import sys
from base64 import b64encode
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

from pyodide.ffi import to_js

sys.path.insert(0, "/seasons.zip")
host = import_module("lite.play.host")
host.warm_up()
for name in ZipFile("/seasons.zip").namelist():
    if name.endswith((".py", ".pyc")):
        import_module(name.partition(".")[0].removesuffix("/__init__").replace("/", "."))

MOST_TICKS = 25
FIELDS = {"card": "KC", "to": "1", "move": 1, "index": 0, "text": "617", "warn": True}
FIELDS |= {"node": 0, "tab": "plans", "on": True}
posted, wanted = [], []
page = host.Host(lambda text: posted.append(json.loads(text)), wanted.append)
asked, sent, sent_in = set(), set(), defaultdict(set)


def ask(question, argument=None):
    asked.add(question)
    page.receive(json.dumps({"id": 1, "ask": question, "argument": argument}))
    while wanted:
        name = wanted.pop()
        page.fetched(name, to_js(Path("/weights", name).read_bytes()))
    assert "answer" in posted[-1], (question, posted[-1])
    return posted[-1]["answer"]


def send(kind, ticks=MOST_TICKS):
    sent.add(kind)
    page.receive(json.dumps({"intent": {"type": kind, "speed": "fast", **FIELDS}}))
    for _ in range(ticks):
        if page.delay() == 0:
            page.tick()


def every_intent(records, own_rule):
    for record in records:
        for way_in in "pause", "analyse", "set-up":
            ask("open", {"record": record})
            send(way_in, ticks=0)
            for kind in page._presenter.actions().keys() - sent_in[record]:
                sent_in[record].add(kind)
                ask("open", {"record": record})
                send(way_in, ticks=0)
                send(kind)
    ask("open", {"record": records[-1]})
    send("review", ticks=100_000)
    review = posted[-1]["state"]["review"]
    assert review["done"]
    assert review["mistakes"][0]["text"]
    for kind in "retry", "answer", "next", "later", "earlier", "close":
        page.receive(json.dumps({"intent": {"type": kind}}))

    for encoding in "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252":
        file = b64encode("# Zoë\n617".encode(encoding)).decode()
        ask("open", {"file": file})
        ask("text", file)
        ask("ambiguous", {"file": file})
    for source in (
        {"guide": True},
        {"puzzle": "1"},
        {"daily": "2027-01-01"},
        {"deal": "1", "rules": own_rule},
    ):
        ask("outline", source)
        ask("open", source)
        send("hint")
    assert ask("describe", own_rule)["hasOwnRule"]
    for question in "choices", "principles", "puzzles", "puzzle", "share", "habits":
        ask(question)
    ask("replay", {"replay.js": "", "replay.css": ""})
    while not ask("review", {"record": records[0]}):
        pass
    page.receive(json.dumps({"intent": {"type": "practise"}}))
    while not posted[-1].get("state", {}).get("offers"):
        page.tick()
    send("draw", ticks=1000)
    assert posted[-1]["state"]["details"]["verdict"]
    ask("language", {"language": "fr"})
    ask("deck", "queen of hearts, 7♠")
    ask("grades", list(ask("dailies", "2027-01-01")))
    for intent in {"type": "options", "grade": "hard"}, {"type": "new", "rules": "four-seasons"}:
        page.receive(json.dumps({"intent": intent}))
    assert posted[-1]["state"]["notice"]["text"]
    page.tick()
    return json.dumps({"sent": sorted(sent), "not asked": sorted(page._questions.keys() - asked)})
