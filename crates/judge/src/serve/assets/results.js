// A graded class: reading its pages, and saving them. They are held in this tab alone.

import { box, button, element, fill, goTo } from "./dom.js";
import { makeSortable } from "./sort.js";
import { message } from "./words.js";

const INDEX = "index.html";

export class Results {
  /** @type {Map<string, string>} */
  #pages = new Map();
  #zip = "";
  #isUnsaved = false;
  #gradings = 0;
  #page = box("class-page");
  #back = button(message("Back to the class"), () => this.#show(INDEX));
  #advice = element(
    "span",
    { className: "faint" },
    message("The zip has the gradebook, and a page to hand to each student."),
  );
  #save = button(message("Save the results"), () => this.#download(), "primary");
  #close = button(message("Mark another class"), () => this.#mayBeClosed() && this.#clear());
  element = box(
    "graded",
    box("tools", this.#save, this.#back, this.#close, this.#advice),
    this.#page,
  );

  constructor() {
    this.#clear();
    addEventListener(
      "beforeunload",
      event => (this.#isUnsaved || this.#gradings > 0) && event.preventDefault(),
    );
    this.#page.onclick = event => {
      const link =
        event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
      if (!link) return;
      event.preventDefault();
      if (link.startsWith("#")) this.#page.querySelector(link)?.scrollIntoView();
      else this.#show(link);
    };
  }

  #mayBeClosed() {
    return !this.#isUnsaved || confirm(message("These results have not been saved. Discard them?"));
  }

  /** @param {(listeners: import("./server.js").Listeners) => Promise<unknown>} grade */
  async gather(grade) {
    /** @type {Map<string, string>} */
    const pages = new Map();
    /** @param {string} hex */
    const zip = hex => {
      this.#clear();
      const bytes = Uint8Array.from({ length: hex.length / 2 }, (_, at) =>
        parseInt(hex.slice(2 * at, 2 * at + 2), 16),
      );
      this.#zip = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
      [this.#pages, this.#isUnsaved, this.element.hidden] = [pages, true, false];
      this.#show(INDEX);
    };
    this.#gradings++;
    await grade({ page: ({ name, html }) => pages.set(name, html), zip });
    this.#gradings--;
  }

  #clear() {
    URL.revokeObjectURL(this.#zip);
    // The order of another class's tables.
    history.replaceState(null, "");
    [this.#isUnsaved, this.element.hidden] = [false, true];
    fill(this.#page);
  }

  /** @param {string} name */
  #show(name) {
    // Its own style and script are the page's already.
    const body = /<body>(.*?)<(?:script|\/body)/s.exec(this.#pages.get(name) ?? "");
    this.#page.innerHTML = body?.[1] ?? "";
    makeSortable(this.#page);
    this.#back.hidden = name === INDEX;
    scrollTo(0, 0);
    goTo(this.#page.querySelector("h1") ?? this.#page);
  }

  #download() {
    element("a", { href: this.#zip, download: `${message("results")}.zip` }).click();
    this.#isUnsaved = false;
  }
}
