// One check's verdict, and its hints, which open one at a time.

import { animation } from "./animation.js";
import { box, button, element, fill, folded, goTo, markup, paragraph } from "./dom.js";
import { stepper } from "./stepper.js";
import { message } from "./words.js";

const HINTS = /** @type {const} */ ([
  { key: "input", title: message("Hint 1: an input that it gets wrong") },
  { key: "cause", title: message("Hint 2: the cause and the line") },
  { key: "fix", title: message("Hint 3: the fix") },
]);

export class Report {
  #verdict = element("div", { role: "status" });
  #summary = box("");
  #next = box("tools");
  #hints = HINTS.map(({ key, title }) => {
    const [heading, words, more] = [element("h2", {}, title), box(""), box("")];
    return {
      key,
      title,
      heading,
      words,
      more,
      section: element("section", { className: "hint", hidden: true }, heading, words, more),
    };
  });
  #opener = button("", () => this.#open(), "primary");
  #edit = button(message("Edit and check again"), () => this.#source.focus());
  #source;
  #hasHints = false;
  #hasEnded = false;
  /** @type {Partial<Record<"summary" | "input" | "cause" | "fix", string | null>>} */
  #texts = {};

  element = box(
    "report",
    this.#verdict,
    this.#summary,
    ...this.#hints.map(it => it.section),
    this.#next,
  );

  /** @type {import("./server.js").Listeners} */
  listeners = {
    verdict: ({ id, title }) => {
      fill(this.#verdict, paragraph(title, `verdict ${id === "accepted" ? "good" : "bad"}`));
      this.#hasHints = !["accepted", "compile-error"].includes(id);
      if (id !== "accepted" && !this.#next.hasChildNodes())
        fill(this.#next, this.#opener, this.#edit);
      this.#update();
    },
    hints: texts => {
      this.#texts = texts;
      fill(this.#summary, markup(texts.summary));
      this.#update();
    },
    picture: shown => {
      if (!shown) return;
      const picture = shown.remark
        ? paragraph(shown.remark, "faint")
        : animation(shown.problem, shown.scenes);
      this.#hints[0].more.append(element("h3", {}, message("How the answer comes about")), picture);
    },
    trace: trace =>
      trace &&
      this.#hints[0].more.append(
        folded(message("Step through my program on this input"), stepper(trace)),
      ),
  };

  /** @param {HTMLTextAreaElement} source */
  constructor(source) {
    this.#source = source;
  }

  /** The job is over, whether or not all the hints have come. */
  end() {
    this.#hasEnded = true;
    this.#update();
  }

  #open() {
    const hint = this.#hints.find(it => it.section.hidden);
    if (!hint) return;
    hint.section.hidden = false;
    this.#update();
    goTo(hint.heading);
  }

  #update() {
    const lack = this.#hasEnded
      ? message("The check ended before this was found. Check again to get it.")
      : message("The judge is still looking. This appears as soon as it is found.");
    for (const { key, words } of this.#hints) {
      const html = this.#texts[key];
      fill(words, html ? markup(html) : paragraph(lack, "empty"));
    }
    const next = this.#hints.find(it => it.section.hidden);
    this.#opener.hidden = !next || !this.#hasHints;
    fill(this.#opener, next?.title);
  }
}
