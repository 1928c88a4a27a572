// Who was found in a download, and with which files.

import { box, element, folded, paragraph } from "./dom.js";
import { message } from "./words.js";

/**
 * @typedef {{ files?: string, lack?: string, note?: string }} Work
 * @param {{
 *   problems: string[], readings: string[], leftOut: string[],
 *   students: { name: string, isUnlisted: boolean, work: Work[] }[],
 * }} roll
 */
export function rollCall({ problems, readings, students, leftOut }) {
  const headings = [message("Student"), ...problems].map(it => element("th", {}, it));
  /** @param {Work} work */
  const cell = ({ files, lack, note }) =>
    element(
      "td",
      {},
      files,
      lack && element("span", { className: "bad" }, lack),
      note && paragraph(note, "faint"),
    );
  const rows = students.map(({ name, isUnlisted, work }) => {
    const doubt = isUnlisted && paragraph(message("Not matched to the roster"), "bad");
    return element("tr", {}, element("td", {}, name, doubt), ...work.map(cell));
  });
  const table = element(
    "table",
    { className: "summary roll" },
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows),
  );
  const others = element("ul", {}, ...leftOut.map(it => element("li", {}, it)));
  return box(
    "",
    ...readings.map(it => paragraph(it, "faint")),
    box("wide", table),
    leftOut.length > 0 && folded(message("Files that are nobody's, and were left out"), others),
  );
}
