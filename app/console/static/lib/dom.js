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

/**
 * Makes `parent` hold what `model` holds, but leaves alone what is the same, and so its focus and selection.
 * An element with the same attributes is taken for the same one: rows tell themselves apart by `data-id`.
 * @param {Node} parent
 * @param {Node} model
 */
export function renew(parent, model) {
  const old = [...parent.childNodes];
  const wanted = [...model.childNodes].map((fresh) => {
    const shell = fresh.cloneNode();
    const at = old.findIndex((each) => each.cloneNode().isEqualNode(shell));
    const [kept] = at < 0 ? [] : old.splice(at, 1);
    if (kept && !kept.isEqualNode(fresh)) renew(kept, fresh);
    return kept ?? fresh;
  });
  for (const each of old) each.remove();
  for (const [at, node] of wanted.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  }
}

let lastId = 0;
export const newId = () => `id-${++lastId}`;
