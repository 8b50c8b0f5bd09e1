// Seeded random histories of two browsers: several tabs, links, Back, imports, puzzles, midnights,
// and a storage that fills and empties at any moment. No played game is lost, and no figure is wrong.

import assert from "node:assert/strict";
import { today } from "../../lite/play/language.js";
import { exported, imported } from "../../lite/play/storage/backup.js";
import { isPlayed, tallies } from "../../lite/play/storage/results.js";
import { Diary, lineOf } from "./diary.js";
import { Browser, DAY, Tab, clock, dailyDeal, gameIn, isWon } from "./rig.js";

const HISTORIES = 120;
const START = clock.now;
let seed;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const below = (count) => Math.floor(random() * count);
const pick = (items) => items[below(items.length)];
const seen = {};
const saw = (what, count = 1) => (seen[what] = (seen[what] ?? 0) + count);

const someDeal = () => ({
  rules: pick(["four-seasons", "four-seasons", "czarina"]),
  deal: String(below(10)),
});
/** While storage is full, a tab cannot know what another has played. */
const knowsOfAMove = (tab) => isPlayed(tab.results.get(tab.game));

function move(tab, { diary }, word) {
  if (isWon(tab.game)) return;
  const before = lineOf(tab.game);
  tab.move(word);
  diary.moved(before, tab.game);
}

/** A link makes a new entry in the tab's history. */
async function follow(tab, source) {
  (tab.entries ??= []).push({ state: tab.history.state, birth: tab.game.birth });
  tab.history.state = null;
  await tab.session.open(source);
}

const EVENTS = {
  move,
  win: (tab, device) => move(tab, device, "win"),
  deal(tab, { diary }, source = someDeal()) {
    if (knowsOfAMove(tab)) diary.leave(tab.game);
    tab.newDeal(source);
  },
  hint(tab, { diary }) {
    tab.hint();
    diary.note("help", tab.game);
  },
  restart(tab, { diary }) {
    tab.restart();
    diary.note("help", tab.game);
  },
  link: (tab) => follow(tab, someDeal()),
  puzzle: (tab) => follow(tab, { puzzle: String(1 + below(6)) }),
  async friend(tab, { diary }) {
    const source = pick([someDeal(), { deal: dailyDeal(clock.now) }]);
    await follow(tab, { ...source, theirMoves: [`their-${clock.now}`] });
    diary.note("help", tab.game);
  },
  async back(tab) {
    const entry = tab.entries?.pop();
    if (!entry) return;
    tab.history.state = entry.state;
    await tab.session.reopen(tab.saves.get(entry.state.game));
    assert.equal(tab.game.birth, entry.birth);
    saw("back");
  },
  async daily(tab, { diary, tabs }) {
    await tab.session.open({ daily: today() });
    assert.equal(tab.session.game.daily, today());
    if (tabs.some(({ saysUnsaved }) => saysUnsaved) || !diary.about(tab.game, "move").length)
      return;
    assert.ok(tab.game.moves.length + tab.game.undone.length, "the day's game is taken up");
    saw("daily taken up");
  },
  midnight: () => (clock.now += pick([1, 2]) * DAY),
  async reload(tab, { tabs }) {
    saw("reload while full", tab.saysUnsaved);
    const fresh = (tabs[tabs.indexOf(tab)] = await tab.reloaded());
    assert.equal(lineOf(fresh.game), lineOf(tab.game));
  },
  fill: (tab) => tab.browser.leaveRoom(pick([0, 0, below(50), below(2000)])),
  empty: (tab) => tab.browser.leaveRoom(Infinity),
  async import(tab, { diary, other }) {
    await happen(other, other.tabs[0], "empty");
    const file = exported(other.tabs[0].focus());
    if (!imported(tab.focus(), file).isWhole) {
      saw("import cut short");
      tab.browser.leaveRoom(Infinity);
      assert.ok(imported(tab, file).isWhole);
    }
    diary.join(other.diary);
  },
};
const PLAYING = ["deal", "deal", "move", "move", "move", "win", "win", "hint"];
const ANYTHING = [...PLAYING, ...Object.keys(EVENTS), "daily", "back"];

