import { grid } from "./shapes.js";

/** @param {{ walls: boolean[][], distances: (number | null)[][], path: import("./shapes.js").Point[] }} setting */
export function draw({ walls, distances, path }) {
  const { cells, picture, at } = grid(walls.length, walls[0].length);
  /** @param {{ reach: number, traced: number }} state */
  const show = ({ reach, traced }) => {
    const onPath = new Set(path.slice(path.length - traced).map(at));
    for (const cell of cells) {
      const distance = distances[cell.row][cell.column] ?? Infinity;
      if (walls[cell.row][cell.column]) cell.set("solid");
      else if (distance > reach) cell.set("dim", cell === cells.at(-1) ? "◎" : "");
      else
        cell.set(
          onPath.has(cell) ? "right" : distance === reach && traced === 0 ? "now" : "done",
          distance,
        );
    }
  };
  return { picture, show };
}
