// Seeded random histories of one desk: tabs that type, save and close while others rename, upload,
// delete and bring back a zip, sometimes on a full disk. No word that was typed is lost.

import "./globals.js";
import assert from "node:assert/strict";
import { notesOf, rescueNotes } from "../../lite/jupyter/work/draft.js";
import { textOf } from "../../lite/jupyter/work/typing.js";
import { workIn, zipOf } from "../../lite/jupyter/work/zip.js";
import { Browser, LESSON, Tab, clock, notebook } from "./rig.js";

const [HISTORIES, STEPS] = [150, 40];
const NAMES = [LESSON, "a.ipynb", "b.ipynb", "Untitled.ipynb"];
let seed;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const below = (count) => Math.floor(random() * count);
const pick = (items) => items[below(items.length)];
const wordsIn = (text) => text.match(/word\d+/g) ?? [];
const seen = {};
const saw = (what, count = 1) => (seen[what] = (seen[what] ?? 0) + count);

async function pause() {
  for (let turns = below(30); turns; turns -= 1) await null;
}

class History {
  browser = new Browser(pause);
  /** Every word that was typed, and not then erased. */
  words = new Set();
  /** Whether anything was thrown away on purpose. Until then, the bin does not count. */
  hasThrownAway = false;
  busy = [];
  #count = 0;

  drive() {
    return this.browser.drive(async () => {
      const choice = pick(["both", "both", "replace", ""]);
      saw(`chose ${choice}`);
      this.hasThrownAway ||= choice === "replace";
      return choice;
    });
  }

  newWord() {
    return `word${(this.#count += 1)}`;
  }

  typed() {
    const word = this.newWord();
    this.words.add(word);
    return word;
  }

  /** It goes on beside whatever comes next. Only a full disk or a missing file may stop it. */
  begin(work) {
    const expected = /QuotaExceeded|Could not find|does not exist/i;
    this.busy.push(work.catch((error) => assert.match(String(error), expected)));
  }

  settle() {
    return Promise.all(this.busy.splice(0));
  }
}

const IN_A_TAB = {
  type: (history, tab) =>
    tab.sources.length && tab.type(below(tab.sources.length), history.typed()),
  typeFirst: (history, tab) => tab.sources.length && tab.type(0, history.typed()),
  addCell(history, tab) {
    const cell = { cell_type: pick(["code", "markdown"]), source: history.typed() };
    tab.change((shown) => shown.insertCell(below(tab.sources.length + 1), cell));
  },
  eraseCell(history, tab) {
    if (tab.sources.length < 2) return;
    const index = below(tab.sources.length);
    for (const word of wordsIn(tab.sources[index])) history.words.delete(word);
    tab.change((shown) => shown.deleteCell(index));
  },
  save: (history, tab) => history.begin(tab.draft.save()),
  saveEveryTab: (history) => history.browser.tabs.forEach((tab) => history.begin(tab.draft.save())),
  catchUp: (history, tab) => history.begin(tab.draft.catchUp()),
  async close(history, tab) {
    await history.settle();
    saw("closed unsaved", !tab.draft.isSaved);
    saw("clashes", tab.clashes);
    tab.close();
    history.browser.tabs.splice(history.browser.tabs.indexOf(tab), 1);
  },
  rename: (history, tab) => history.begin(tab.drive.rename(pick(NAMES), pick(NAMES))),
  upload(history, tab) {
    const word = history.newWord();
    const file = { format: "json", content: notebook([word, "two"], pick([4, 5])) };
    history.begin(tab.drive.upload(pick(NAMES), file).then((it) => it && history.words.add(word)));
  },
  delete(history, tab) {
    history.hasThrownAway = true;
    history.begin(tab.drive.delete(pick(NAMES)));
  },
  newNotebook: (history, tab) => history.begin(tab.drive.newUntitled({ type: "notebook" })),
  async undelete(history, tab) {
    const [key] = pick(await tab.drive.binned()) ?? [];
    if (key) history.begin(tab.drive.undelete(key).then(() => saw("undeleted")));
  },
  async takeZip(history, tab) {
    history.zip = zipOf({ name: "Ann", files: await tab.drive.ownFiles() });
  },
  async bringZip(history, tab) {
    for (const file of history.zip ? (await workIn(history.zip)).files : []) {
      history.begin(tab.drive.bringBack(file.path, file).then((outcome) => saw(`zip ${outcome}`)));
    }
  },
};

async function step(history) {
  const { browser } = history;
  clock.now += pick([10, 500, 6000]);
  if (random() < 0.05) browser.isFull = !browser.isFull;
  if (browser.tabs.length < 3 && (!browser.tabs.length || random() < 0.2)) {
    await history.settle();
    const [drive, path] = [history.drive(), pick([LESSON, ...NAMES])];
    if (await drive.isTaken(path)) browser.tabs.push(await Tab.open(drive, path));
  } else await pick(Object.values(IN_A_TAB))(history, pick(browser.tabs));
  if (random() < 0.5) await history.settle();
}

/** The pupil comes back another day, and opens what they were typing in. */
async function assertNothingIsLost(history) {
  await history.settle();
  for (const tab of history.browser.tabs) tab.close();
  history.browser.isFull = false;
  const drive = history.drive();
  for (const [key] of history.hasThrownAway ? await drive.binned() : []) await drive.undelete(key);
  await rescueNotes(drive);
  for (const path of new Set(notesOf("desk").map(([, note]) => note.path))) {
    await (await Tab.open(history.drive(), path)).draft.save();
  }
  const kept = new Set(wordsIn((await drive.ownFiles()).map(textOf).join()));
  assert.deepEqual(
    [...history.words].filter((word) => !kept.has(word)),
    [],
  );
}

for (let number = 1; number <= HISTORIES; number += 1) {
  seed = number * 7919;
  const history = new History();
  try {
    for (let count = 0; count < STEPS; count += 1) await step(history);
    await assertNothingIsLost(history);
  } catch (error) {
    throw new Error(`history ${number}`, { cause: error });
  }
}
const RARE = ["clashes", "closed unsaved", "chose both", "chose replace", "undeleted", "zip both"];
for (const what of RARE) assert.ok(seen[what] >= 5, `${what}: ${seen[what]}`);
