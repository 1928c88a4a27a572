// What checking one of the ten and checking other homework have in common.

import { box, button, element, fill, folded, labelled, markup, paragraph, textBox } from "./dom.js";
import { Report } from "./report.js";
import { Status } from "./status.js";
import { stepper } from "./stepper.js";
import { enter, remembered } from "./storage.js";
import { message, start } from "./words.js";

/** @typedef {import("./server.js").Listeners} Listeners */

export class Checker {
  #status = new Status();
  #report = box("");
  #stale = paragraph(message("The program has changed since this report. Check it again."), "note");
  #runStatus = new Status();
  #run = box("");

  /**
   * @param {import("./editor.js").SourceEditor} editor
   * @param {string} advice What to do first.
   * @param {() => unknown} task The problem, as the judge takes it. It throws if a part is missing.
   * @param {Listeners} [listeners]
   */
  constructor(editor, advice, task, listeners = {}) {
    this.editor = editor;
    this.advice = advice;
    this.task = task;
    this.listeners = listeners;
    this.files = remembered(`${editor.key} files`, element("input", { placeholder: "toy" }));
    this.input = remembered(`${editor.key} input`, textBox(4));
    const run = button(message("Run"), () => this.#runOnce());
    const own = folded(
      message("Run it on an input of my own"),
      labelled(message("Input"), this.input),
      box("tools", run),
      this.#runStatus.element,
      this.#run,
    );
    own.classList.add("own");
    this.results = box("results", this.#status.element, this.#stale, this.#report, own);
    editor.text.addEventListener(
      "input",
      () => (this.#stale.hidden = !this.#report.querySelector(".verdict")),
    );
    this.clear();
  }

  /** @param {...HTMLElement} parts Those of the form. */
  view(...parts) {
    const files = folded(
      message("My program opens files"),
      labelled(message("Their name, without .in and .out"), this.files),
    );
    files.open = this.files.value !== "";
    const check = button(message("Check"), () => this.check(), "primary");
    const keys = element("span", { className: "faint" }, "Ctrl + Enter");
    const caution = message(
      "There is no sandbox here, so programs run with your own rights. Check only code that you would run yourself.",
    );
    const form = box(
      "form",
      ...parts,
      box("tools", check, keys),
      files,
      !start.hasSandbox && paragraph(caution, "faint"),
    );
    form.onkeydown = event =>
      void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.check());
    return box("columns", form, this.results);
  }

  clear() {
    this.#status.clear();
    this.#runStatus.clear();
    this.#stale.hidden = true;
    fill(this.#report, paragraph(this.advice, "empty"));
    fill(this.#run);
  }

  async check() {
    this.clear();
    const report = new Report(this.editor.text);
    // An input that the student typed is never replaced.
    const input = (/** @type {string | null} */ text) =>
      text && this.input.value === "" && enter(this.input, text);
    const running = this.#send(this.#status, {}, { ...report.listeners, input });
    if (!running) return;
    fill(this.#report, this.#offerOfFiles(), report.element);
    this.#status.element.scrollIntoView({ block: "center" });
    await running;
    report.end();
  }

  /** Some contests want files and others forbid them, so only the student can say which is meant. */
  #offerOfFiles() {
    const name = /["'](\w+)\.in["']/.exec(this.editor.text.value)?.[1];
    if (!name || this.files.value.trim() !== "") return null;
    const accept = () => {
      enter(this.files, name);
      this.files.closest("details")?.toggleAttribute("open", true);
      this.check();
    };
    const words = message(
      "Your program names {name}.in, but is being given standard input. Does your contest want files, as NOIP does?",
      { name },
    );
    return box("note", paragraph(words), button(message("Check with files"), accept));
  }

  #runOnce() {
    fill(this.#run);
    this.#send(
      this.#runStatus,
      { input: this.input.value },
      {
        run: html => this.#run.append(markup(html)),
        trace: trace => trace && this.#run.append(stepper(trace)),
      },
    );
  }

  /**
   * Starts a job, unless something is missing.
   * @param {Status} status
   * @param {object} more
   * @param {Listeners} listeners
   */
  #send(status, more, listeners) {
    try {
      const problem = this.task();
      if (this.editor.isBlank) throw Error(message("Paste your program first, or drop its file."));
      const request = {
        problem,
        program: this.editor.source,
        files: this.files.value.trim() || null,
        ...more,
      };
      const isGuessed = !request.program.language;
      const language = (/** @type {string} */ ending) =>
        isGuessed && this.editor.showLanguage(ending);
      return status.run("check", request, { ...this.listeners, ...listeners, language });
    } catch (error) {
      status.fail(error);
    }
  }
}
