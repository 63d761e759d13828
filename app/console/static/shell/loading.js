// Parts of a page that fetch what they show.

/** @import { Child } from "../lib/dom.js" */
import { explain } from "../lib/client.js";
import { fill, h } from "../lib/dom.js";
import { say as common } from "../lib/messages.js";
import { button, loading, notice } from "../lib/widgets.js";
import { action } from "./feedback.js";
import { say } from "./messages.js";

/**
 * Of several loads the last wins, and a failed one can be tried again.
 * @param {(signal: AbortSignal) => Promise<Child>} load
 */
export function region(load) {
  const element = h("div.region", loading());
  let latest = new AbortController();
  async function refresh() {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    element.ariaBusy = "true";
    const content = await load(signal).catch((error) =>
      notice("danger", explain(error), button(common("retry"), refresh)),
    );
    if (!signal.aborted) fill(element, content).ariaBusy = null;
  }
  refresh();
  return Object.assign(element, { refresh });
}

/**
 * The first page of a list, and a button that fetches the next.
 * @template Item
 * @param {(cursor?: string) => Promise<{items: Item[], next_cursor: string | null}>} fetchPage
 * @param {(item: Item) => HTMLElement} draw
 */
export async function paged(fetchPage, draw) {
  let { items, next_cursor } = await fetchPage();
  const rows = items.map(draw);
  const more = action(say("more"), async () => {
    ({ items, next_cursor } = await fetchPage(next_cursor ?? undefined));
    const added = items.map(draw);
    rows.at(-1)?.after(...added);
    rows.push(...added);
    added[0]?.querySelector("a")?.focus();
    if (!next_cursor) more.remove();
  });
  return { rows, more: next_cursor && h("div.buttons", more) };
}

/**
 * @param {() => unknown} act
 * @param {number} milliseconds
 */
export function debounced(act, milliseconds) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}
