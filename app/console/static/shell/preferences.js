// What this browser remembers: language, theme, name, the last project, and unfinished drafts.

import { languageOf, tagOf } from "../lib/language.js";

/** @typedef {"language" | "theme" | "name" | "project" | `draft:${string}`} Preference */

/** Stands in where the browser refuses storage. @type {Map<Preference, string>} */
const forThisVisit = new Map();

/** @param {Preference} name */
export function recall(name) {
  try {
    return forThisVisit.get(name) ?? localStorage.getItem(`reqlens:${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Preference} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`reqlens:${name}`, value);
  } catch {
    forThisVisit.set(name, value);
  }
}

export function applyPreferences() {
  const root = document.documentElement;
  root.lang = tagOf(languageOf(recall("language") || navigator.language));
  root.style.colorScheme = recall("theme");
}
