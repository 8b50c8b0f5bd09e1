// What becomes of games when storage is short, when they come back as links, records and backups,
// and when an earlier release stored them.

import assert from "node:assert/strict";
import test from "node:test";
import { exported, imported } from "../../lite/play/storage/backup.js";
import { tallies } from "../../lite/play/storage/results.js";
import release1 from "../browser/samples/release-1.json" with { type: "json" };
import release2 from "../browser/samples/release-2.json" with { type: "json" };
import release3 from "../browser/samples/release-3.json" with { type: "json" };
import { Browser, Tab, clock, recordOf } from "./rig.js";

/** One game for each word, in order; the last stays on the table. */
function play(tab, words, first = 1) {
  words.split(" ").forEach((word, index) => {
    clock.now += 1000;
    tab.newDeal({ deal: String(first + index) });
    if (word !== "look") tab.move(word);
  });
  return tab;
}
function moveSlowly(tab, count, word = "move") {
  for (; count; count -= 1) {
    clock.now += 2000;
    tab.move(word);
  }
  return tab;
}
const opened = (browser = new Browser()) => new Tab(browser).load();
const listed = (tab) => tab.saves.all().filter(({ untouched }) => !untouched);
const deals = (tab) =>
  listed(tab)
    .map(({ deal }) => deal)
    .sort();
const tally = (tab, wanted = "four-seasons") =>
  tallies(tab.results.all()).find(({ rules }) => rules === wanted);

test("with storage full, no game goes, and deleting some writes what waits", async () => {
  const tab = play(await opened(), "win win win move");
  tab.browser["seasons-table"] = "A cache, which may go.";
  tab.browser.leaveRoom(0);
  moveSlowly(tab, 15).game.note = "Too soon.";
  tab.show();
  assert.ok(tab.saysUnsaved && !("seasons-table" in tab.browser));
  assert.deepEqual(deals(new Tab(tab.browser)), ["1", "2", "3", "4"]);

  const elsewhere = await opened();
  imported(elsewhere, exported(tab.focus()));
  assert.match(listed(elsewhere)[0].kept.record, /Too soon/);

  for (const { id } of listed(tab.focus()).slice(-2)) tab.saves.remove(id);
  assert.ok(!tab.saysUnsaved);
  assert.equal(recordOf((await opened(tab.browser)).game), recordOf(tab.game));
});

test("an import takes only the room that there is, and counts what it brought", async () => {
  const source = play(await opened(), "win look look move look win look", 11);
  const file = exported(source);
  const tab = play(await opened(), "win move");
  tab.browser.leaveRoom(0);
  const before = { ...tab.browser };
  const counts = (text) => {
    const { added, known, saved, further, isWhole } = imported(tab.focus(), text);
    return [added, known, saved, further, isWhole];
  };
  assert.deepEqual(counts(file), [0, 0, 0, 0, false]);
  assert.deepEqual([{ ...tab.browser }, tab.saysUnsaved], [before, false]);
  tab.browser.leaveRoom(Infinity);
  assert.deepEqual(counts(file), [3, 0, 3, 0, true]);
  assert.deepEqual(counts(file), [0, 3, 0, 0, true]);
  await source.focus().session.reopen(listed(source).find(({ deal }) => deal === "14"));
  assert.deepEqual(counts(exported(moveSlowly(source, 1))), [0, 3, 0, 1, true]);
  assert.equal(listed(tab).length, 5);
});

test("only the newest 50 of the deals that were just looked at are kept", async () => {
  const tab = play(await opened(), `move${" look".repeat(60)}`);
  assert.deepEqual([deals(tab), tab.saves.all().length], [["1"], 51]);
});

test("what the page does not know of a snapshot is stored and exported whole", async () => {
  const tab = play(await opened(), "move");
  const [game] = listed(tab);
  tab.saves.put({ ...game, kept: { ...game.kept, novel: [1] } });
  const elsewhere = await opened();
  imported(elsewhere, exported(tab.focus()));
  assert.deepEqual(listed(elsewhere)[0].kept.novel, [1]);
});

for (const note of [undefined, "A comment.", "15"]) {
  const earlierMoment = async () => {
    const tab = moveSlowly(play(await opened(), "look"), 20);
    tab.game.note = note;
    const record = recordOf(tab.game);
    tab.game.note &&= "Edited since.";
    const { game } = moveSlowly(tab, 1).session;
    for (const time of [1, 2]) assert.equal(await tab.session.open({ record }), false, time);
    assert.equal(listed(tab).length, 2);
    return [await tab.reloaded(), game];
  };

  test(`opening an earlier moment of your game is no help (notes: ${note})`, async () => {
    const [tab, game] = await earlierMoment();
    await tab.session.reopen(game);
    assert.equal(tally(moveSlowly(tab, 1, "win")).unaided, 1);
  });

  test(`playing on from it is an undo, and the clock goes on (notes: ${note})`, async () => {
    const [tab] = await earlierMoment();
    const { games, won, unaided } = tally(moveSlowly(tab, 1, "win"));
    assert.deepEqual([games[0].seconds, won, unaided], [44, 1, 0]);
  });
}

