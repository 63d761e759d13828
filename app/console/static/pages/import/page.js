/** @import { Visit } from "../../shell/addresses.js" */
/** @import { ImportResult } from "./preview.js" */
import { fill, h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { pageLanguage } from "../../lib/language.js";
import { button, notice } from "../../lib/widgets.js";
import { address } from "../../shell/addresses.js";
import { action } from "../../shell/feedback.js";
import { region } from "../../shell/loading.js";
import { empty, linkButton, page } from "../../shell/parts.js";
import { api } from "../../shell/session.js";
import { askForReview } from "../backlog/batches.js";
import { say } from "./messages.js";
import { columnPicker, contents, counts } from "./preview.js";

/** @param {Visit} visit */
export function importPage({ project, signal }) {
  const work = h("div.region");
  const [name, hint] = [h("b", say("drop")), h("span.hint", say("formats"))];
  const input = h("input.unseen", { type: "file", onchange: () => take(input.files?.[0]) });
  const zone = h("label.dropzone", input, icon("upload"), name, hint);

  /** @param {File} [file] */
  function take(file) {
    if (!file) return;
    [name.textContent, hint.textContent] = [file.name, say("another")];
    zone.classList.add("taken");
    fill(
      work,
      importing(project, file, (result) => fill(work, done(project, result)).querySelector("a")?.focus()),
    );
    // So that the same file can be chosen again once it has been corrected.
    input.value = "";
  }

  // The whole window takes the drop: a near miss would make the browser open the file instead.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    const onDrag = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") take(event.dataTransfer?.files[0]);
    };
    addEventListener(type, onDrag, { signal });
  }
  return page({ title: say("title"), about: say("about"), wide: true }, zone, work);
}

/**
 * @param {string} project
 * @param {File} file
 * @param {(result: ImportResult) => void} onDone
 */
function importing(project, file, onDone) {
  const picker = h("form", { onchange: () => preview.refresh() });
  /**
   * @param {boolean} dry_run
   * @param {AbortSignal} [signal]
   */
  function send(dry_run, signal) {
    const body = new FormData();
    body.set("file", file);
    const query = { ...Object.fromEntries(new FormData(picker)), dry_run, language: pageLanguage() };
    return api.call("post", "/v1/projects/{project}/imports", { path: { project }, query, body, signal });
  }
  const preview = region(async (signal) => {
    const result = await send(true, signal);
    if (!picker.firstChild && result.tables.length) fill(picker, columnPicker(result.tables));
    const count = result.created + result.updated;
    const confirm = action(say("import", { count }), () => send(false).then(onDone), { variant: "primary" });
    return [
      count
        ? h("div.card.invitation", h("p", { role: "status" }, counts(result)), confirm)
        : notice("warning", `${counts(result)}\n${say("nothing")}`.trim()),
      contents(result),
    ];
  });
  return [picker, preview];
}

/**
 * @param {string} project
 * @param {ImportResult} result
 */
function done(project, result) {
  const keys = result.items.filter(({ status }) => status === "proposed").map(({ key }) => key);
  return empty("check", say("done"), counts(result), [
    keys.length > 0 && button(say("review"), () => askForReview(project, keys), { variant: "primary" }),
    linkButton(address(project, "backlog"), say("backlog")),
  ]);
}
