// Charts are made of elements with real text, so they scale, wrap and can be read aloud.

/** @import { BarChart, BarGroup, MatrixChart, ShareChart } from "../ui-protocol.js" */
/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";

/**
 * @param {{description: string}} spec
 * @param {Child} drawing
 */
const figure = (spec, drawing) => h("figure.chart", h("figcaption.muted", spec.description), drawing);

/** @param {MatrixChart} spec */
export function matrixChart(spec) {
  const { xAxis, yAxis } = spec;
  const ranked = spec.cells.toSorted((a, b) => (b.x + 1) * (b.y + 1) - (a.x + 1) * (a.y + 1));
  const points = ranked
    .flatMap((cell) => cell.items.map((text) => ({ cell, text })))
    .map((point, at) => ({ ...point, number: at + 1 }));
  /** @param {(typeof points)[number]} point */
  const pin = ({ cell, text, number }) => h("span.pin", { "data-tone": cell.tone, title: text }, number);
  const rows = yAxis.levels.map((level, y) => {
    const cells = xAxis.levels.map((_, x) => {
      const cell = spec.cells.find((each) => each.x === x && each.y === y);
      return h("td", { "data-tone": cell?.tone }, points.filter((point) => point.cell === cell).map(pin));
    });
    return h("tr", h("th", { scope: "row" }, h("span.unseen", `${yAxis.label}: `), level), cells);
  });
  const foot = xAxis.levels.map((level) =>
    h("th", { scope: "col" }, h("span.unseen", `${xAxis.label}: `), level),
  );
  return figure(
    spec,
    h(
      "div.matrix",
      h(
        "div.plot",
        h("span.axis.upright", { "aria-hidden": "true" }, yAxis.label),
        h(
          "table",
          { "aria-label": spec.title },
          h("tbody", rows.reverse()),
          h("tfoot", h("tr", h("td"), foot)),
        ),
        h("span.axis", { "aria-hidden": "true" }, xAxis.label),
      ),
      h(
        "ol.key",
        points.map((point) => h("li", pin(point), h("span", point.text))),
      ),
    ),
  );
}

/** @param {BarGroup} group */
function barGroup({ label, bars, limit }) {
  const scale = Math.max(limit?.value ?? 0, ...bars.map((bar) => (bar.start ?? 0) + bar.value)) || 1;
  /** @param {number} value */
  const share = (value) => `${(100 * value) / scale}%`;
  const rows = bars.map(({ label, start, value, text, tone }) =>
    h(
      "li",
      h("span.bar-label", { title: label }, label),
      h(
        "span.track",
        h("span.bar", { "data-tone": tone, style: { left: share(start ?? 0), width: share(value) } }),
        limit && h("span.limit", { style: { left: share(limit.value) } }),
      ),
      h("span.bar-value", text),
    ),
  );
  return h(
    "div.bar-group",
    label && h("p", label),
    h("ul.bars", rows),
    limit && h("p.limit-key", limit.label),
  );
}

/** @param {BarChart} spec */
export const barChart = (spec) => figure(spec, spec.groups.map(barGroup));

/** @param {ShareChart} spec */
export const shareChart = (spec) =>
  figure(spec, [
    h(
      "div.shares",
      spec.shares.map(({ tone, value }) => h("span", { "data-tone": tone, style: { "flex-grow": value } })),
    ),
    h(
      "ul.legend",
      spec.shares.map(({ tone, label, text }) => h("li", { "data-tone": tone }, label, h("b", text))),
    ),
  ]);
