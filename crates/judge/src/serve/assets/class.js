// Mark a class: the form, and its two jobs.

import { box, button, element, fill, folded, goTo, labelled, menu, paragraph } from "./dom.js";
import { acceptingDrops, fileButton } from "./files.js";
import { titleOf } from "./problems.js";
import { Results } from "./results.js";
import { rollCall } from "./roll.js";
import { Status } from "./status.js";
import { remembered } from "./storage.js";
import { message, start } from "./words.js";

export function classView() {
  const tick = () => element("input", { type: "checkbox" });
  const ours = start.problems.map(problem => ({
    problem,
    choice: remembered(`class ${problem.name}`, tick()),
  }));
  const feedback = remembered(
    "feedback",
    menu([
      ["fix", message("The fix too")],
      ["hint", message("The cause and the line")],
      ["input", message("A failing input")],
      ["verdict", message("Only the score")],
    ]),
  );
  const scoresOnly = remembered("scores only", tick());
  /** @type {HTMLInputElement[]} One for each problem, once they are known to be several. */
  let weights = [];
  // It is asked anew each time that the page is loaded.
  const trust = tick();
  const [status, found, results] = [new Status(), box(""), new Results()];

  const reset = () => {
    status.clear();
    fill(
      found,
      paragraph(
        message(
          "Choose the problems, drop the download, and press Find the students. You can look the list over before anything is graded.",
        ),
        "empty",
      ),
    );
  };
  const zones = {
    package: fileZone(
      message("Or a package from another judge, or a folder of tests"),
      true,
      reset,
    ),
    download: fileZone(
      message("The zip as it was downloaded, or a folder with a file or a folder for each student"),
      true,
      reset,
    ),
    roster: fileZone(
      message(
        "If you have one, a roster as xlsx or CSV. It settles who is who, and gives the absent a row.",
      ),
      false,
      reset,
    ),
  };

  /**
   * @param {string} path
   * @param {import("./server.js").Listeners} listeners
   */
  const send = async (path, listeners) => {
    const problems = ours
      .filter(it => it.choice.checked)
      .map(it => it.problem.name)
      .join();
    const lack =
      (!problems &&
        zones.package.files().length === 0 &&
        message("Choose a problem, or drop a package.")) ||
      (zones.download.files().length === 0 && message("Drop the class's download first.")) ||
      (!start.hasSandbox &&
        !trust.checked &&
        message("There is no sandbox here, so nothing is run until you agree to that."));
    if (lack) return status.fail(lack);
    const request = new FormData();
    const values = {
      problems,
      feedback: feedback.value,
      weights: weights.some(it => it.value) && weights.map(it => it.value).join(),
      "scores-only": scoresOnly.checked,
      trust: trust.checked,
    };
    Object.entries(values).forEach(([name, value]) => value && request.append(name, `${value}`));
    Object.entries(zones).forEach(([name, zone]) =>
      zone.files().forEach(({ path, file }) => request.append(name, file, path)),
    );
    const running = status.run(path, request, listeners);
    status.element.scrollIntoView({ block: "center" });
    return running;
  };
  // A slip of the hand must not end a grading that has taken minutes.
  const grade = async () => {
    form.inert = found.inert = true;
    await results.gather(listeners => send("grade", listeners));
    form.inert = found.inert = false;
  };
  const find = () =>
    send("roll", {
      roll: roll => {
        const heading = element(
          "h2",
          {},
          message("Students found: {count}", { count: roll.students.length }),
        );
        /** @type {string[]} */
        const titles = roll.problems.length > 1 ? roll.problems : [];
        weights = titles.map(() => element("input", { type: "number", min: "0", step: "any" }));
        const purpose = message(
          "Weights in the total. Without them, each problem counts by its full marks.",
        );
        const shares = box("tools", ...titles.map((title, at) => labelled(title, weights[at])));
        fill(
          found,
          box("tools", heading, button(message("Grade the class"), grade, "primary")),
          titles.length > 0 && box("", paragraph(purpose, "faint"), shares),
          rollCall(roll),
        );
        goTo(heading);
      },
    });

  const choices = box("choices", ...ours.map(it => labelled(titleOf(it.problem), it.choice)));
  choices.oninput = reset;
  const options = folded(
    message("Options"),
    labelled(message("A student's page tells"), feedback),
    labelled(message("Only score, which is quicker: look for no causes or fixes"), scoresOnly),
  );
  const question = box(
    "note",
    paragraph(
      message(
        "There is no sandbox here. The students' programs would run with all your own rights, and could read or change your files.",
      ),
    ),
    labelled(message("I trust these programs. Run them without a sandbox."), trust),
  );
  const form = box(
    "form",
    element("h2", {}, message("The problems")),
    choices,
    zones.package.element,
    element("h2", {}, message("The class's work")),
    zones.download.element,
    zones.roster.element,
    options,
    !start.hasSandbox && question,
    box("tools", button(message("Find the students"), find, "primary")),
  );
  reset();
  return box("", results.element, box("columns", form, box("results", status.element, found)));
}

/**
 * @param {string} purpose
 * @param {boolean} takesMany
 * @param {() => void} changed
 */
function fileZone(purpose, takesMany, changed) {
  /** @type {import("./files.js").Picked[]} */
  let files = [];
  const given = element("span", { role: "status" });
  /** @type {import("./files.js").Taker} */
  const take = picked => {
    files = picked;
    const tops = new Set(files.map(it => it.path.split("/")[0]));
    const name = tops.size === 1 && element("b", {}, ...tops);
    fill(
      given,
      name,
      files.length > 1 && ` ${message("({count} files)", { count: files.length })}`,
    );
    remove.hidden = files.length === 0;
    changed();
  };
  const remove = button(message("Remove"), () => take([]));
  remove.hidden = true;
  const tools = box(
    "tools",
    element("span", { className: "faint" }, message("Drop it here, or")),
    fileButton(message("Choose a file"), { multiple: takesMany }, take),
    takesMany && fileButton(message("Choose a folder"), { webkitdirectory: true }, take),
    given,
    remove,
  );
  const zone = element(
    "div",
    { className: "zone", role: "group", ariaLabel: purpose },
    paragraph(purpose),
    tools,
  );
  return { element: acceptingDrops(zone, take), files: () => files };
}
