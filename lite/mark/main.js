// The marking page: files in; marks, feedback and a leaderboard out.

import { byId } from "../../seasons/static/dom.js";
import { OfflinePanel } from "../shared/offline.js";
import { choose, chooseDropped, chosen, counted, handOver } from "./files.js";
import { Host } from "./host.js";
import { complain, Marks, showStandings } from "./marks.js";

// One more than the cores, since each notebook often waits for the judge.
const AT_ONCE = Math.min(4, (navigator.hardwareConcurrency || 2) + 1);

/** @type {Host | undefined} */
let started;
const host = () => (started ??= new Host());
const marks = new Marks(host, (path) => remove([path]));
const choices = byId("choices", HTMLFieldSetElement);
const field = (/** @type {string} */ id) => byId(id, HTMLInputElement);
/** @type {AbortController | undefined} */
let running;
let isRestoring = true;
/** Files are read as soon as they are chosen, one choice after another. */
let reading = restore();

/** @param {string} text */
function say(text) {
  byId("status").textContent = text;
}

async function restore() {
  const restoring = marks.restore();
  if (chosen.size) say("Bringing back your work…");
  await restoring.then(() => say(""), complain);
  isRestoring = false;
}

function readChosen() {
  marks.showFiles();
  complain("");
  reading = reading.then(async () => {
    try {
      const refusals = await handOver(host());
      await marks.show();
      complain(refusals.join(" · "));
    } catch (error) {
      complain(error);
    }
  });
}

/** @param {string[]} paths */
function remove(paths) {
  const question = "You have not downloaded the marks. Remove this, and any marks that go with it?";
  if (isRestoring || !(marks.isDownloaded || confirm(question))) return;
  for (const path of paths) chosen.delete(path);
  say("");
  readChosen();
}

/** @param {(signal: AbortSignal) => Promise<void>} work */
async function run(work) {
  if (!chosen.size) return complain("Choose the class’s work first.");
  running = new AbortController();
  const { signal } = running;
  const stopped = new Promise((_, fail) => (signal.onabort = () => fail(signal.reason)));
  showRunning(true);
  complain("");
  say("Starting Python…");
  try {
    await Promise.race([reading.then(() => (signal.aborted ? undefined : work(signal))), stopped]);
  } catch (error) {
    say(signal.aborted ? "Stopped before the end." : "");
    if (!signal.aborted) complain(error);
  } finally {
    running.abort();
    showRunning(false);
  }
}

/** @param {boolean} busy */
function showRunning(busy) {
  choices.disabled = busy;
  byId("working").hidden = !busy;
  byId("progress").removeAttribute("value");
}

/**
 * Run a few at a time, showing the progress.
 * @param {(() => Promise<unknown>)[]} steps @param {string} doing @param {AbortSignal} signal
 */
async function runAll(steps, doing, signal) {
  const waiting = [...steps];
  let done = 0;
  const show = () => {
    signal.throwIfAborted();
    Object.assign(byId("progress"), { max: steps.length, value: done });
    say(`${doing}: ${done} of ${steps.length} done…`);
  };
  show();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (let step; (step = waiting.shift()); done += 1, show()) await step();
    }),
  );
}

/** @param {AbortSignal} signal */
async function mark(signal) {
  for (const ticket of await host().call("teachers_tickets")) {
    say("Running your own notebook…");
    await host().complete("start_teachers_notebook", ticket, signal);
  }
  /** @type {[number[], number]} */
  const [tickets, total] = await host().call("marking_tickets", field("seconds").valueAsNumber);
  await marks.show();
  let due = 0;
  const steps = tickets.map((ticket) => async () => {
    await host().complete("start_marking", ticket, signal);
    const start = performance.now();
    if (start < due) return;
    due = Infinity;
    await marks.show();
    due = start + 20 * (performance.now() - start); // A long table is slow to draw.
  });
  await runAll(steps, "Marking", signal).finally(() => marks.show());
  say(`Marked ${counted(total, "notebook")}.`);
}

/** @param {AbortSignal} signal */
async function playTournament(signal) {
  const [deals, strategy] = [field("deals").valueAsNumber, field("strategy").value.trim()];
  /** @type {number[]} */
  const tickets = await host().call("playing_tickets");
  /** @type {string[]} */
  const builtIn = await host().call("choose_deals", deals, strategy);
  const steps = [
    ...tickets.map((ticket) => () => host().complete("start_playing", ticket, signal)),
    ...builtIn.map((name) => () => host().call("play_built_in", name)),
  ];
  await runAll(steps, "Playing", signal);
  showStandings(await host().call("leaderboard"));
  await marks.show();
  say("The tournament is over.");
}

for (const input of choices.querySelectorAll("input")) {
  if (input.type !== "file") continue;
  input.onchange = () => {
    for (const file of input.files ?? []) choose(file, input.dataset.kind);
    input.value = "";
    readChosen();
  };
}
ondragover = (event) => event.preventDefault();
ondrop = async (event) => {
  event.preventDefault();
  if (!event.dataTransfer || choices.disabled) return;
  await chooseDropped(event.dataTransfer);
  readChosen();
};
onbeforeunload = (event) => {
  if (choices.disabled || !marks.isDownloaded) event.preventDefault();
};
byId("clear").onclick = () => remove([...chosen.keys()]);
byId("mark").onclick = () => field("seconds").reportValidity() && run(mark);
byId("play").onclick = () => field("deals").reportValidity() && run(playTournament);
byId("stop").onclick = () => running?.abort();
document.onfullscreenchange = () =>
  byId("tournament").classList.toggle("projected", Boolean(document.fullscreenElement));
onclick = ({ target }) => {
  // On a projector a player's games cover the others, so a press anywhere else puts them away.
  for (const games of document.querySelectorAll(".projected details[open]"))
    if (!games.contains(/** @type {Node} */ (target))) games.removeAttribute("open");
};
byId("project").hidden = !document.fullscreenEnabled;
byId("project").onclick = () => byId("tournament").requestFullscreen();

document.querySelector("footer")?.append(new OfflinePanel(new URL("..", location.href)).node);
