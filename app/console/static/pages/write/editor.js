// A text box that underlines. A textarea cannot style its text, so a twin behind it draws the lines.

/** @import { Schemas } from "../../../types/client.js" */
import { fill, h } from "../../lib/dom.js";

/** @typedef {Schemas["Finding"]} Finding */

/**
 * Where a finding's quotes are in the text. The server counts code points in a text that it has tidied, and
 * the user may have typed on since, so each quote is looked for near where it is said to be.
 * @param {Finding} finding
 * @param {string} text
 */
export function placesOf(finding, text) {
  return finding.evidence.flatMap(({ source, quote, start }) => {
    if (source !== "text" || !quote) return [];
    const near = [...text].slice(0, start ?? 0).join("").length;
    const found = [text.indexOf(quote, near), text.lastIndexOf(quote, near)].filter((at) => at >= 0);
    const [at] = found.sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
    return at === undefined ? [] : [{ start: at, end: at + quote.length, finding }];
  });
}

/** @param {{label: string, placeholder?: string, value: string, autofocus?: boolean}} options */
export function editor({ label, ...props }) {
  const input = h("textarea", {
    ...props,
    name: "text",
    "aria-label": label,
    spellcheck: "false",
    required: true,
  });
  const twin = h("div.twin", { "aria-hidden": "true" });
  /** @type {Finding[]} */
  let findings = [];

  function paint() {
    const text = input.value;
    // Of two that overlap, the shorter says better which words are at fault.
    const places = findings
      .flatMap((finding) => placesOf(finding, text))
      .sort((a, b) => a.end - a.start - (b.end - b.start));
    const apart = places.filter(
      (place, at) => !places.slice(0, at).some(({ start, end }) => start < place.end && place.start < end),
    );
    let position = 0;
    const pieces = apart
      .sort((a, b) => a.start - b.start)
      .map(({ start, end, finding }) => {
        const before = text.slice(position, start);
        position = end;
        return [before, h("span.fault", { "data-severity": finding.severity }, text.slice(start, end))];
      });
    // The twin also gives the box its height, and a last empty line needs a character to count.
    fill(twin, pieces, `${text.slice(position)} `);
  }

  input.addEventListener("input", paint);
  paint();
  return {
    element: h("div.editor", twin, input),
    input,
    /** @param {Finding[]} found */
    underline(found) {
      findings = found;
      paint();
    },
    /** @param {string} text */
    set(text) {
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.focus();
    },
  };
}
