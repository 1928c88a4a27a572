// Other homework: a statement, a right program and mine, and the description that is guessed from them.

import { Checker } from "./checker.js";
import { box, button, element, fill, folded, labelled, paragraph, textBox } from "./dom.js";
import { SourceEditor, TextEditor } from "./editor.js";
import { enter, keep, kept, remembered } from "./storage.js";
import { message } from "./words.js";

/** @typedef {{ description: string | null, words: [depth: number, words: string][], remarks: string[] }} Guess */

export function homeworkView() {
  const statement = new TextEditor(
    "statement",
    message("The statement"),
    7,
    message("Paste the whole statement here, with its samples and its limits."),
  );
  const right = new SourceEditor("right", message("A right program"), 7);
  const mine = new SourceEditor("mine", message("My program"), 11);
  const sample = remembered("sample", textBox(3));
  const extra = folded(
    message("An extra sample"),
    labelled(message("An input that the statement allows"), sample),
  );
  extra.open = sample.value !== "";
  const description = new Description(() => checker.check());

  const task = () => {
    if (statement.isBlank && sample.value.trim() === "")
      throw Error(message("Paste the statement first, with its sample."));
    if (right.isBlank)
      throw Error(message("Paste a right program first, such as one from a solution page."));
    return {
      statement: statement.text.value,
      sample: sample.value,
      right: right.source,
      description: description.correction,
    };
  };
  const advice = message(
    "Paste the statement, a right program and your own, and press Check. The judge works out what the inputs look like, and searches for one on which the two programs differ.",
  );
  const checker = new Checker(mine, advice, task, { guess: guess => description.show(guess) });
  checker.results.append(description.element);
  return checker.view(statement.element, extra, right.element, mine.element);
}

/** What the judge took the input to be. Once it is edited, it is used in place of a guess. */
class Description {
  #text = remembered("description", textBox(6));
  #words = box("");
  #heading = element("h2");
  #revert = button(message("Guess again"), () => {
    keep("guess", this.#text.value);
    this.#check();
  });
  #check;

  /** @param {() => void} check */
  constructor(check) {
    this.#check = check;
    this.#text.wrap = "off";
    this.#text.addEventListener("input", () => this.#update());
    const notation = message(
      "One line for each line of the input. `n:1..100` is a number, `a[n]:0..9` is n numbers on a line, and the lines that are indented below `repeat n:` come n times.",
    );
    this.element = box(
      "description",
      this.#heading,
      this.#words,
      labelled(message("The description, which you can correct"), this.#text),
      element(
        "p",
        { className: "faint" },
        ...notation.split("`").map((it, at) => (at % 2 ? element("code", {}, it) : it)),
      ),
      box("tools", button(message("Check with this description"), check), this.#revert),
    );
    this.element.hidden = this.#text.value === "";
    this.#update();
  }

  get correction() {
    const text = this.#text.value;
    return text.trim() === "" || text === kept("guess") ? null : text;
  }

  /** @param {Guess} guess */
  show({ description, words, remarks }) {
    if (this.correction === null) {
      keep("guess", description ?? "");
      enter(this.#text, description ?? "");
    }
    const items = words.map(([depth, text]) => {
      const item = element("li", {}, text);
      item.style.marginLeft = `${1.2 * depth}em`;
      return item;
    });
    fill(
      this.#words,
      items.length > 0 && element("ul", {}, ...items),
      ...remarks.map(it => paragraph(it, "note")),
    );
    this.element.hidden = false;
    this.#update();
  }

  #update() {
    const isOwn = this.correction !== null;
    fill(
      this.#heading,
      isOwn ? message("The input, as you described it") : message("The input, as it was guessed"),
    );
    this.#revert.hidden = !isOwn;
    // Those words are about the guess.
    this.#words.querySelector("ul")?.toggleAttribute("hidden", isOwn);
  }
}
