// The page that plays somebody's own game from a link.

/** @import { Turn } from "./guest.js" */
import { byId } from "../../seasons/static/dom.js";
import { Table } from "../../seasons/static/table.js";
import { Guest } from "./guest.js";
import { readLink } from "./link.js";

/** This tab's game, so that a reload does not lose it. */
const KEPT = "seasons.friend";
const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);
const dealBox = byId("deal", HTMLInputElement);

/** @type {Table | undefined} */
let table;

addEventListener("hashchange", () => location.reload());
button("again").onclick = () => location.reload();
button("show-code").onclick = () => byId("about", HTMLDialogElement).showModal();
readLink(location.hash).then(start, (error) => tell(error.message));

/** @param {import("./link.js").LinkedGame} game */
async function start(game) {
  document.title = `${game.name} · Somebody’s own game`;
  byId("name").textContent = game.name;
  byId("code").textContent = game.code;
  button("show-code").disabled = false;

  const guest = new Guest(stop);
  const kept = recall();
  const first = await guest.open(game, kept?.deal ?? game.deal, kept?.played ?? []);
  if (!first) return;
  byId("waiting").hidden = true;
  table = new Table(byId("table"), (intent) => guest.handle(intent).then(show));
  table.outbox.patient = true; // The guest has a patience of its own.
  table.setLook({ oneTap: true });
  table.hearKeysEverywhere();
  for (const type of ["new", "restart", "undo", "redo"])
    button(type).onclick = () => table?.act({ type });
  byId("choose").onsubmit = (event) => {
    event.preventDefault();
    table?.act({ type: "new", deal: dealBox.value });
    table?.focus();
  };
  byId("controls", HTMLFieldSetElement).disabled = false;
  show(first);
}

/** @param {Turn | null} turn */
function show(turn) {
  if (!turn || !table) return;
  const { state, played } = turn;
  if (state.round !== table.state?.round) dealBox.value = state.deal ?? "";
  table.show(state);
  button("undo").disabled = button("restart").disabled = !state.moves;
  button("redo").disabled = !state.redoMoves;
  keep({ link: location.hash, deal: state.deal, played });
}

/** @param {string} why */
function stop(why) {
  table?.destroy();
  table = undefined;
  keep(null);
  byId("controls", HTMLFieldSetElement).disabled = true;
  button("again").hidden = false;
  tell(why);
}

/** @param {string} words */
function tell(words) {
  byId("waiting").hidden = false;
  byId("status").textContent = words;
}

/** @param {unknown} game */
function keep(game) {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(game));
  } catch {
    // The game goes on without it.
  }
}

/** @returns {{deal: string, played: unknown} | null} */
function recall() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
    return kept?.link === location.hash ? kept : null;
  } catch {
    return null;
  }
}
