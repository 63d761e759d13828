/** @import { Schemas } from "../../../types/client.js" */
import { editableRows } from "../../shell/rows.js";
import { say } from "./messages.js";

const KINDS = /** @type {const} */ ([
  "latency",
  "throughput",
  "concurrency",
  "availability",
  "error_rate",
  "volume",
  "other",
]);

/**
 * In the unit that people would write. The server converts it back.
 * @param {Schemas["Baseline"]} baseline
 */
function familiar(baseline) {
  const { value, unit } = baseline;
  /** @param {number} factor @param {string} name */
  const scaled = (factor, name) => ({
    ...baseline,
    value: Number((value * factor).toPrecision(12)),
    unit: name,
  });
  if (unit === "s" && value < 1) return scaled(1000, "ms");
  if (unit === "1/s") return scaled(1, "qps");
  return unit === "ratio" ? scaled(100, "%") : baseline;
}

/** @param {Schemas["Baseline"][]} baselines */
export function baselineRows(baselines) {
  const number = { type: "number", step: "any", min: "0" };
  const rows = editableRows(
    say("addBaseline"),
    [
      {
        name: "subject",
        label: say("subject"),
        input: { required: true, placeholder: say("subject.example") },
      },
      { name: "kind", label: say("kind"), options: KINDS.map((kind) => [kind, say(kind)]) },
      { name: "value", label: say("value"), input: { ...number, required: true } },
      { name: "unit", label: say("unit"), input: { required: true, placeholder: "ms, qps, %" } },
      { name: "percentile", label: say("percentile"), input: { ...number, max: "100" } },
      { name: "measured_at", label: say("measured_at"), input: { type: "date" } },
    ],
    baselines.map(familiar),
  );
  /** @returns {Schemas["Measurement"][]} */
  const read = () =>
    rows.read().map(({ subject = "", kind, value, unit = "", percentile, measured_at }) => ({
      subject,
      kind: KINDS.find((each) => each === kind) ?? "other",
      value: Number(value),
      unit,
      percentile: percentile ? Number(percentile) : undefined,
      measured_at: measured_at || undefined,
    }));
  return { ...rows, read };
}
