// The API reference, drawn from /openapi.json.

/** @import { Operation } from "./operations.js" */
import { fill, h } from "../lib/dom.js";
import { region } from "../shell/loading.js";
import { linkButton, page, section } from "../shell/parts.js";
import { applyPreferences } from "../shell/preferences.js";
import { api } from "../shell/session.js";
import { say } from "./messages.js";
import { operationItem } from "./operations.js";
import { Schemas } from "./schemas.js";

async function routes() {
  const { paths, components } = await (await api.send("/openapi.json")).json();
  const schemas = new Schemas(components.schemas);
  /** @type {Operation[]} */
  const operations = Object.entries(paths).flatMap(([route, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method, route })),
  );
  const list = h("div.region");
  const filter = h("input.input", {
    type: "search",
    placeholder: say("filter"),
    "aria-label": say("filter"),
    oninput: draw,
  });
  function draw() {
    const wanted = filter.value.trim().toLowerCase();
    const shown = operations.filter((each) =>
      `${each.method} ${each.route} ${each.summary} ${each.description}`.toLowerCase().includes(wanted),
    );
    const groups = [...Map.groupBy(shown, ({ tags }) => tags?.[0] ?? "")].map(([tag, group]) =>
      section(
        tag,
        null,
        h(
          "ul",
          group.map((operation) => operationItem(operation, schemas)),
        ),
      ),
    );
    fill(list, groups.length ? groups : h("p.muted", say("noMatch")));
  }
  draw();
  return [filter, list];
}

applyPreferences();
const files = [
  linkButton("openapi.json", "openapi.json"),
  linkButton("console/ui-protocol.schema.json", say("schema")),
  linkButton("console/ui-protocol.d.ts", say("types")),
];
const head = {
  title: say("title"),
  about: say("about"),
  above: h("p.eyebrow", h("a", { href: "." }, say("console"))),
};
fill(document.body, h("main", page(head, h("div.buttons", files), region(routes))));
