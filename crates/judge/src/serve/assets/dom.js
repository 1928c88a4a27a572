// Making elements. A string is always text: only `markup` takes HTML.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
export function element(name, properties = {}, ...children) {
  const made = document.createElement(name);
  Object.assign(made, properties).append(...present(children));
  return made;
}

/**
 * Replaces what `parent` holds.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap(child => child || []);
}

/**
 * @param {string} className
 * @param {...Child} children
 */
export function box(className, ...children) {
  return element("div", { className }, ...children);
}

/**
 * @param {string} text
 * @param {string} [className]
 */
export function paragraph(text, className = "") {
  return element("p", { className }, text);
}

/**
 * HTML from the judge's own templates, which escape every value.
 * @param {string} html
 * @param {string} [className]
 */
export function markup(html, className = "") {
  return element("div", { className, innerHTML: html });
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(text, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, text);
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export function labelled(text, control) {
  const words = element("span", {}, text);
  control.ariaLabel = text;
  return control.matches("[type=checkbox]")
    ? element("label", { className: "choice" }, control, words)
    : element("label", { className: "field" }, words, control);
}

/** @param {string[][]} choices Each is a value and its text. */
export function menu(choices) {
  return element("select", {}, ...choices.map(([value, text]) => new Option(text, value)));
}

/**
 * @param {number} rows
 * @param {string} [placeholder]
 */
export function textBox(rows, placeholder = "") {
  return element("textarea", { rows, placeholder, spellcheck: false, autocapitalize: "off" });
}

/**
 * @param {string} heading
 * @param {...Child} children
 */
export function folded(heading, ...children) {
  return element("details", {}, element("summary", {}, heading), ...children);
}

/**
 * Takes the keyboard and the eye to `target`.
 * @param {HTMLElement} target
 */
export function goTo(target) {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
}

/**
 * `work`, put off until the calls pause. It is given a test of whether no later call has come.
 * @param {number} milliseconds
 * @param {(isLatest: () => boolean) => unknown} work
 */
export function debounced(milliseconds, work) {
  let latest = 0;
  return () => {
    const own = ++latest;
    setTimeout(() => own === latest && work(() => own === latest), milliseconds);
  };
}
