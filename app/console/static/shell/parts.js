// What the console's pages are made of.

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @import { Component } from "../run/screen.js" */
import { h, renew } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { pageLanguage } from "../lib/language.js";
import { part } from "../run/screen.js";
import { attempt, fetchFor } from "./feedback.js";
import { say } from "./messages.js";

/**
 * @param {{title: string, about?: Child, actions?: Child, above?: Child, wide?: boolean}} head
 * @param {Child[]} body
 */
export function page({ title, about, actions, above, wide }, ...body) {
  document.title = `${title} · Reqlens`;
  return h(
    wide ? "div.page.wide" : "div.page",
    h(
      "header.page-head",
      h("div", above, h("h1", title), about && h("p.muted", about)),
      actions && h("div.buttons", actions),
    ),
    body,
  );
}

/**
 * @param {string} title
 * @param {Child} about
 * @param {Child[]} body
 */
export const section = (title, about, ...body) =>
  h("section.section", h("div", h("h2", title), about && h("p.muted", about)), body);

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} advice
 * @param {Child} [actions]
 */
export const empty = (name, title, advice, actions) =>
  h("div.empty", icon(name), h("h2", title), h("p.muted", advice), actions && h("div.buttons", actions));

/**
 * @param {string} href
 * @param {Child} label
 * @param {string} [variant]
 */
export const linkButton = (href, label, variant) => h("a.button", { href, "data-variant": variant }, label);

/** @param {[href: string, label: string, isCurrent: boolean][]} links */
export const tabs = (links) =>
  h(
    "nav.tabs",
    { "aria-label": say("views") },
    links.map(([href, label, isCurrent]) => h("a", { href, "aria-current": isCurrent && "page" }, label)),
  );

/**
 * @param {string} label
 * @param {string} any
 * @param {[value: string, label: string][]} options
 * @param {string | null} [chosen]
 */
export const filter = (label, any, options, chosen) =>
  h(
    "select.input",
    { "aria-label": label },
    h("option", { value: "" }, any),
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );

/**
 * Components of the UI protocol that belong to no run, and so can only be read.
 * @param {Component[]} specs
 */
export function components(specs) {
  const screen = { language: pageLanguage(), level: 1, attempt, download: fetchFor };
  return h(
    "div.parts",
    specs.map((spec) => part(spec, screen)),
  );
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {string} moment */
export function ago(moment) {
  const [date, { lang }] = [new Date(moment), document.documentElement];
  const seconds = (Date.now() - date.getTime()) / 1000;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  const relative =
    unit && length
      ? new Intl.RelativeTimeFormat(lang).format(-Math.floor(seconds / length), unit)
      : say("justNow");
  const text = seconds > 7 * 86_400 ? date.toLocaleDateString(lang, { dateStyle: "medium" }) : relative;
  return h("time", { datetime: moment, title: date.toLocaleString(lang) }, text);
}

/**
 * Who, when and why, for a `.byline`.
 * @param {{by?: string | null, at: string, reason?: string | null}} signature
 */
export const signed = ({ by, at, reason }) => [by && h("span", by), ago(at), reason && h("span", reason)];

/** @param {HTMLElement} scope */
export function keepTimes(scope) {
  for (const time of scope.querySelectorAll("time")) renew(time, ago(time.dateTime));
}