test("notes that turn a card which the player has not seen are help", async () => {
  const tab = moveSlowly(play(await opened(), "look"), 20);
  const { game } = tab.session;
  assert.equal(await tab.session.open({ record: recordOf({ ...tab.game, note: "21" }) }), true);
  await tab.session.reopen(game);
  assert.equal(tally(moveSlowly(tab, 1, "win")).unaided, 0);
});

test("a won game that is restarted and played another way stays in the list", async () => {
  let tab = play(await opened(), "win");
  tab.restart();
  tab = await tab.reloaded();
  assert.equal(listed(tab).length, 1);
  assert.deepEqual(
    listed(moveSlowly(tab, 2)).map(({ won }) => won),
    [false, true],
  );
});

test("someone else's game is listed once, however often it is opened", async () => {
  const record = recordOf(play(await opened(), "win").game);
  const tab = await opened();
  for (const deal of ["2", "3"]) {
    assert.equal(await tab.session.open({ record }), true);
    tab.newDeal({ deal });
  }
  assert.deepEqual(
    listed(tab).map(({ won, counts }) => [won, counts]),
    [[true, false]],
  );
});

test("a game that a newer release takes over is left to it, and ours goes on as a copy", async () => {
  const tab = play(await opened(), "move");
  const key = `seasons.kept.${tab.session.game.id}`;
  tab.browser[key] = '{"version": 3}';
  tab.move();
  assert.equal(tab.browser[key], '{"version": 3}');
  assert.equal((await opened(tab.browser)).game.moves.length, 2);
});

const recordsIn = (values) =>
  values.flatMap(({ kept, moves }) => (moves && kept?.record) || []).sort();

for (const [index, items] of [release1, release2, release3].entries()) {
  const records = recordsIn(Object.values(items));

  test(`release ${index + 1}'s games are migrated once, with room or without`, () => {
    for (const room of [Infinity, 0]) {
      const browser = new Browser(items);
      browser["seasons-home"] = "/";
      assert.deepEqual(recordsIn(new Tab(browser.leaveRoom(room)).saves.all()), records);
      const tab = new Tab(browser.leaveRoom(Infinity)); // The first was closed, whatever waited.
      assert.deepEqual([recordsIn(tab.saves.all()), tab.news], [records, []]);
      const after = { ...browser };
      assert.ok(!/seasons\.game\.|version\\":1/.test(JSON.stringify(after)));
      assert.deepEqual({ ...new Tab(browser).browser }, after);
    }
  });
}

test("a streak that ended in release 1 stays ended", () => {
  const { streak, bestStreak } = tally(new Tab(new Browser(release1)));
  assert.deepEqual([streak, bestStreak], [0, 3]);
});

/** As release 3 stored 116 moves in 400 seconds, and then a second go that won in so many. */
function twoGoes(seconds) {
  const line = release2["seasons.game.mxyj9v0w-fm9si8"];
  const [head, text] = line.kept.record.split("Moves:");
  const kept = {
    ...line.kept,
    record: `${head}Moves:\n${text.match(/\S+/g).slice(0, 116).join(" ")}`,
  };
  const result = release2["seasons.result.four-seasons.30"];
  return {
    "seasons.kept.a": { ...line, id: "a", started: 10, seconds: 400, moves: 116, won: false, kept },
    "seasons.kept.b": { ...line, id: "b", started: 20, seconds },
    "seasons.result.four-seasons.30": { ...result, attempts: { 10: 11, 20: 21 }, seconds },
  };
}

test("a best time that release 3 cut short is mended, in storage and in a backup", () => {
  const time = (tab) => tally(tab).games[0].seconds;
  const items = twoGoes(3);
  const browser = new Browser(items);
  assert.deepEqual([time(new Tab(browser)), time(new Tab(browser))], [403, 403]);

  const [a, b, result] = Object.values(items);
  const stored = { "game.a": a, "game.b": b, "backed-up": { version: 2, at: 1 } };
  const file = JSON.stringify({
    format: "Seasons statistics",
    version: 2,
    results: [result],
    stored,
  });
  for (const tab of [new Tab(browser), new Tab(new Browser())]) {
    for (const count of [1, 2]) assert.ok(imported(tab.focus(), file).isWhole, count);
    assert.equal(time(tab), 403);
  }

  assert.equal(time(new Tab(new Browser(twoGoes(550)))), 550, "it was played from the deal");
  delete items["seasons.kept.a"];
  assert.equal(time(new Tab(new Browser(items))), undefined);
});
