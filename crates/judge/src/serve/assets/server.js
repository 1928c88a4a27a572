// Talking to the judge. Whatever fails is thrown as an error whose message is for the reader.

import { message, start } from "./words.js";

/** @typedef {Record<string, (value: any) => void>} Listeners What to do with each kind of event. */

export function stoppedWords() {
  return message("The judge is no longer running. Copy what you typed, and start it again.");
}

/**
 * @param {string} path
 * @param {FormData | Blob | object} content
 * @param {{ signal?: AbortSignal, name?: string }} options
 */
async function post(path, content, { signal, name = "" }) {
  const body =
    content instanceof FormData || content instanceof Blob
      ? content
      : new Blob([JSON.stringify(content)], { type: "application/json" });
  // The judge would refuse it too, but a browser that is still sending does not read the answer.
  const [parts, most] =
    body instanceof FormData
      ? [[...body.values()], start.limits.files]
      : [[body], start.limits.text];
  if (new Blob(parts).size > most) {
    throw Error(message("That is more than the limit of {most} MiB.", { most: most >> 20 }));
  }
  const query = new URLSearchParams({ lang: start.language, name });
  const response = await fetch(`${path}?${query}`, { method: "POST", body, signal }).catch(() => {
    throw Error(
      message(
        "It could not be sent. If a file has changed, choose it again; if the judge is no longer running, start it again.",
      ),
    );
  });
  if (!response.ok) throw Error(await response.text());
  return response;
}

/**
 * The answer to a request that runs no program.
 * @param {string} path
 * @param {Blob | object} content
 * @param {string} [name] That of the file which is sent.
 * @returns {Promise<any>}
 */
export async function ask(path, content, name) {
  return (await post(path, content, { name })).json();
}

/**
 * Runs a job to its end. Aborting the `signal` stops it, as closing the tab does.
 * @param {string} path
 * @param {FormData | object} content
 * @param {AbortSignal} signal
 * @param {Listeners} listeners
 */
export async function runJob(path, content, signal, listeners) {
  const body = /** @type {ReadableStream} */ ((await post(path, content, { signal })).body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined || signal.aborted) throw Error(stoppedWords());
    const lines = value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const [kind, event] of lines.flatMap(line => Object.entries(JSON.parse(line)))) {
      if (kind === "done") return;
      if (kind === "error") throw Error(event);
      listeners[kind]?.(event);
    }
  }
}

/**
 * Tells the judge that a tab is open, and resolves once the judge has gone. Only one tab does so
 * at a time, since a browser allows few connections to a server.
 */
export function attend() {
  return navigator.locks.request("tab", () =>
    fetch("tab")
      .then(it => it.text())
      .catch(() => {}),
  );
}
