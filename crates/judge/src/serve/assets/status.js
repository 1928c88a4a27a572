// One job at a time: its progress, a button that stops it, and what went wrong.

import { box, button, element, fill, paragraph } from "./dom.js";
import { runJob } from "./server.js";
import { message } from "./words.js";

export class Status {
  element = box("status");
  #running = new AbortController();

  /**
   * Runs a job in place of any earlier one.
   * @param {string} path
   * @param {FormData | object} content
   * @param {import("./server.js").Listeners} listeners
   * @returns {Promise<"done" | "unfinished" | "replaced">}
   */
  async run(path, content, listeners) {
    this.clear();
    const [own, starter] = [this.#running, document.activeElement];
    const [bar, count] = [element("progress"), element("span", { className: "faint" })];
    const stage = element("span", { role: "status", className: "stage" }, message("starting"));
    const stop = button(message("Stop"), () => {
      own.abort();
      if (starter instanceof HTMLElement) starter.focus();
    });
    fill(this.element, box("waiting", stage, bar, count, stop));
    /** @param {{ stage: string, done: number, total: number }} now */
    const progress = now => {
      if (stage.textContent !== now.stage) fill(stage, now.stage);
      fill(count, now.total > 0 && `${now.done} / ${now.total}`);
      if (now.total > 0) bar.value = now.done / now.total;
      else bar.removeAttribute("value");
    };
    try {
      await runJob(path, content, own.signal, { ...listeners, progress });
      fill(this.element);
      return "done";
    } catch (error) {
      if (own !== this.#running) return "replaced";
      if (own.signal.aborted)
        fill(this.element, paragraph(message("Stopped. You can start again at any time."), "note"));
      else this.fail(error);
      return "unfinished";
    }
  }

  /** Stops the job, if there is one, and shows nothing. */
  clear() {
    this.#running.abort();
    this.#running = new AbortController();
    fill(this.element);
  }

  /** @param {unknown} error */
  fail(error) {
    this.clear();
    fill(this.element, failure(error));
    this.element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * An error, or the words of one. One of several lines quotes a text, and points into it.
 * @param {unknown} error
 */
export function failure(error) {
  const [first, ...quoted] = (error instanceof Error ? error.message : `${error}`).split("\n");
  const quote = quoted.length > 0 && element("pre", {}, quoted.join("\n"));
  return element("div", { className: "failure", role: "alert" }, paragraph(first), quote);
}
