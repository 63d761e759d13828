/** @import { Schemas } from "../../../types/client.js" */
import { h } from "../../lib/dom.js";
import { grid } from "../../lib/widgets.js";
import { word } from "../vocabulary.js";
import { say } from "./messages.js";

const LEVELS = /** @type {const} */ (["off", "minor", "major", "blocker"]);

/** @param {(typeof LEVELS)[number]} level */
const named = (level) => (level === "off" ? say("off") : word(level));

/** @param {Schemas["WordingRule"][]} rules */
export function ruleRows(rules) {
  const rows = rules.map((rule) => {
    const options = LEVELS.map((level) =>
      h(
        "option",
        { value: level },
        level === rule.default_severity ? say("usual", { level: named(level) }) : named(level),
      ),
    );
    return { rule, choice: h("select.input", { "aria-label": rule.title, value: rule.severity }, options) };
  });
  const table = grid(
    say("rules"),
    [say("rule"), say("fault"), say("example"), say("severity")],
    rows.map(({ rule, choice }) =>
      h("tr", h("td", h("code", rule.id)), h("td", rule.title), h("td", rule.example), h("td", choice)),
    ),
  );
  /** Only what differs from the default, so that the others follow a later release. */
  const read = () =>
    Object.fromEntries(
      rows.flatMap(({ rule, choice }) =>
        LEVELS.filter((level) => level === choice.value && level !== rule.default_severity).map((level) => [
          rule.id,
          level,
        ]),
      ),
    );
  return { table, read };
}
