// Check my program, on one of the ten.

import { Checker } from "./checker.js";
import { box, element } from "./dom.js";
import { SourceEditor } from "./editor.js";
import { chosenProblem, problemMenu } from "./problems.js";
import { keep, kept } from "./storage.js";
import { message, start } from "./words.js";

export function checkView() {
  const editor = new SourceEditor("program", message("My program"), 20);
  // After a reload, the edits of a file that was dropped on the judge must stand.
  if (start.dropped && !kept("has dropped")) {
    if ("error" in start.dropped) editor.refuse(start.dropped.error);
    else editor.load(start.dropped);
  }
  keep("has dropped", true);
  const advice = message(
    "Choose the problem, paste your program, and press Check. You will get a verdict, and then hints, one at a time.",
  );
  const checker = new Checker(editor, advice, () => chosenProblem().name);
  const other = element("a", { href: "#homework" }, message("My problem is not in this list"));
  const choice = box(
    "tools",
    problemMenu(() => checker.clear()),
    other,
  );
  return checker.view(choice, editor.element);
}
