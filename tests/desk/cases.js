// What a pupil ends up with in the commonest cases, and which links are harmless.

import "./globals.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { isEmbed } from "../../lite/jupyter/linked-code.js";
import { convertOldNotes } from "../../lite/jupyter/work/draft.js";
import { textOf } from "../../lite/jupyter/work/typing.js";
import { NotWork, fileOf, workIn, zipOf } from "../../lite/jupyter/work/zip.js";
import { Browser, LESSON, Tab, notebook } from "./rig.js";

const newBrowser = () => new Browser(async () => {});
const file = (sources, minor) => ({
  type: "notebook",
  format: "json",
  content: notebook(sources, minor),
});
const namesIn = async (drive) => (await drive.ownFiles()).map(({ path }) => path).sort();

for (const minor of [4, 5]) {
  const browser = newBrowser();
  await browser.drive().upload("a.ipynb", file(["one", "two", "three"], minor));
  const open = () => Tab.open(browser.drive(), "a.ipynb");
  const [first, second] = [await open(), await open()];
  first.type(0, "here");
  second.type(2, "there");
  await Promise.all([first.draft.save(), second.draft.save()]);
  await first.draft.catchUp();
  for (const tab of [first, second, await open()]) {
    const answers = tab.sources.filter((source) => source.includes(" "));
    assert.deepEqual(answers, ["one here", "three there"]);
    if (minor === 5) assert.deepEqual(tab.sources, ["one here", "two", "three there"]);
  }
}

{
  const drive = newBrowser().drive(async () => "both");
  for (const name of ["a", "b"]) await drive.upload(`${name}.ipynb`, file([name]));
  await drive.rename("a.ipynb", "a.ipynb");
  await drive.rename("a.ipynb", "b.ipynb");
  await drive.upload(LESSON, file(["mine"]));
  await drive.upload("100%.ipynb", file(["all"]));
  await assert.rejects(drive.rename("b.ipynb", "50%.ipynb"), /%/);
  const names = ["100_.ipynb", "b (2).ipynb", "b.ipynb", "lesson (2).ipynb"];
  assert.deepEqual(await namesIn(drive), names);
  assert.match(textOf(await drive.own("b (2).ipynb")), /"a"/);
}

{
  const drive = newBrowser().drive();
  const typed = [
    { id: "cell-1", cell_type: "code", source: "as release 3 noted it", metadata: {} },
  ];
  localStorage.setItem(`seasons-unsaved /site/jupyter/${LESSON}`, JSON.stringify(typed));
  convertOldNotes("desk", "/site/jupyter/");
  assert.deepEqual((await Tab.open(drive, LESSON)).sources, ["as release 3 noted it"]);
}

{
  const drive = newBrowser().drive();
  const { name, files } = await workIn(readFileSync(process.argv[2]));
  assert.equal(name, "Zoë Núñez");
  for (const outcome of ["added", "same"]) {
    for (const one of files) assert.equal(await drive.bringBack(one.path, one), outcome);
  }
  assert.deepEqual(await namesIn(drive), ["lessons/01-cards-and-rules.ipynb", "notes/é.txt"]);
  assert.equal(textOf(await drive.own("notes/é.txt")), "déjà vu\n");

  const list = strToU8('\ufeff{"version": 1, "name": "Ann"}');
  const again = { "My work/seasons-work.json": list, "My work/a.txt": list };
  const litter = { "__MACOSX/My work/._a.txt": list, "My work/../b.txt": list };
  const rezipped = await workIn(zipSync({ ...again, ...litter }));
  assert.deepEqual([rezipped.name, ...rezipped.files.map(({ path }) => path)], ["Ann", "a.txt"]);
  await assert.rejects(workIn(zipSync({ "a.txt": list })), /Download all my work/);
  await assert.rejects(workIn(list), /not a zip/);
  await assert.rejects(workIn(zipSync({ "seasons-work.json": strToU8('{"version":2}') })), /newer/);
}

{
  const dice = (
    (seed) => (most) =>
      (seed = (seed * 48271) % 2147483647) % most
  )(7);
  const word = () => Array.from({ length: 1 + dice(6) }, () => "abé ñü.-(1"[dice(10)]).join("");
  const asBytes = (bytes) => String.fromCharCode(...bytes);
  const cp437 = { é: "\x82", ñ: "\xa4", ü: "\x81" };
  // Each gives a name as the zip's reader sees it, when the zip does not say that it is UTF-8.
  const zippers = [
    (path) => path,
    (path) => asBytes(strToU8(`Zoë/${path}`.normalize("NFD"))),
    (path) => `Zoë/${path}`.replace(/[éñü]/g, (one) => cp437[one]).replaceAll("/", "\\"),
  ];
  for (let round = 0; round < 60; round += 1) {
    const files = Array.from({ length: dice(6) }, (_, index) => ({
      path: `${dice(2) ? `a${word()}/` : ""}${index}${word()}.txt`,
      format: "text",
      content: word(),
      last_modified: String(index),
    }));
    const zip = zipOf({ name: "Zoë", files });
    const entries = [...Object.entries(unzipSync(zip)), ["desktop.ini", zip], ["._a.txt", zip]];
    const rezipped = entries.map(([path, bytes]) => [zippers[round % 3](path), bytes]);
    const back = await workIn(zipSync(Object.fromEntries(rezipped)));
    const facts = (file) => [file.path, textOf(file), file.last_modified];
    assert.deepEqual(back.files.map(facts), files.map(facts));
    await assert.rejects(workIn(zip.subarray(0, dice(zip.length - 22))), NotWork);
  }
}

{
  const sent = notebook(["one"]);
  sent.cells[0].metadata = { trusted: true, tags: ["exercise"] };
  const { content } = await fileOf("a.ipynb", strToU8(JSON.stringify(sent)));
  assert.deepEqual(content.cells[0].metadata, { tags: ["exercise"] });
}

{
  const browser = newBrowser();
  const answers = [false, true];
  const drive = browser.drive(undefined, async () => answers.shift());
  await drive.addBeside("large.txt", { format: "text", content: "large" });
  browser.isFull = true;
  await drive.delete("large.txt");
  assert.equal((await drive.own("large.txt")).content, "large");
  await drive.delete("large.txt");
  assert.equal(await drive.own("large.txt"), null);
}

const play = (text) => `import seasons; seasons.play(${text})`;
for (const text of [
  "",
  "617",
  `617, "czarina"`,
  `1, rules='piles=6', plain=True,`,
  `"a\\"b", [1, -2]`,
]) {
  assert.ok(isEmbed(play(text)), text);
}
assert.ok(isEmbed("import seasons\nseasons.play(617)\n"));
for (const text of [
  `open("mine.ipynb", "w")`,
  `1); open("a", "w"); (1`,
  `1).close(`,
  `f"{open('a', 'w')}"`,
  `"a" + str(1)`,
  `"\\\\", exit(), "\\\\"`,
  `"""\n%pip install a\n"""`,
  `"a\u2028%pip install a"`,
  `(x := 1)`,
  `*[1]`,
  `1 # )\nexit(`,
]) {
  assert.ok(!isEmbed(play(text)), text);
}
assert.ok(!isEmbed(`exit(); ${play(1)}`) && !isEmbed(`${play(1)}; exit()`));
