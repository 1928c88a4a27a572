// The parts that the pictures are made of. Their colours are classes, in pictures.css.

/** @typedef {{ row: number, column: number }} Point */

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(name, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, `${value}`));
  made.append(...children);
  return made;
}

/**
 * It grows to fill its place, up to one and a half times its own size.
 * @param {number} width
 * @param {number} height
 * @param {...SVGElement} parts
 */
export function canvas(width, height, ...parts) {
  const picture = shape("svg", { viewBox: `0 0 ${width} ${height}`, role: "img" }, ...parts);
  picture.style.maxWidth = `${1.5 * width}px`;
  return picture;
}

/**
 * Text, centred on a point.
 * @param {number} x
 * @param {number} y
 * @param {string | number} text
 * @param {string} [style]
 */
export function label(x, y, text, style = "") {
  return shape("text", { x, y, class: style }, `${text}`);
}

/**
 * A rectangle with a text in it.
 * @param {number[]} place Its left, its top, its width and its height.
 * @param {string | number} [text]
 */
export function tile([x, y, width, height], text = "") {
  const words = label(x + width / 2, y + height / 2, text);
  const group = shape("g", { class: "tile" }, shape("rect", { x, y, width, height, rx: 4 }), words);
  /**
   * @param {string} style
   * @param {string | number} [now] Its text.
   */
  const set = (style, now = text) => {
    group.setAttribute("class", `tile ${style}`);
    words.textContent = `${now}`;
  };
  return { group, set };
}

const CELL = 44;

/**
 * @param {number} height
 * @param {number} width
 */
export function grid(height, width) {
  const cells = Array.from({ length: height * width }, (_, at) => {
    const [row, column] = [Math.floor(at / width), at % width];
    const cell = tile([column * CELL + 2, row * CELL + 2, CELL - 2, CELL - 2]);
    Object.assign(cell.group.dataset, { row, column });
    return { row, column, ...cell };
  });
  return {
    cells,
    picture: canvas(width * CELL + 2, height * CELL + 2, ...cells.map(cell => cell.group)),
    at: (/** @type {Point} */ { row, column }) => cells[row * width + column],
    centre: (/** @type {Point} */ { row, column }) => [
      (column + 0.5) * CELL + 1,
      (row + 0.5) * CELL + 1,
    ],
  };
}

/**
 * The path of an arrow, which keeps a `gap` from both points.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} [gap]
 */
export function arrow(from, to, gap = 0) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const tip = polar(to, -gap, angle);
  return `M${polar(from, gap, angle)} L${tip} ${arrowhead(tip, angle)}`;
}

/**
 * @param {number[]} tip
 * @param {number} angle
 */
export function arrowhead(tip, angle) {
  return `M${polar(tip, -9, angle - 0.5)} L${tip} L${polar(tip, -9, angle + 0.5)}`;
}

/**
 * The point at a `distance` from another. An angle goes clockwise from the right.
 * @param {number[]} origin
 * @param {number} distance
 * @param {number} angle
 */
export function polar([x, y], distance, angle) {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/**
 * Moves `part` smoothly.
 * @param {SVGElement} part
 * @param {number[]} place
 */
export function glide(part, [x, y]) {
  part.classList.add("moving");
  part.style.transform = `translate(${x}px, ${y}px)`;
}
