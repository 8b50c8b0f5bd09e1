// Tells Python when Stop is pressed, though a busy worker hears no messages.
//
// Shared memory needs headers that GitHub Pages cannot send. So the page makes a `blob:` address,
// and revokes it to press Stop. Python keeps checking its "interrupt buffer", and ours comes from
// a getter that now and then asks whether the address still answers.

/** @import { PyodideAPI } from "pyodide" */

const SIGINT = 2;
/** A look takes a few milliseconds. */
const MS_BETWEEN_LOOKS = 400;
const MS_BETWEEN_SIGNALS = 160;
/** Python checks once in 50 steps. After steps as slow as this, it is made to at each. */
const SLOW_MS = 20;
const EAGER_CHECKS = 200;
/** While steps are quick, it takes this many. More would delay Stop if they turn slow. */
const QUICK_STEPS = 150;
/** Whether there is a buffer, what it holds, and to clear it. */
const READS_IN_A_CHECK = 3;

/** The page sends null as it revokes one, and a new one when Python has stopped. @type {string | null | undefined} */
let address;
let wake = () => {};

addEventListener("message", ({ data }) => {
  if (!("stopAddress" in data)) return;
  address = data.stopAddress;
  wake();
});

function isPressed() {
  if (!address) return address === null;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    if (request.status === 200) return false;
  } catch {
    // It is revoked.
  }
  address = null;
  return true;
}

/** @param {PyodideAPI} python */
export function watchForStop(python) {
  const emscripten = /** @type {any} */ (python)._module;
  const stepsToNextCheck = emscripten.__Py_emscripten_signal_clock / 4;
  let [lastCheck, lastLook, eagerChecks] = [0, 0, 0];

  function mustStop() {
    const now = Date.now();
    if (now - lastCheck > SLOW_MS) eagerChecks = EAGER_CHECKS;
    if (eagerChecks > 0) {
      eagerChecks -= 1;
      emscripten.HEAP32[stepsToNextCheck] = 0;
    } else if (now === lastCheck) emscripten.HEAP32[stepsToNextCheck] = QUICK_STEPS;
    lastCheck = now;
    if (Math.abs(now - lastLook) < (address ? MS_BETWEEN_LOOKS : MS_BETWEEN_SIGNALS)) return false;
    const answer = isPressed();
    lastLook = Date.now();
    return answer;
  }

  const quiet = Int32Array.of(0);
  python.setInterruptBuffer(quiet);
  // A getter for the buffer's item would be simpler, but browsers run those three times as slowly.
  let [readsLeft, isStopping] = [0, false];
  Object.defineProperty(emscripten, "Py_EmscriptenSignalBuffer", {
    get() {
      if (readsLeft === 0) {
        readsLeft = READS_IN_A_CHECK;
        isStopping = mustStop();
      }
      readsLeft -= 1;
      return isStopping ? Int32Array.of(SIGINT) : quiet;
    },
    set() {},
  });
  const stopper = python.pyimport("seasons_stop").Stopper(isPressed, () => {
    eagerChecks = EAGER_CHECKS;
    emscripten.HEAP32[stepsToNextCheck] = 0;
  });

  // Python that hears a message is waiting, and takes no steps.
  let timer = 0;
  wake = () => {
    clearTimeout(timer);
    if (address) return stopper.stand_down();
    stopper.cancel_waits();
    timer = setTimeout(wake, MS_BETWEEN_SIGNALS);
  };
}
