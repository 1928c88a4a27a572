// A run, step by step, with its variables beside the source.

import { box, element, fill, paragraph } from "./dom.js";
import { player } from "./player.js";
import { message } from "./words.js";

/**
 * @typedef {[frame: number, scope: number, name: string, value: string | null]} WatchUpdate
 *   Frame 0 has the global variables. A scope is known by where it starts.
 * @typedef {{
 *   line: number, frame: number, code: string, effect: string, printed: string, news: WatchUpdate[], changed: string[],
 * }} Step
 */

/** @param {{ lines: string[], steps: Step[], remark: string | null }} trace Its lines are HTML. */
export function stepper({ lines, steps, remark }) {
  const note = remark ? paragraph(remark, "faint") : null;
  if (steps.length === 0) return box("", note);
  const rows = lines.map((html, at) =>
    element("tr", {}, element("td", {}, `${at + 1}`), element("td", { innerHTML: html })),
  );
  const source = element(
    "div",
    { className: "listing source", tabIndex: 0 },
    element("table", { className: "lines" }, ...rows),
  );
  const [caption, variables] = [
    element("p", { className: "effect", ariaLive: "polite" }),
    box("variables"),
  ];
  const output = element("pre", { className: "answer" });

  const controls = player(steps.length, now => {
    const [step, past] = [steps[now], steps.slice(0, now + 1)];
    rows.forEach((row, at) => row.classList.toggle("seen", at + 1 === step.line));
    keepInSight(rows[step.line - 1], source);
    fill(
      caption,
      element("b", {}, message("Line {number}:", { number: step.line })),
      element("code", {}, step.code),
      step.effect,
    );
    fill(variables, ...tableOf(valuesAfter(past), step.changed));
    fill(output, past.map(it => it.printed).join(""));
    output.scrollTop = output.scrollHeight;
  });
  const side = box(
    "",
    element("h4", {}, message("Variables, as last seen")),
    variables,
    element("h4", {}, message("Printed so far")),
    output,
  );
  return box("stepper", controls, caption, box("beside", source, side), note);
}

/**
 * Scrolls the `listing`, and never the page.
 * @param {HTMLElement | undefined} row
 * @param {HTMLElement} listing
 */
function keepInSight(row, listing) {
  const top = (row?.offsetTop ?? 0) - listing.scrollTop;
  if (top < 0 || top > listing.clientHeight - 48)
    listing.scrollTop += top - listing.clientHeight / 2;
}

/**
 * The global variables, and those of the call that the last of `steps` is in. Of two with one name, the
 * inner hides the outer.
 * @param {Step[]} steps
 */
function valuesAfter(steps) {
  const { frame: current } = steps[steps.length - 1];
  /** @type {Map<string, { scope: number, name: string, value: string, root?: string }>} */
  const known = new Map();
  for (const [frame, scope, name, value] of steps.flatMap(step => step.news)) {
    if (frame !== 0 && frame !== current) continue;
    if (value === null) known.delete(`${scope} ${name}`);
    else known.set(`${scope} ${name}`, { scope, name, value, root: name.split(/[[.-]/)[0] });
  }
  const places = [...known.values()].sort((a, b) => a.scope - b.scope);
  const innermost = new Map(places.map(it => [it.root, it.scope]));
  return new Map(
    places.filter(it => it.scope === innermost.get(it.root)).map(it => [it.name, it.value]),
  );
}

/**
 * Each variable with its value. The items of an array stand together, each below its index.
 * @param {Map<string, string>} values
 * @param {string[]} changed
 */
function tableOf(values, changed) {
  /** @type {Map<string, HTMLElement[]>} */
  const rows = new Map();
  const inOrder = [...values].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  for (const [name, value] of inOrder) {
    const [, array = name, index] = /^(.*)\[(\d+)\]$/.exec(name) ?? [];
    const isNew = changed.some(it => name === it || name.startsWith(`${it}[`));
    const cell = element(
      "span",
      {},
      index && element("small", {}, index),
      element(isNew ? "mark" : "span", {}, value),
    );
    rows.set(array, [...(rows.get(array) ?? []), cell]);
  }
  if (rows.size === 0) return [element("span", { className: "faint" }, message("(nothing)"))];
  return [...rows].map(([name, cells]) =>
    box("variable", element("b", {}, name), box("values", ...cells)),
  );
}
