// Drawing an input on its picture, for the problems whose input is a grid.

import { box, element, labelled } from "./dom.js";
import { message } from "./words.js";

/** As many rows and columns as a picture holds. */
const MOST = 21;

/**
 * @typedef {boolean[][]} Cells
 * @type {Record<string, { cellsOf(setting: any): Cells, write(cells: Cells): string, advice: string }>}
 */
const GRIDS = {
  "maze-path": {
    cellsOf: setting => setting.walls,
    write: cells => cells.map(row => `${row.map(Number).join(" ")}\n`).join(""),
    advice: message("Click or drag on the picture to add and remove walls."),
  },
  minesweeper: {
    cellsOf: setting => setting.mines,
    write: cells => {
      const rows = cells.map(row => `${row.map(isMine => (isMine ? "*" : "?")).join("")}\n`);
      return `${cells.length} ${cells[0].length}\n${rows.join("")}`;
    },
    advice: message("Click or drag on the picture to add and remove mines."),
  },
};

/**
 * Lets the pointer draw on the pictures that `area` holds. The result is told of each picture that
 * is put there, and `changed` is given each new input.
 * @param {HTMLElement} area
 * @param {(input: string) => void} changed
 */
export function drawing(area, changed) {
  /** @type {(typeof GRIDS)[string] | undefined} */
  let grid;
  /** @type {Cells} */
  let cells = [];
  /** @type {boolean | undefined} What the stroke that is under way puts in a cell. */
  let ink;

  /** @param {PointerEvent} event */
  const paint = event => {
    const cell = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-row]");
    if (!grid || !(cell instanceof SVGElement)) return;
    const [row, column] = [cells[Number(cell.dataset.row)], Number(cell.dataset.column)];
    if (event.type === "pointerdown") {
      ink = !row[column];
      area.setPointerCapture(event.pointerId);
    }
    if (ink === undefined || row[column] === ink) return;
    row[column] = ink;
    changed(grid.write(cells));
  };
  area.onpointerdown = area.onpointermove = paint;
  area.onpointerup = area.onpointercancel = () => (ink = undefined);

  const sizes = [0, 1].map(() =>
    element("input", { type: "number", min: "1", max: `${MOST}`, required: true }),
  );
  const advice = element("span", { className: "faint" });
  const tools = box(
    "tools",
    advice,
    labelled(message("Rows"), sizes[0]),
    labelled(message("Columns"), sizes[1]),
  );
  tools.oninput = () => {
    if (!grid || !sizes.every(size => size.validity.valid)) return;
    const [rows, columns] = sizes.map(size => [...Array(+size.value).keys()]);
    changed(grid.write(rows.map(row => columns.map(column => cells[row]?.[column] ?? false))));
  };
  tools.hidden = true;

  /**
   * @param {string} problem
   * @param {unknown} [setting] Absent if there is no picture.
   */
  const follow = (problem, setting) => {
    grid = setting ? GRIDS[problem] : undefined;
    tools.hidden = !grid;
    area.classList.toggle("drawable", Boolean(grid));
    if (!grid) return;
    cells = grid.cellsOf(setting).map(row => [...row]);
    advice.textContent = grid.advice;
    [sizes[0].value, sizes[1].value] = [`${cells.length}`, `${cells[0].length}`];
  };
  return { tools, follow };
}
