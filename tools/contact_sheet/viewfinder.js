// What camera.py asks of a page: the part of an element that is on the screen, and its cards.

/** How art.svg places the rank in a card's corner. */
const RANK = '[transform="translate(8.5 7)"]';
/** A card that is named in a sentence, or is a button of the plain board. */
const LETTERED = ".seasons-mention, .seasons-plain-card";

window.viewfinder = { frame, scrollOn };

/** The visible part of the subject, and within that the box of each card's rank. */
async function frame(subject) {
  await settled(subject);
  const seen = visiblePart(subject);
  const all = (selector) =>
    subject.matches(selector) ? [subject] : [...subject.querySelectorAll(selector)];
  const ranks = [
    ...all(RANK).map((rank) => [rank.closest("svg"), rankBox(rank)]),
    ...all(LETTERED).flatMap(lettersOf),
    ...all('img[src^="data:image/svg"]').flatMap(ranksInImage),
  ].filter(([owner, box]) => isOnTop(owner, box));
  const within = ({ left, top, right, bottom }) =>
    [left - seen.x, top - seen.y, right - seen.x, bottom - seen.y].map(Math.round);
  const { x, y, width, height } = seen;
  return [{ x, y, width, height }, ranks.map(([, box]) => within(box))];
}

/** Scroll to the subject's next screenful, and say whether there was one. */
function scrollOn(subject) {
  const hidden = subject.getBoundingClientRect().bottom - visiblePart(subject).bottom;
  const around = hidden > 8 ? [...ancestors(subject)] : [];
  const inside = [subject, ...subject.querySelectorAll(".sheet, .seasons-set-up")];
  return [...inside, ...around].some((box) => {
    if (getComputedStyle(box).overflowY === "hidden") return false;
    const before = box.scrollTop;
    box.scrollTop += 0.85 * Math.min(box.clientHeight, innerHeight);
    return box.scrollTop > before + 8;
  });
}

/** Widgets and dialogs fill bit by bit, so wait until nothing has changed for a moment. */
async function settled(subject) {
  const state = () => subject.innerHTML.length + JSON.stringify(subject.getBoundingClientRect());
  for (let before, tries = 0; before !== state() && tries < 50; tries++) {
    before = state();
    await Promise.allSettled([...subject.querySelectorAll("img")].map((image) => image.decode()));
    await new Promise((wake) => setTimeout(() => requestAnimationFrame(wake), 150));
  }
}

/** A modal dialog lies above the page, so nothing beyond it clips or scrolls it. */
function* ancestors(element) {
  while (!element.matches("dialog") && (element = element.parentElement)) yield element;
}

function visiblePart(element) {
  if (element === document.body) return new DOMRect(0, 0, innerWidth, innerHeight);
  const clips = [...ancestors(element)].filter(
    (one) =>
      !one.matches("html, body") &&
      one.clientHeight > 0 &&
      getComputedStyle(one).overflowY !== "visible",
  );
  const boxes = [element, ...clips].map((one) => one.getBoundingClientRect());
  const x = Math.max(0, ...boxes.map((box) => box.left));
  const y = Math.max(0, ...boxes.map((box) => box.top));
  const right = Math.min(innerWidth, ...boxes.map((box) => box.right));
  const bottom = Math.min(innerHeight, ...boxes.map((box) => box.bottom));
  return new DOMRect(...[x, y, right - x, bottom - y].map(Math.round));
}

/** The rank's 16 by 22 units, with some of the paper round it. */
function rankBox(rank) {
  const { a: scale, e: x, f: y } = rank.getScreenCTM();
  return new DOMRect(x - 5 * scale, y - 4 * scale, 28 * scale, 30 * scale);
}

function lettersOf(element) {
  if (element.matches(".seasons-mention")) return [[element, element.getBoundingClientRect()]];
  const letters = document.createRange();
  letters.selectNodeContents(element);
  return /[♣♦♥♠]/.test(element.textContent) ? [[element, letters.getBoundingClientRect()]] : [];
}

/** An image's insides cannot be reached, so a copy is laid over it for a moment and measured. */
function ranksInImage(image) {
  const [, head, data] = /^(.*?),(.*)/s.exec(image.src);
  const markup = head.endsWith("base64") ? atob(data) : decodeURIComponent(data);
  const copy = new DOMParser().parseFromString(markup, "text/html").querySelector("svg");
  const { x, y, width, height } = image.getBoundingClientRect();
  const place = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(copy.style, { position: "fixed", ...place });
  document.body.append(copy);
  const ranks = [...copy.querySelectorAll(RANK)].map((rank) => [image, rankBox(rank)]);
  copy.remove();
  return ranks;
}

/** Whether the box is on the screen, and not under another card or scrolled away. */
function isOnTop(owner, { left, top, right, bottom, width }) {
  const shows = ([x, y]) => owner.contains(document.elementFromPoint(x, y));
  const middle = (left + right) / 2;
  return (
    width > 0 &&
    [
      [middle, top + 1],
      [middle, bottom - 1],
    ].every(shows)
  );
}
