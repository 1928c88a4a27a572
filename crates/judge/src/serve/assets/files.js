// Taking files: by a button, or by dropping them.

import { button, element } from "./dom.js";

/**
 * @typedef {{ path: string, file: File }} Picked `path` starts with the folder that was given, if one was.
 * @typedef {(files: Picked[]) => void} Taker
 */

/**
 * @param {string} text
 * @param {{ webkitdirectory?: boolean, multiple?: boolean }} kind
 * @param {Taker} take
 */
export function fileButton(text, kind, take) {
  const input = element("input", { type: "file", ...kind });
  input.onchange = () => {
    const files = [...(input.files ?? [])].map(file => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    if (files.length > 0) take(files);
    // So that the same file can be chosen again, once it has been edited.
    input.value = "";
  };
  return button(text, () => input.click());
}

/**
 * @template {HTMLElement} Zone
 * @param {Zone} zone
 * @param {Taker} take
 */
export function acceptingDrops(zone, take) {
  zone.ondragover = event =>
    zone.classList.toggle("over", event.dataTransfer?.types.includes("Files"));
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = async event => {
    zone.classList.remove("over");
    const items = [...(event.dataTransfer?.items ?? [])].filter(item => item.kind === "file");
    if (items.length === 0) return;
    event.preventDefault();
    take((await Promise.all(items.map(filesOf))).flat());
  };
  return zone;
}

/** @param {DataTransferItem} item */
async function filesOf(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  return entry?.isDirectory ? filesBelow(entry) : file ? [{ path: file.name, file }] : [];
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function filesBelow(entry) {
  if (entry.isFile) {
    const file = await new Promise((take, fail) =>
      /** @type {FileSystemFileEntry} */ (entry).file(take, fail),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Picked[]} */
  const found = [];
  // A folder comes in batches, of which the last is empty.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((take, fail) => reader.readEntries(take, fail));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesBelow))).flat());
  }
}
