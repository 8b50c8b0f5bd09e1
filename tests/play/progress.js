// Practice's memory: when a choice comes back, the level, and merging backups in either order.

import assert from "node:assert/strict";
import { exported, imported } from "../../lite/play/storage/backup.js";
import { Browser, DAY, Tab, clock } from "./rig.js";

Date.now = () => ++clock.now;
const device = () => new Tab(new Browser());

const [phone, laptop] = [device(), device()];
phone.progress.noteAnswer({ choice: "a", isFresh: true, isRight: false });
for (const days of [1, 3, 7, 21]) {
  clock.now += (days - 1) * DAY;
  assert.deepEqual(phone.progress.due(), []);
  clock.now += DAY;
  assert.deepEqual(phone.progress.due(), ["a"]);
  phone.progress.noteAnswer({ choice: "a", isFresh: false, isRight: true });
}
clock.now += 1000 * DAY;
assert.deepEqual(phone.progress.due(), []);

const summary = { accuracy: 40, habits: { burying: 12 }, choices: ["b"] };
phone.progress.noteReview({ started: 5, moves: 30 }, summary);
laptop.progress.noteReview({ started: 5, moves: 60 }, { ...summary, accuracy: 30, choices: ["c"] });
laptop.progress.noteAnswer({ choice: "a", isFresh: false, isRight: false });
laptop.progress.noteAnswer({ choice: "b", isFresh: false, isRight: true });
for (const one of [phone, laptop, phone, laptop, phone, laptop, phone, laptop])
  one.progress.noteAnswer({ choice: "x", isFresh: true, isRight: true });
assert.equal(phone.progress.level(), 0);
clock.now += DAY;

for (const order of [
  [phone, laptop],
  [laptop, phone, laptop],
]) {
  const both = device();
  for (const one of order) assert.ok(!("fault" in imported(both, exported(one))));
  assert.deepEqual(both.progress.due(), ["a", "c"]);
  assert.equal(both.progress.level(), 1);
  assert.deepEqual(
    both.progress.summaries().map(({ accuracy }) => accuracy),
    [30],
  );
}
