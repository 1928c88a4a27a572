// The choice among the ten, which all the views share.

import { labelled, menu } from "./dom.js";
import { keep, kept } from "./storage.js";
import { message, start } from "./words.js";

const changes = new EventTarget();

export function chosenProblem() {
  return start.problems.find(problem => problem.name === kept("problem")) ?? start.problems[0];
}

/** @param {import("./words.js").Problem} problem */
export function titleOf(problem) {
  return `${problem.title} · ${problem.id}`;
}

/** @param {() => void} changed Is called after a choice in any such menu. */
export function problemMenu(changed) {
  const choice = menu(start.problems.map(problem => [problem.name, titleOf(problem)]));
  choice.value = chosenProblem().name;
  choice.onchange = () => {
    keep("problem", choice.value);
    changes.dispatchEvent(new Event("change"));
  };
  changes.addEventListener("change", () => {
    choice.value = chosenProblem().name;
    changed();
  });
  return labelled(message("Problem"), choice);
}
