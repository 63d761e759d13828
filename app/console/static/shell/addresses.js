// Every screen has an address, `#/project/page/…?query`, that can be reloaded or shared.

/**
 * @typedef {object} Visit
 * @property {string} project
 * @property {string} page
 * @property {string} id The thread or the requirement, on their pages.
 * @property {string} tab
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the user moves on.
 */

/** @param {string[]} parts */
export const address = (...parts) => `#/${parts.filter(Boolean).map(encodeURIComponent).join("/")}`;

/** @param {string[]} parts */
export const go = (...parts) => location.assign(address(...parts));

/** Draws the present page again. */
export const reload = () => dispatchEvent(new Event("reqlens-reload"));

/** @returns {Omit<Visit, "signal">} */
export function here() {
  const [path = "", search] = location.hash.slice("#/".length).split("?");
  const [project = "", page = "", id = "", tab = ""] = path.split("/").map((part) => {
    try {
      return decodeURIComponent(part);
    } catch {
      return part;
    }
  });
  return { project, page, id, tab, query: new URLSearchParams(search) };
}

/**
 * Keeps a page's filters in its address, without a new entry in the history.
 * @param {Record<string, string>} filters
 */
export function keepInAddress(filters) {
  const search = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  history.replaceState(null, "", `${location.hash.split("?")[0]}${search.size ? `?${search}` : ""}`);
}
