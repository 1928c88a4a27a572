import { grid } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */

/** @param {{ mines: boolean[][], counts: [Point, number][] }} setting */
export function draw({ mines, counts }) {
  const { cells, picture, at } = grid(mines.length, mines[0].length);
  /** @param {{ counted: number, seen: Point[], cell?: Point }} state */
  const show = ({ counted, seen, cell: centre }) => {
    const known = new Map(counts.slice(0, counted).map(([point, count]) => [at(point), count]));
    for (const cell of cells) {
      const away = centre
        ? Math.max(Math.abs(cell.row - centre.row), Math.abs(cell.column - centre.column))
        : Infinity;
      if (mines[cell.row][cell.column])
        cell.set(seen.map(at).includes(cell) ? "hit" : "solid", "✱");
      else
        cell.set(
          ["now", "near"][away] ?? (known.has(cell) ? "done" : "dim"),
          known.get(cell) ?? "?",
        );
    }
  };
  return { picture, show };
}
