// What the judge tells the page at its start, in the language that is chosen.

import { kept } from "./storage.js";

/**
 * @typedef {{ name: string, title: string, id: string, statement: string, sample: string }} Problem
 * @typedef {{ text: string, encoding: string, language: string | null }} ReadFile
 * @type {{
 *   language: "en" | "zh", words: Record<string, string>, problems: Problem[], hasSandbox: boolean,
 *   limits: { text: number, files: number }, dropped: ReadFile | { error: string } | null,
 * }}
 */
export const start = await (await fetch(`start?lang=${kept("language") ?? ""}`)).json();

/**
 * The words for `english`, which must be written out in the call, as in the judge's Rust.
 * @param {string} english
 * @param {Record<string, string | number>} [values]
 */
export function message(english, values = {}) {
  return (start.words[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}
