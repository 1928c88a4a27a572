import { arrow, grid, shape } from "./shapes.js";

/** @param {{ order: number, walk: import("./shapes.js").Point[] }} setting */
export function draw({ order, walk }) {
  const { picture, at, centre } = grid(order, order);
  const step = shape("path", { class: "arrow" });
  picture.append(step);
  /** @param {{ written: number, isDone?: boolean }} state */
  const show = ({ written, isDone }) => {
    walk.forEach((point, before) => {
      if (before >= written) at(point).set("");
      else at(point).set(isDone ? "right" : before + 1 === written ? "now" : "done", before + 1);
    });
    step.setAttribute(
      "d",
      written < 2 || isDone ? "" : arrow(centre(walk[written - 2]), centre(walk[written - 1]), 12),
    );
  };
  return { picture, show };
}
