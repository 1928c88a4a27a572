// What was typed outlasts a reload. It goes with the tab, so a shared computer keeps nothing.

/**
 * @param {string} key
 * @returns {any} Null if nothing is kept.
 */
export function kept(key) {
  return JSON.parse(sessionStorage.getItem(key) ?? "null");
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It is too large. An older value must not come back in its place.
    sessionStorage.removeItem(key);
  }
}

/**
 * Gives `control` the value that it had, and keeps each new one.
 * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 * @param {string} key
 * @param {Control} control
 * @returns {Control}
 */
export function remembered(key, control) {
  const property = control.type === "checkbox" ? "checked" : "value";
  if (kept(key) !== null) Reflect.set(control, property, kept(key));
  control.addEventListener("input", () => keep(key, Reflect.get(control, property)));
  return control;
}

/**
 * Changes `control` as typing would.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} control
 * @param {string} value
 */
export function enter(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}
