// Choosing requirements in the list, and what can be done with the chosen.

/** @import { Requirement } from "../vocabulary.js" */
import { fill, h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { askForOutcome, askForReview, OUTCOMES } from "./batches.js";
import { say } from "./messages.js";

/**
 * A choice outlives a search, so that a batch can be gathered from several.
 * @param {string} project
 */
export function selection(project) {
  /** @type {Map<string, Requirement>} */
  const chosen = new Map();
  /** @type {Map<HTMLInputElement, Requirement>} */
  const boxes = new Map();
  const bar = h("div.selection-bar", { hidden: true });
  const all = h("input", {
    type: "checkbox",
    "aria-label": say("selectAll"),
    onchange: () => set(shown(), all.checked),
  });
  const shown = () => [...boxes].filter(([box]) => box.isConnected).map(([, item]) => item);

  /**
   * @param {Requirement[]} items
   * @param {boolean} isChosen
   */
  function set(items, isChosen) {
    for (const item of items) isChosen ? chosen.set(item.key, item) : chosen.delete(item.key);
    for (const [box, { key }] of boxes) box.checked = chosen.has(key);
    all.checked = chosen.size > 0 && shown().every(({ key }) => chosen.has(key));
    bar.hidden = !chosen.size;
    fill(
      bar,
      h("b", { role: "status" }, say("selected", { count: chosen.size })),
      button(say("review"), () => askForReview(project, [...chosen.keys()]), { variant: "primary" }),
      OUTCOMES.map((outcome) =>
        button(say(`outcome.${outcome}`), () => askForOutcome(project, [...chosen.values()], outcome)),
      ),
      button("", () => set([...chosen.values()], false), {
        variant: "ghost",
        icon: "close",
        label: say("clear"),
      }),
    );
  }

  return {
    bar,
    /** The box that heads a new list. */
    boxForAll() {
      for (const box of boxes.keys()) if (box.isConnected) boxes.delete(box);
      all.checked = false;
      return h("label.tick", { "data-label": say("selectAll") }, all);
    },
    /** @param {Requirement} item */
    boxFor(item) {
      const box = h("input", {
        type: "checkbox",
        checked: chosen.has(item.key),
        "aria-label": say("select", { key: item.key }),
      });
      box.addEventListener("change", () => set([item], box.checked));
      boxes.set(box, item);
      return h("label.tick", box);
    },
  };
}
