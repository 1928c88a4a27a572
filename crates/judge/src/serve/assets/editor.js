// A box for a program or a statement, which is pasted, typed or read from a file.

import { box, debounced, element, fill, labelled, menu, textBox } from "./dom.js";
import { acceptingDrops, fileButton } from "./files.js";
import { ask } from "./server.js";
import { failure } from "./status.js";
import { enter, keep, kept, remembered } from "./storage.js";
import { message } from "./words.js";

/** @typedef {import("./words.js").ReadFile} ReadFile */

/** @type {Record<string, string>} By the endings of their files. */
const LANGUAGES = { cpp: "C++", c: "C", py: "Python", java: "Java", rs: "Rust" };

export class TextEditor {
  #trouble = box("");

  /**
   * @param {string} key Under which its text is kept.
   * @param {string} heading
   * @param {number} rows
   * @param {string} placeholder
   */
  constructor(key, heading, rows, placeholder) {
    this.key = key;
    this.text = remembered(key, textBox(rows, placeholder));
    this.text.ariaLabel = heading;
    /** @type {import("./files.js").Taker} */
    const read = async files => {
      try {
        if (files.length !== 1) throw Error(message("Give one file here, and not a folder."));
        this.load(await ask("read", files[0].file, files[0].file.name));
      } catch (error) {
        this.refuse(error);
      }
    };
    this.text.addEventListener("input", () => fill(this.#trouble));
    this.tools = box(
      "tools",
      element("h2", {}, heading),
      fileButton(message("Open a file"), {}, read),
    );
    this.sheet = box("sheet", this.text);
    this.element = acceptingDrops(box("editor", this.tools, this.#trouble, this.sheet), read);
  }

  /** @param {ReadFile} file */
  load(file) {
    enter(this.text, file.text);
  }

  /** @param {unknown} error Why a file was not taken. */
  refuse(error) {
    fill(this.#trouble, failure(error));
  }

  get isBlank() {
    return this.text.value.trim() === "";
  }
}

export class SourceEditor extends TextEditor {
  #language = menu([["", ""], ...Object.entries(LANGUAGES)]);
  #numbers = element("pre", { ariaHidden: "true" });

  /**
   * @param {string} key
   * @param {string} heading
   * @param {number} rows
   */
  constructor(key, heading, rows) {
    super(key, heading, rows, message("Paste the program here, or drop its file."));
    const { text } = this;
    text.wrap = "off";
    this.sheet.prepend(this.#numbers);
    this.tools.append(labelled(message("Language"), remembered(`${key} language`, this.#language)));
    const guess = debounced(250, async isLatest => {
      const guessed =
        this.#file?.language ?? (await ask("language", new Blob([text.value])).catch(() => ""));
      if (isLatest()) this.showLanguage(this.isBlank ? "" : guessed);
    });
    const update = () => {
      fill(
        this.#numbers,
        text.value
          .split("\n")
          .map((_, line) => line + 1)
          .join("\n"),
      );
      this.#numbers.scrollTop = text.scrollTop;
      guess();
    };
    // What a file said of its language does not hold for a text that takes its place.
    text.addEventListener("beforeinput", () => {
      if (text.selectionEnd - text.selectionStart === text.value.length) keep(`${key} file`, null);
    });
    text.addEventListener("input", update);
    text.onscroll = () => (this.#numbers.scrollTop = text.scrollTop);
    this.showLanguage("");
    update();
  }

  /** @returns {Omit<ReadFile, "text"> | null} */
  get #file() {
    return kept(`${this.key} file`);
  }

  /** @param {ReadFile} file */
  load(file) {
    keep(`${this.key} file`, { language: file.language, encoding: file.encoding });
    enter(this.#language, "");
    super.load(file);
  }

  /** @param {string} ending That of the language which was guessed, if any was. */
  showLanguage(ending) {
    const name = LANGUAGES[ending];
    this.#language.options[0].text = name
      ? message("{name} (guessed)", { name })
      : message("Guess it");
  }

  /** As the judge takes it. */
  get source() {
    const language = this.#language.value || this.#file?.language;
    return { text: this.text.value, language, encoding: this.#file?.encoding };
  }
}
