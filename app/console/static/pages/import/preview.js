// What an import would take, and from which columns.

/** @import { Schemas } from "../../../types/client.js" */
import { h } from "../../lib/dom.js";
import { field } from "../../run/forms.js";
import { components, section } from "../../shell/parts.js";
import { word } from "../vocabulary.js";
import { say } from "./messages.js";

/** @typedef {Schemas["ImportResult"]} ImportResult */

const ROLES = /** @type {const} */ ([
  "text",
  "title",
  "description",
  "key",
  "status",
  "priority",
  "points",
  "context",
]);

const COUNTED = /** @type {const} */ (["created", "updated", "unchanged", "skipped"]);

/**
 * A form whose changes are the import's query parameters. It keeps the headers of the first reading.
 * @param {ImportResult["tables"]} tables
 */
export function columnPicker(tables) {
  const headers = [
    ...new Set(tables.flatMap((table) => [...Object.values(table.columns).flat(), ...table.attributes])),
  ];
  const sheets = [...new Set(tables.flatMap(({ sheet }) => sheet || []))];
  /** @param {string[]} names */
  const options = (names) => names.map((name) => ({ value: name, label: name }));
  /** @param {(typeof ROLES)[number]} role */
  const takenAs = (role) => [...new Set(tables.flatMap((table) => table.columns[role] ?? []))];
  const wording = [...takenAs("title"), ...takenAs("description")];
  const fields = ROLES.map((role) => {
    const guess = takenAs(role);
    const others = options(headers.filter((header) => guess.length > 1 || header !== guess[0]));
    const none = guess.length ? [{ value: "-", label: say("noColumn") }] : [];
    const otherwise =
      role === "text" && wording.length ? say("from", { columns: wording.join(" + ") }) : say("noColumn");
    const guessed = { value: "", label: guess.join(" + ") || otherwise };
    return field({
      name: `${role}_column`,
      label: word(role),
      type: "select",
      options: [guessed, ...others, ...none],
    });
  });
  if (sheets.length > 1) {
    fields.unshift(
      field({
        name: "sheet",
        label: say("sheet"),
        type: "select",
        options: [{ value: "", label: say("allSheets") }, ...options(sheets)],
      }),
    );
  }
  return section(say("columns"), say("columns.about"), h("div.columns", fields));
}

/** @param {ImportResult} result */
export function counts(result) {
  const all = { ...result, skipped: result.skipped.length };
  const told = COUNTED.filter((name) => all[name]).map((name) => say(`count.${name}`, { count: all[name] }));
  return told.join(" · ");
}

/** @param {ImportResult} result */
export function contents({ items, skipped, warnings }) {
  const remarkColumns = [
    { key: "location", label: say("location") },
    { key: "reason", label: word("reason") },
  ];
  const rows = items.map(({ key, title, text, status, priority, points }) => ({
    key,
    text: title && !text.startsWith(title) ? `${title}\n${text}` : text,
    status: word(status),
    priority: priority ?? "",
    points: String(points ?? ""),
  }));
  const columns = /** @type {const} */ (["key", "text", "status", "priority", "points"]).map((key) => ({
    key,
    label: word(key),
  }));
  const tables = [
    { id: "skipped", title: say("skipped"), columns: remarkColumns, rows: skipped },
    { id: "warnings", title: say("warnings"), columns: remarkColumns, rows: warnings },
    { id: "items", title: say("preview"), columns, rows },
  ];
  return components(
    tables.filter((table) => table.rows.length).map((table) => ({ type: "table", ...table })),
  );
}
