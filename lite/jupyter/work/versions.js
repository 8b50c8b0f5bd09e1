// A pupil's copy of a lesson hides the published one. This tells them when that has changed.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { INotebookContent } from "@jupyterlab/nbformat" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { DeskDrive } from "./drive.js" */
/** @import { Typing } from "./typing.js" */
import { URLExt } from "@jupyterlab/coreutils";
import { notify } from "../notice.js";
import { home } from "../site.js";
import { typingInNotebook, typingOnScreen, wordsOf } from "./typing.js";

/** In a copy's metadata: the published notebook's path, and the version that the pupil knows of. */
const KEY = "seasons_published";

/** @param {string} path @returns {Promise<INotebookContent | undefined>} */
export async function publishedAt(path) {
  const read = async (/** @type {string} */ address) =>
    (await fetch(`${home}jupyter/${URLExt.encodeParts(address)}`, { cache: "no-cache" })).json();
  try {
    // The lists come first, so that nothing is asked for that is not there.
    const parts = path.split("/");
    for (const [depth, name] of parts.entries()) {
      /** @type {{content: {name: string}[]}} */
      const list = await read(["api/contents", ...parts.slice(0, depth), "all.json"].join("/"));
      if (!list.content.some((file) => file.name === name)) return undefined;
    }
    return await read(`files/${path}`);
  } catch {
    return undefined; // There is no connection, or it is no notebook.
  }
}

/** Plain HTTP has no digests, so this is FNV-1a. @param {Typing} typing */
function versionOf(typing) {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(wordsOf(typing))) {
    sum = Math.imul(sum ^ byte, 0x01000193);
  }
  return (sum >>> 0).toString(16);
}

/** @param {JupyterFrontEnd} app @param {DeskDrive} drive @param {NotebookPanel} panel */
export async function tellOfNewVersion(app, drive, { context, disposed }) {
  await context.ready;
  const { model } = context;
  const opened = typingOnScreen(model.sharedModel);
  if (!(await drive.own(context.path))) {
    return model.setMetadata(KEY, { path: context.path, version: versionOf(opened) });
  }
  /** @type {{path: string, version?: string}} */
  const known = model.getMetadata(KEY) ?? { path: context.path };
  const content = await publishedAt(String(known.path));
  const published = content && typingInNotebook({ format: "json", content });
  if (!published || context.isDisposed) return;
  const latest = { path: known.path, version: versionOf(published) };
  // A copy from release 3 has no version, and its code has been changed. So its text must do.
  const hasAllText = published.every(
    ({ cell_type, source }) =>
      cell_type !== "markdown" || opened.some((cell) => cell.source === source),
  );
  if (known.version ? known.version === latest.version : hasAllText) {
    return model.setMetadata(KEY, latest);
  }

  const giveCleanCopy = async () => {
    const name =
      known.path
        .split("/")
        .at(-1)
        ?.replace(/\.ipynb$/, " (new version).ipynb") ?? "";
    const { path } = await drive.addBeside(context.path.replace(/[^/]*$/, name), {
      format: "json",
      content: { ...content, metadata: { ...content.metadata, [KEY]: latest } },
    });
    model.setMetadata(KEY, latest);
    await context.save();
    await app.commands.execute("docmanager:open", { path });
  };
  const close = notify("There is a newer version of this lesson. Your own copy stays as it is.", {
    stays: true,
    actions: { "Open a clean copy": giveCleanCopy },
  });
  disposed.connect(close);
}
