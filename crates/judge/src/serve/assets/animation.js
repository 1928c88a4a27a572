// A problem's moving picture, with its caption and its controls.

import { box, element, fill } from "./dom.js";
import * as alkaneIsomer from "./pictures/alkane-isomer.js";
import * as bridgeDeal from "./pictures/bridge-deal.js";
import * as contestRank from "./pictures/contest-rank.js";
import * as lampToggle from "./pictures/lamp-toggle.js";
import * as lizardSpock from "./pictures/lizard-spock.js";
import * as magicSquare from "./pictures/magic-square.js";
import * as mazePath from "./pictures/maze-path.js";
import * as minesweeper from "./pictures/minesweeper.js";
import { canvas } from "./pictures/shapes.js";
import * as toyCircle from "./pictures/toy-circle.js";
import * as waterJugs from "./pictures/water-jugs.js";
import { player } from "./player.js";
import { message } from "./words.js";

/**
 * One case of an input, as the problem's `animation.rs` gives it.
 * @typedef {{ setting: any, steps: [words: string, state: any][] }} Scene
 * @typedef {{ picture: SVGElement, show(state: any): void }} Drawn
 */

/** @type {Record<string, { draw(setting: any): Drawn }>} */
const PICTURES = {
  "alkane-isomer": alkaneIsomer,
  "bridge-deal": bridgeDeal,
  "contest-rank": contestRank,
  "lamp-toggle": lampToggle,
  "lizard-spock": lizardSpock,
  "magic-square": magicSquare,
  "maze-path": mazePath,
  minesweeper,
  "toy-circle": toyCircle,
  "water-jugs": waterJugs,
};

/** A problem that has no picture yet still has its steps in words. */
const blank = { picture: canvas(1, 1), show() {} };

/**
 * @param {string} problem
 * @param {Scene[]} scenes
 */
export function animation(problem, scenes) {
  const [area, caption] = [box("canvas"), element("figcaption", { ariaLive: "polite" })];
  const drawn = scenes.map(scene => PICTURES[problem]?.draw(scene.setting) ?? blank);
  const steps = scenes.flatMap(({ steps }, scene) =>
    steps.map(([words, state]) => ({ scene, words, state })),
  );
  if (steps.length === 0) return box("empty", message("This input has no case to draw."));
  const controls = player(steps.length, step => {
    const { scene, words, state } = steps[step];
    const { picture, show } = drawn[scene];
    if (picture.parentNode !== area) fill(area, picture);
    show(state);
    picture.ariaLabel = words;
    const number =
      scenes.length > 1 && element("b", {}, message("Case {number}", { number: scene + 1 }));
    fill(caption, number, words);
  });
  return element("figure", { className: "animation" }, area, caption, controls);
}
