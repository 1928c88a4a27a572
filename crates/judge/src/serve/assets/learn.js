// Learn a problem: its statement, and its method at work on any input.

import { animation } from "./animation.js";
import {
  box,
  button,
  debounced,
  element,
  fill,
  labelled,
  markup,
  paragraph,
  textBox,
} from "./dom.js";
import { drawing } from "./drawing.js";
import { chosenProblem, problemMenu } from "./problems.js";
import { ask } from "./server.js";
import { failure } from "./status.js";
import { keep, kept } from "./storage.js";
import { message } from "./words.js";

export function learnView() {
  const [statement, area, trouble] = [box("statement"), box(""), box("")];
  const [input, answer] = [textBox(7), element("pre", { className: "answer", tabIndex: 0 })];
  input.wrap = "off";

  /** @param {() => boolean} isLatest */
  const draw = async isLatest => {
    const problem = chosenProblem().name;
    const shown = await ask("animation", { problem, input: input.value }).catch(error => ({
      error,
    }));
    if (!isLatest()) return;
    // The last picture stays, faded, so that the box does not move while it is typed in.
    area.inert = Boolean(shown.error);
    const advice = message(
      "The picture comes back once the input can be drawn. Correct it, or go back to the sample.",
    );
    if (shown.remark) fill(area, paragraph(shown.remark, "empty"));
    else if (!shown.error) fill(area, animation(problem, shown.scenes));
    else if (!area.querySelector("figure")) fill(area, paragraph(advice, "empty"));
    fill(trouble, shown.error && failure(shown.error));
    trouble.firstElementChild?.scrollIntoView({ block: "nearest" });
    fill(answer, shown.answer);
    pen.tools.inert = area.inert;
    if (!shown.error) pen.follow(problem, shown.scenes?.[0]?.setting);
  };
  const drawAtOnce = debounced(0, draw);
  const drawSoon = debounced(400, drawAtOnce);
  /** @param {string} text */
  const use = text => {
    input.value = text;
    keep(`input ${chosenProblem().name}`, text);
    drawAtOnce();
  };
  const pen = drawing(area, use);
  input.oninput = () => {
    keep(`input ${chosenProblem().name}`, input.value);
    drawSoon();
  };

  const choose = () => {
    const problem = chosenProblem();
    const onward = element("a", { href: "#check" }, message("Check my program for this problem"));
    fill(
      statement,
      element("h2", {}, problem.title),
      markup(problem.statement),
      element("p", {}, onward),
    );
    pen.follow(problem.name);
    fill(area, paragraph(message("Drawing…"), "empty"));
    use(kept(`input ${problem.name}`) ?? problem.sample);
  };
  const menu = problemMenu(choose);
  choose();

  const reset = button(message("Back to the sample"), () => use(chosenProblem().sample));
  const texts = box(
    "pair",
    box("", labelled(message("Input: type your own"), input), reset),
    box("field", element("span", {}, message("Answer")), answer),
  );
  return box("columns", box("", menu, statement), box("", area, pen.tools, texts, trouble));
}
