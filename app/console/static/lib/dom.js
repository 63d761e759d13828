// Building elements. Text only ever becomes text nodes: nothing in the console parses HTML.

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {{readonly [index: number]: Child, length: number}} Children Arrays may be nested. */
/**
 * Attributes by name. `onclick` and the like are listeners, and `style` holds CSS properties.
 * @typedef {{style?: Record<string, string | number>} & {[name: string]: unknown}} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector A tag, then its classes: `p.muted.small`.
 * @param {Props | Child} [first]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  if (classes.length) element.classList.add(...classes);
  if (first?.constructor !== Object) return fill(element, /** @type {Child} */ (first), ...children);
  fill(element, ...children);
  for (const [name, value] of Object.entries(first)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value" || name === "checked") Object.assign(element, { [name]: value });
    // The Content-Security-Policy refuses a style attribute, but not this.
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/**
 * Replaces what an element holds.
 * @template {ParentNode} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const leaves = /** @type {unknown[]} */ (children).flat(Infinity).filter((child) => child || child === 0);
  parent.replaceChildren(...leaves.map((child) => (child instanceof Node ? child : String(child))));
  return parent;
}

let lastId = 0;
export const newId = () => `id-${++lastId}`;
