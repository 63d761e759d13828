// The small parts that the renderer and the pages share.

/** @import { Segment } from "../ui-protocol.js" */
/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Language } from "./language.js" */
import { explain, isAbort } from "./client.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./messages.js";

/** @typedef {"neutral" | "info" | "positive" | "warning" | "danger"} Tone */

/**
 * @param {string} text
 * @param {Tone | null} [tone]
 */
export const badge = (text, tone) => h("span.badge", { "data-tone": tone ?? "neutral" }, text);

const TAGS = /** @type {const} */ ({ quoted: "mark", added: "ins", removed: "del" });

/** @param {Segment[]} segments */
export const marked = (segments) =>
  segments.map(({ text, mark }) => (mark && mark in TAGS ? h(TAGS[mark], text) : text));

/**
 * While `act` lasts, the button shows that it is busy and takes no second click.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {{variant?: string | null, icon?: IconName, label?: string}} [options]
 */
export function button(label, act, options = {}) {
  const element = h(
    "button.button",
    { type: "button", "data-variant": options.variant, "aria-label": options.label, title: options.label },
    options.icon && icon(options.icon),
    label,
  );
  element.addEventListener("click", () => whileBusy(element, act));
  return element;
}

/**
 * A decision stays one click, and the button that is joined to it asks why first.
 * @param {HTMLElement} control
 * @param {(deed: string) => void} askWhy
 * @param {Language} [language]
 */
export function withReason(control, askWhy, language) {
  const deed = control.textContent;
  const [variant, label] = [control.dataset.variant, say("withReason", { deed }, language)];
  return h(
    "span.joined",
    control,
    button("", () => askWhy(deed), { variant, icon: "reason", label }),
  );
}

/**
 * @param {HTMLElement} control Not `disabled`, which would take the keyboard's focus away.
 * @param {() => unknown} act
 */
export async function whileBusy(control, act) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await act();
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * @param {Child} label
 * @param {HTMLElement[]} items Buttons and links.
 * @param {{variant?: string, icon?: IconName}} [options]
 */
export function menu(label, items, options = {}) {
  const list = h("div.menu", { popover: "auto", onclick: () => list.hidePopover() }, items);
  const opener = button([label, icon("down")], () => {}, options);
  opener.popoverTargetElement = list;
  list.addEventListener("toggle", () => {
    const { left, top, bottom } = opener.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = list;
    const fitsBelow = bottom + height + 12 < innerHeight || top < height;
    list.style.left = `${scrollX + Math.max(8, Math.min(left, innerWidth - width - 8))}px`;
    list.style.top = `${scrollY + (fitsBelow ? bottom + 4 : top - height - 4)}px`;
    list.classList.toggle("placed", list.matches(":popover-open"));
  });
  return [opener, list];
}

/**
 * @param {Tone} tone
 * @param {Child} content
 * @param {Child} [action]
 */
export const notice = (tone, content, action) =>
  h(
    "div.notice",
    { "data-tone": tone, role: tone === "danger" ? "alert" : "status" },
    icon("alert"),
    h("p", content),
    action,
  );

/**
 * Shows in `place` why `act` failed, if it does.
 * @param {HTMLElement} place
 * @param {() => unknown} act
 * @param {Language} [language]
 */
export async function reporting(place, act, language) {
  fill(place);
  try {
    await act();
  } catch (error) {
    if (isAbort(error)) return;
    fill(place, notice("danger", explain(error, language)));
    place.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Language} [language] */
export const loading = (language) => h("p.loading", { role: "status" }, say("loading", {}, language));

/**
 * Opens over everything, and is gone once closed.
 * @param {ParentNode} parent
 * @param {string} title
 * @param {(close: () => void) => Child} content
 */
export function dialog(parent, title, content) {
  const element = h("dialog.dialog", { "aria-label": title, onclose: () => element.remove() });
  parent.append(
    fill(
      element,
      h("h2", title),
      content(() => element.close()),
    ),
  );
  element.showModal();
}

/**
 * A table that scrolls sideways by itself where the page is narrow.
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child} rows
 */
export const grid = (label, headings, rows) =>
  h(
    "div.scroller",
    { role: "group", "aria-label": label, tabindex: 0 },
    h(
      "table.grid",
      h(
        "thead",
        h(
          "tr",
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", rows),
    ),
  );

/**
 * Shows a text to be pasted elsewhere.
 * @param {ParentNode} parent
 * @param {string} title
 * @param {string} text
 * @param {Language} [language]
 */
export function offerText(parent, title, text, language) {
  const box = h("textarea.input", { value: text, readonly: true, "aria-label": title });
  const copy = async () => {
    box.select();
    // A page that another machine serves over plain HTTP has only the older way.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) fill(copier, icon("check"), say("copied", {}, language));
  };
  const copier = button(say("copy", {}, language), copy, { variant: "primary", icon: "copy" });
  dialog(parent, title, (close) =>
    h(
      "div.form",
      box,
      h("div.buttons", copier, button(say("close", {}, language), close, { variant: "ghost" })),
    ),
  );
  copier.focus();
}

/** Labels up to this wide, in Latin letters, fit beside a row's text. */
const BESIDE = 20;

/** @param {Child[]} controls */
export function rowActions(...controls) {
  const element = h("div.row-actions", controls);
  element.classList.toggle("below", widthOf(element.textContent) > BESIDE);
  return element.firstChild && element;
}

/** @param {string} text */
export const widthOf = (text) => text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);
