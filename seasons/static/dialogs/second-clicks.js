// A double click on a control counts once.

const MS_OF_A_DOUBLE_CLICK = 500;
const PIXELS_OF_A_DOUBLE_CLICK = 24;

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;
const controlOf = (/** @type {Event} */ event) => within(event, "button, a, label, summary");

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A click may open or close a dialog, so that the second half of a double click lands on
 * something that the player never saw: the backdrop, another button, or the stock.
 * @param {HTMLElement} root  it holds the controls, the dialogs and the table
 */
export function ignoreStraySecondClicks(root) {
  /** @type {{click: MouseEvent, control: Element} | null} The last, if it was on a control. */
  let first = null;

  /** @param {MouseEvent} event */
  function isSecond(event) {
    if (!first) return false;
    const { timeStamp, clientX, clientY } = first.click;
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    return (
      event.timeStamp - timeStamp < MS_OF_A_DOUBLE_CLICK && distance < PIXELS_OF_A_DOUBLE_CLICK
    );
  }

  /** @param {MouseEvent} click */
  function hearClick(click) {
    const control = controlOf(click);
    if (click.detail > 1 && isSecond(click) && control !== first?.control) return swallow(click);
    first = control && !within(click, ".seasons-table") ? { click, control } : null;
  }

  /** The table acts on presses, which do not know that they are the second. @param {PointerEvent} press */
  function hearPress(press) {
    if (within(press, ".seasons-table") && isSecond(press)) swallow(press);
  }

  root.addEventListener("click", hearClick, { capture: true });
  root.addEventListener("pointerdown", hearPress, { capture: true });
}
