import { message } from "../words.js";
import { canvas, glide, label, shape, tile } from "./shapes.js";

const [ROW, NAME, CELL, TOTAL] = [36, 120, 62, 70];

/** @param {{ problems: number, rows: { name: string, cells: string[], solved: number, time: number }[] }} setting */
export function draw({ problems, rows }) {
  const width = NAME + problems * CELL + 2 * TOTAL;
  const cellAt = (/** @type {number} */ problem) => NAME + (problem + 0.5) * CELL;
  const totalsAt = [width - 1.5 * TOTAL, width - 0.5 * TOTAL];
  const headings = [
    ...Array.from({ length: problems }, (_, at) =>
      label(cellAt(at), ROW / 2, String.fromCharCode(65 + at), "faded"),
    ),
    ...[message("solved"), message("time")].map((it, at) =>
      label(totalsAt[at], ROW / 2, it, "faded"),
    ),
  ];
  const lines = rows.map(({ name, cells, solved, time }) => {
    const back = tile([1, 1, width - 2, ROW - 4]);
    const marks = cells.map((it, at) =>
      label(cellAt(at), ROW / 2, it, parseInt(it) > 0 ? "small" : "small faded"),
    );
    const totals = shape(
      "g",
      {},
      ...[solved, time].map((it, at) => label(totalsAt[at], ROW / 2, it, "strong")),
    );
    return {
      back,
      totals,
      group: shape("g", {}, back.group, label(NAME / 2, ROW / 2, name), ...marks, totals),
    };
  });
  const picture = canvas(
    width,
    (rows.length + 1) * ROW,
    ...headings,
    ...lines.map(line => line.group),
  );

  /** @param {{ added: number, placed: number, order: number[], row?: number }} state */
  const show = ({ added, placed, order, row: current }) =>
    order.forEach((row, place) => {
      const { back, totals, group } = lines[row];
      back.set(row === current ? "now" : place < placed ? "right" : "");
      totals.classList.toggle("absent", row >= added);
      glide(group, [0, (place + 1) * ROW]);
    });
  return { picture, show };
}
