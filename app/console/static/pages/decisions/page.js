/** @import { Input, Schemas } from "../../../types/client.js" */
/** @import { Visit } from "../../shell/addresses.js" */
import { h } from "../../lib/dom.js";
import { pageLanguage } from "../../lib/language.js";
import { badge, button } from "../../lib/widgets.js";
import { address, reload } from "../../shell/addresses.js";
import { ask } from "../../shell/feedback.js";
import { paged } from "../../shell/loading.js";
import { ago, empty, linkButton, page, tabs } from "../../shell/parts.js";
import { api, mayEdit } from "../../shell/session.js";
import { keyLink, reasonField } from "../vocabulary.js";
import { say } from "./messages.js";

/** @typedef {Schemas["ShownDecision"]} Decision */

const STATES = /** @type {const} */ (["active", "lapsed", "restored", "replaced"]);

/** @param {Visit} visit */
export async function decisionsPage({ project, id, signal }) {
  const state = STATES.find((each) => each === id) ?? "active";
  return page(
    { title: say("title"), about: say("about") },
    tabs(STATES.map((each) => [address(project, "decisions", each), say(`state.${each}`), each === state])),
    (await decisionList(project, { state }, signal)) || noDecisions(),
  );
}

export const noDecisions = () => empty("decisions", say("empty"), say("empty.advice"));

/**
 * Nothing if there are no such decisions.
 * @param {string} project
 * @param {NonNullable<Input<"get", "/v1/projects/{project}/decisions">["query"]>} filters
 * @param {AbortSignal} signal
 */
export async function decisionList(project, filters, signal) {
  const query = { ...filters, language: pageLanguage() };
  const { rows, more } = await paged(
    (cursor) =>
      api.call("get", "/v1/projects/{project}/decisions", {
        path: { project },
        query: { ...query, cursor },
        signal,
      }),
    (decision) => decisionRow(project, decision, filters),
  );
  return rows.length > 0 && [h("ul.remarks", rows), more];
}

/**
 * @param {string} project
 * @param {Decision} decision
 * @param {{key?: string | null, state?: string | null}} filters What they fix is not said again in each row.
 */
function decisionRow(project, decision, filters) {
  const { kind, what, key, other, state, ended, thread_id } = decision;
  const keys = [key, other].flatMap((each) => (each && each !== filters.key ? [keyLink(project, each)] : []));
  /** @param {{by: string, at: string, reason?: string | null}} signature */
  const signed = ({ by, at, reason }) => [h("span", by), ago(at), reason && h("span", reason)];
  return h(
    "li",
    h("div.name", badge(say(`kind.${kind}`), kind === "open_question" ? "warning" : "neutral")),
    h(
      "div.says",
      h("p", what),
      h("p.byline", keys, signed(decision)),
      (ended || (state !== "active" && !filters.state)) &&
        h("p.byline", h("b", say(`state.${state}`)), ended && signed(ended)),
    ),
    h(
      "div.row-actions",
      thread_id && linkButton(address(project, "threads", thread_id), say("report"), "ghost"),
      mayEdit() && state === "active" && actions(project, decision),
    ),
  );
}

/**
 * @param {string} project
 * @param {Decision} decision
 */
function actions(project, { id, what }) {
  const path = { project, id };
  const undo = () =>
    ask(
      { title: say("undo.title"), description: what, submitLabel: say("undo"), fields: [reasonField()] },
      (body) =>
        api.call("post", "/v1/projects/{project}/decisions/{id}/restore", { path, body }).then(reload),
    );
  return [button(say("undo"), undo, { variant: "ghost" })];
}
