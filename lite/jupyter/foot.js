// What every notebook ends with: Hand in, where it has exercises; links; and the offline copy.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
/** @import { NotebookPanel } from "@jupyterlab/notebook" */
/** @import { Desk } from "./work/desks.js" */
import { make } from "../../seasons/static/dom.js";
import { OfflinePanel, hasCopy, reload } from "../shared/offline.js";
import { HandIn, exercisesIn, learnName } from "./hand-in.js";
import { isLoading, isOnlyText } from "./kernel.js";
import { button, notify } from "./notice.js";
import { codeOf, home } from "./site.js";

const LINKS = { "manual/": "Manual", "teach/": "For teachers", "": "Play" };
const BREATH = 5000;

/** @type {OfflinePanel | undefined} */
let offline;
let hasBegunCopy = false;

/** @param {JupyterFrontEnd} app @param {Desk} desk @param {NotebookPanel} panel */
export async function addFoot(app, desk, panel) {
  await panel.context.ready;
  learnName(desk, panel);
  await panel.revealed;
  const handIn = new HandIn(app, desk, panel);
  const hand = make("button", { className: "seasons-action seasons-hand-in" }, "Hand in");
  hand.onclick = ({ detail }) => detail < 2 && handIn.begin(); // A double click is one press.
  const links = Object.entries(LINKS).map(([path, label]) =>
    make("a", { href: home + path, target: "_blank" }, label),
  );
  // A phone's menu bar has no room for this.
  const myWork = button("My work", () => app.commands.execute("seasons:my-work"));
  const nav = make("nav", {}, myWork, ...links);
  const foot = make("footer", { className: "seasons-foot" }, hand, handIn.node, nav);
  // These are not the notebook's keys and clicks: "d d" in a name would delete a cell.
  foot.dataset.lmSuppressShortcuts = "true";
  for (const type of ["keydown", "mousedown", "focusin"]) {
    foot.addEventListener(type, (event) => event.stopPropagation());
  }
  panel.content.outerNode.append(foot);

  const fitButton = () => (hand.hidden = exercisesIn(codeOf(panel)).length === 0);
  panel.context.model.contentChanged.connect(fitButton);
  fitButton();
  const takePanel = () => app.shell.currentWidget === panel && foot.append(offlinePanel().node);
  app.shell.currentChanged?.connect(takePanel, panel);
  takePanel();
  keepOfflineSoon(panel);
}

/** The page has one, which goes with the notebook in view. */
function offlinePanel() {
  let last = "";
  return (offline ??= new OfflinePanel(home, ({ stage, isOutdated }) => {
    if (stage === "working" || stage === last) return;
    last = stage;
    if (isOutdated) {
      const actions = { Reload: reload };
      notify("A new version is ready. Your work stays as it is.", { stays: true, actions });
    } else if (hasBegunCopy && stage === "ready") {
      notify("Ready to work offline: the lessons now open with no connection.");
    }
  }));
}

/** The copy is made once the student has what they came for. @param {NotebookPanel} panel */
async function keepOfflineSoon(panel) {
  const session = panel.sessionContext;
  if (!isOnlyText(panel)) await session.ready.then(() => session.session?.kernel?.info);
  do await new Promise((wake) => setTimeout(wake, BREATH));
  while (isLoading());
  if ((await hasCopy(home)) || hasBegunCopy) return;
  hasBegunCopy = true;
  offlinePanel().keep();
}