async function happen(device, tab, name, ...rest) {
  clock.now += 1000;
  const played = (items) =>
    Object.keys(items).filter((key) => /"untouched":false/.test(items[key]));
  const before = played(device.browser);
  await EVENTS[name](tab.focus(), device, ...rest);
  saw(
    "two tabs unsaved",
    device.tabs.every(({ saysUnsaved }) => saysUnsaved),
  );
  for (const each of [...device.tabs, ...device.tabs]) {
    each.focus().store.catchUp(); // Each hears of storage, and of what the other does about it.
    await each.session.follow();
    assert.equal(each.saysUnsaved, !each.store.isAllStored);
  }
  for (const key of before) assert.ok(key in device.browser, `${key} was deleted`);
}

async function newDevice() {
  const browser = new Browser();
  const tabs = [await new Tab(browser).load(), await new Tab(browser).load()];
  return { browser, diary: new Diary(), tabs };
}

async function check(tab, diary) {
  const kept = tab.focus().saves.all();
  const lines = kept.filter((game) => !game.untouched).map((game) => lineOf(gameIn(game.kept)));
  for (const line of diary.lines)
    assert.ok(
      lines.some((one) => one.startsWith(line)),
      `${line} is lost`,
    );
  const figures = tallies(tab.results.all()).map(({ rules, games, ...rest }) => [
    rules,
    { played: games.length, ...rest },
  ]);
  assert.deepEqual(Object.fromEntries(figures), diary.figures());
  await tab.dailies.refresh();
  const days = Math.floor((clock.now - START) / DAY) + 1;
  assert.deepEqual(tab.dailies.streaks(), diary.dailyStreaks(days));
  assert.ok(!tab.saysUnsaved && tab.news.every((news) => ["full", "saved"].includes(news)));

  saw("over 50 games", lines.length > 50);
  saw("daily streak", tab.dailies.streaks().streak > 0);
  for (const [, { won, unaided, streak }] of figures) {
    saw("unaided", unaided);
    saw("helped", won - unaided);
    saw("streak", streak > 1);
  }
}

async function live() {
  const devices = [await newDevice(), await newDevice()];
  [devices[0].other, devices[1].other] = devices.toReversed();
  const busy = below(8) === 0 && pick(devices);
  for (let deal = 100; busy && deal < 155; deal += 1) {
    await happen(busy, busy.tabs[0], "deal", { deal: String(deal) });
    await happen(busy, busy.tabs[0], pick(["move", "win"]));
  }
  const files = [];
  for (let count = below(90); count--;) {
    const device = pick([devices[0], ...devices]);
    const tab = pick(device.tabs);
    await happen(device, tab, pick(ANYTHING));
    if (below(30) === 0) files.push(exported(device.tabs[0].focus()));
  }
  const both = new Diary();
  for (const device of devices) {
    const { tabs, diary } = device;
    await happen(device, tabs[0], "empty");
    await check(await new Tab(device.browser).load(), diary); // It knows only what is stored.
    both.join(diary);
    files.push(exported(tabs[0].focus()));
  }
  // Backups from any moment, imported in any order and more than once, come to the same.
  const tab = await new Tab(new Browser()).load();
  while (files.length)
    imported(tab, below(4) ? files.splice(below(files.length), 1)[0] : pick(files));
  await check(tab, both);
}

for (let number = 1; number <= HISTORIES; number += 1) {
  [seed, clock.now] = [number * 7919, START];
  await live().catch((cause) => {
    throw new Error(`history ${number}`, { cause });
  });
}
assert.ok(
  Object.keys(seen).length === 10 && Object.values(seen).every((count) => count > 10),
  JSON.stringify(seen),
);
