// Sharing a game: links to its deal and its position, its record, and a replay.

/** @import { Dialogs } from "./dialogs.js" */
import { make } from "../dom.js";
import { download } from "../files.js";
import { say } from "../sentences.js";
import { button, copy, reasonFor } from "./dialogs.js";

/**
 * @typedef {object} ShareHost
 * @property {() => Promise<{record: string, deal?: string, position?: string | null}>} shared
 *   with whole addresses, if there is a site; the position's is null if it would be too long
 * @property {() => Promise<string>} replay  as a page
 * @property {() => string | null | undefined} deal  its number
 */

/** @param {Dialogs} dialogs @param {ShareHost} host */
export function addShare(dialogs, host) {
  const status = make("p", { id: dialogs.id("share-status"), className: "status", role: "status" });
  const quiet = (/** @type {string} */ words) => make("p", { className: "quiet" }, words);
  const refuse = (/** @type {unknown} */ error) => void (status.textContent = reasonFor(error));

  /** @param {string} kind @param {Record<"title" | "about" | "copy" | "send" | "copied", string>} words */
  function link(kind, words) {
    const field = make("input", { id: dialogs.id(`${kind}-link`), type: "text", readOnly: true });
    field.onfocus = () => field.select();
    const copyIt = async () => {
      const isCopied = await copy(field.value, dialog);
      status.textContent = isCopied ? words.copied : say("Select the link and copy it.");
    };
    // This rejects when the player changes their mind, which needs no answer.
    const sendIt = () => navigator.share({ url: field.value }).catch(() => {});
    const row = make(
      "div",
      { className: "row", id: dialogs.id(`${kind}-row`) },
      field,
      button(say("Copy"), copyIt, { id: dialogs.id(`copy-${kind}`), ariaLabel: words.copy }),
      button(say("Send"), sendIt, {
        id: dialogs.id(`send-${kind}`),
        ariaLabel: words.send,
        hidden: !navigator.share,
      }),
    );
    const title = make("h3", {}, make("label", { htmlFor: field.id }, words.title));
    return { field, row, parts: [title, quiet(words.about), row] };
  }

  /** @param {string} id @param {string} label @param {string} ending @param {() => Promise<string>} content */
  function file(id, label, ending, content) {
    const save = (/** @type {string} */ text) => {
      const type = `text/${ending === "html" ? "html" : "plain"};charset=utf-8`;
      download(`seasons-${host.deal() ?? "game"}.${ending}`, text, type);
      dialogs.close();
    };
    return button(label, () => content().then(save, refuse), { id: dialogs.id(id) });
  }

  const deal = link("deal", {
    title: say("This deal"),
    about: say("The same cards and rules, from the start."),
    copy: say("Copy the link to this deal"),
    send: say("Send the link to this deal"),
    copied: say("The link to this deal is copied."),
  });
  const position = link("position", {
    title: say("This position"),
    about: say("The game as it stands, with all your moves and notes."),
    copy: say("Copy the link to this position"),
    send: say("Send the link to this position"),
    copied: say("The link to this position is copied."),
  });
  const tooLong = make(
    "p",
    { id: dialogs.id("too-long") },
    say("This game is too long for a link. Download its record, and send that file."),
  );
  const record = async () => (await host.shared()).record;
  const recordRow = make(
    "div",
    { className: "row" },
    file("download", say("Download the record"), "txt", record),
  );
  const { dialog } = dialogs.add(
    "share",
    say("Share"),
    ...deal.parts,
    ...position.parts,
    tooLong,
    make("h3", {}, say("Its record")),
    quiet(say("The deal, every move and your notes, as text.")),
    recordRow,
    make("h3", {}, say("A replay")),
    quiet(
      say("One file to step through in any browser. It shows only the cards that were turned."),
    ),
    make(
      "div",
      { className: "row" },
      file("download-replay", say("Download a replay"), "html", host.replay),
    ),
    status,
  );

  async function fill() {
    status.textContent = "";
    const shared = await host.shared().catch(refuse);
    [deal.field.value, position.field.value] = [shared?.deal ?? "", shared?.position ?? ""];
    for (const part of [...deal.parts, ...position.parts]) part.hidden = !shared?.deal;
    tooLong.hidden = shared?.position !== null;
    position.row.hidden ||= !tooLong.hidden;
  }

  dialogs.beforeOpening("share", fill);
  return { dialog, recordRow, fill };
}
