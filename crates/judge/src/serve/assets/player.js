// Play, step and back, for a picture or a trace.

import { box, button, element, fill, menu } from "./dom.js";
import { remembered } from "./storage.js";
import { message } from "./words.js";

/** Milliseconds for a step. A long run goes faster, down to the second figure. */
const [SLOWEST, FASTEST] = [1200, 300];
/** The milliseconds in which a run should be over, if those allow. */
const WHOLE = 20_000;

/**
 * Shows the first of `count` steps, and gives the controls.
 * @param {number} count
 * @param {(step: number) => void} show
 */
export function player(count, show) {
  const last = count - 1;
  let [now, timer] = [0, 0];
  const position = element("span", { className: "faint position" });
  const scrubber = element("input", {
    type: "range",
    max: `${last}`,
    ariaLabel: message("Position"),
  });
  const speed = menu([
    ["0.5", "½×"],
    ["1", "1×"],
    ["3", "3×"],
  ]);
  Object.assign(speed, { value: "1", ariaLabel: message("Speed") });
  remembered("speed", speed);

  /** @param {number} step */
  const go = step => {
    now = Math.max(0, Math.min(last, step));
    scrubber.value = `${now}`;
    fill(position, `${now + 1} / ${count}`);
    show(now);
  };
  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    fill(toggle, message("Play"));
  };
  const advance = () => {
    go(now + 1);
    // It may have been replaced, or hidden behind another view.
    if (now === last || toggle.offsetParent === null) return pause();
    timer = setTimeout(advance, Math.max(FASTEST, Math.min(SLOWEST, WHOLE / count)) / +speed.value);
  };
  const play = () => {
    if (now === last) now = -1;
    fill(toggle, message("Pause"));
    advance();
  };
  /** @param {number} step */
  const jump = step => {
    pause();
    go(step);
  };
  const toggle = button(message("Play"), () => (timer ? pause() : play()), "primary toggle");
  const [back, next] = [
    button(message("Back"), () => jump(now - 1)),
    button(message("Step"), () => jump(now + 1)),
  ];
  scrubber.oninput = () => jump(+scrubber.value);

  const controls = box("player", toggle, back, next, scrubber, position, speed);
  controls.title = message("The arrow keys step forward and back.");
  controls.onkeydown = event => {
    const step = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: last }[event.key];
    if (step === undefined || event.altKey || event.target === speed) return;
    event.preventDefault();
    jump(step);
  };
  go(0);
  return controls;
}
