// JSON Schemas as lists of fields that unfold.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { say } from "./messages.js";

/**
 * As much of JSON Schema as FastAPI writes.
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string} [type]
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {unknown} [const]
 * @property {unknown[]} [enum]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Schema} [items]
 * @property {Schema | boolean} [additionalProperties]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 */

/** @param {Schema} schema */
const nameOf = ({ $ref }) => $ref?.split("/").at(-1) ?? "";

/** @param {string} [text] Backticks mark code. */
export const described = (text) =>
  text &&
  h(
    "p.muted",
    text.split("`").map((piece, at) => (at % 2 ? h("code", piece) : piece)),
  );

/**
 * @param {Schema} schema
 * @returns {string}
 */
function typeOf(schema) {
  const { anyOf, oneOf, items, additionalProperties: values } = schema;
  const literals = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  if (literals) return literals.map((value) => JSON.stringify(value)).join(" | ");
  if (items) return `[${typeOf(items)}]`;
  if (typeof values === "object") return `{string: ${typeOf(values)}}`;
  return (anyOf ?? oneOf)?.map(typeOf).join(" | ") ?? (nameOf(schema) || schema.type || "any");
}

export class Schemas {
  /** @param {Record<string, Schema>} named */
  constructor(named) {
    this.named = named;
  }

  /**
   * The objects that a value may be, or hold.
   * @param {Schema} schema
   * @returns {[string, Schema][]}
   */
  #objects(schema) {
    const target = this.named[nameOf(schema)] ?? schema;
    if (target.properties) return [[nameOf(schema), target]];
    return (target.anyOf ?? target.oneOf ?? (target.items ? [target.items] : [])).flatMap((each) =>
      this.#objects(each),
    );
  }

  /**
   * @param {Schema} schema
   * @returns {Child}
   */
  fields(schema) {
    return this.#objects(schema).map(([name, { properties = {}, required, description }], _, all) => [
      all.length > 1 && h("p", h("b", name)),
      described(description),
      h(
        "ul.fields",
        Object.entries(properties).map(([name, each]) => this.field(name, each, required?.includes(name))),
      ),
    ]);
  }

  /**
   * What it holds is drawn only when it is opened, since a schema may hold itself.
   * @param {string} name
   * @param {Schema} schema
   * @param {boolean} [isRequired]
   */
  field(name, schema, isRequired) {
    const line = [
      h("code.field-name", name),
      h("code.muted", typeOf(schema)),
      isRequired && h("span.required", say("required")),
    ];
    const byDefault =
      (schema.default ?? "") !== "" &&
      !("const" in schema) &&
      h("p.muted", say("default", { value: JSON.stringify(schema.default) }));
    const head = this.#objects(schema).length
      ? unfolding(line, () => this.fields(schema))
      : h("p.line", line);
    return h("li", head, described(schema.description), byDefault);
  }

  /**
   * A body to start from: its required fields, or else its first.
   * @param {Schema} schema
   * @returns {unknown}
   */
  example(schema) {
    const target = this.named[nameOf(schema)] ?? schema;
    const [alternative] = target.anyOf ?? target.oneOf ?? [];
    if (alternative) return this.example(alternative);
    if (target.items) return [this.example(target.items)];
    if (!target.properties)
      return (
        target.const ?? target.enum?.[0] ?? { string: "", boolean: true, object: {} }[target.type ?? ""] ?? 1
      );
    const wanted = Object.entries(target.properties).filter(
      ([name], at) => target.required?.includes(name) ?? at === 0,
    );
    return Object.fromEntries(wanted.map(([name, each]) => [name, this.example(each)]));
  }
}

/**
 * @param {Child} summary
 * @param {() => Child} content
 */
export function unfolding(summary, content) {
  const element = h("details", h("summary.line", summary));
  element.addEventListener("toggle", () => element.append(h("div.unfolded", content())), { once: true });
  return element;
}
