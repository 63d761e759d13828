/** @import { AnyRoute } from "../../types/client.js" */
/** @import { Schema, Schemas } from "./schemas.js" */
import { Client } from "../lib/client.js";
import { fill, h } from "../lib/dom.js";
import { badge } from "../lib/widgets.js";
import { field, form } from "../run/forms.js";
import { say } from "./messages.js";
import { described, unfolding } from "./schemas.js";

/** @typedef {{description?: string, content?: Record<string, {schema?: Schema}>}} Payload */
/**
 * @typedef {object} Operation
 * @property {string} method
 * @property {AnyRoute} route
 * @property {string} summary
 * @property {string} [description]
 * @property {string[]} [tags]
 * @property {{name: string, in: string, required?: boolean, schema: Schema}[]} [parameters]
 * @property {Payload} [requestBody]
 * @property {Record<string, Payload>} responses
 */

/** @type {Record<string, "info" | "positive" | "danger">} */
const TONES = { get: "info", post: "positive", delete: "danger" };

/**
 * @param {Operation} operation
 * @param {Schemas} schemas
 */
export function operationItem(operation, schemas) {
  const { method, route, parameters = [], requestBody, responses } = operation;
  const summary = [
    badge(method.toUpperCase(), TONES[method] ?? "warning"),
    h("code", route),
    h("span.hint", operation.summary),
  ];
  const details = () => [
    described(operation.description),
    parameters.length > 0 && [
      h("h3", say("parameters")),
      h(
        "ul.fields",
        parameters.map((each) => schemas.field(`${each.name} (${each.in})`, each.schema, each.required)),
      ),
    ],
    Object.entries(requestBody?.content ?? {}).map(([type, { schema }]) => [
      h("h3", say("body"), h("span.count", type)),
      schema && schemas.fields(schema),
    ]),
    h("h3", say("responses")),
    h(
      "ul.fields",
      Object.entries(responses).map(([status, { description, content = {} }]) => {
        const schema = Object.values(content).find((each) => each.schema)?.schema;
        return schemas.field(status, {
          type: Object.keys(content).join(" | ") || "–",
          ...schema,
          description,
        });
      }),
    ),
    unfolding(h("b", say("try")), () => trial(operation, schemas)),
  ];
  return h("li.operation", unfolding(summary, details));
}

/**
 * @param {Operation} operation
 * @param {Schemas} schemas
 */
function trial({ method, route, parameters = [], requestBody }, schemas) {
  const client = new Client();
  const inAddress = parameters.filter((each) => each.in === "path" || each.in === "query");
  const json = requestBody?.content?.["application/json"]?.schema;
  const result = h("div", { role: "status" });

  /** @param {FormData} data */
  async function send(data) {
    /** @param {string} place */
    const values = (place) =>
      Object.fromEntries(
        inAddress.filter((each) => each.in === place).map(({ name }) => [name, data.get(name)]),
      );
    const upload = new FormData();
    upload.set("file", data.get("file") ?? "");
    const response = await fetch(
      client.server + client.address(route, { path: values("path"), query: values("query") }),
      {
        method: method.toUpperCase(),
        headers: json ? { "Content-Type": "application/json" } : {},
        body: json ? data.get("body") : requestBody && upload,
      },
    );
    const content = await response.blob();
    const isText = /^text|json|^$/.test(content.type);
    const text = isText ? await content.text() : say("file", { type: content.type, size: content.size });
    const shown = content.type.includes("json") && text ? JSON.stringify(JSON.parse(text), null, 2) : text;
    fill(
      result,
      badge(String(response.status), response.ok ? "positive" : "danger"),
      shown && h("pre", { tabindex: 0 }, shown),
    );
  }

  const fields = [
    h("p.muted", say("try.about")),
    inAddress.length > 0 &&
      h(
        "div.columns",
        inAddress.map(({ name, required }) => field({ name, label: name, type: "input", required })),
      ),
    json
      ? field(
          { name: "body", label: say("body"), type: "textarea" },
          JSON.stringify(schemas.example(json), null, 2),
        )
      : requestBody && h("input", { type: "file", name: "file", required: true, "aria-label": say("body") }),
  ];
  return [form(fields, send, { label: say("send") }), result];
}
