/** @typedef {"en" | "zh"} Language */

/**
 * @param {string | null | undefined} tag
 * @returns {Language}
 */
export const languageOf = (tag) => (tag?.toLowerCase().startsWith("zh") ? "zh" : "en");

/** @param {Language} language */
export const tagOf = (language) => (language === "zh" ? "zh-CN" : "en");

export const pageLanguage = () => languageOf(document.documentElement.lang);

/**
 * Words in English and Chinese. `{name}` is a slot, and `{count|item|items}` agrees with a number.
 * @template {string} Key
 * @param {Record<Key, [string, string]>} texts
 */
export function messages(texts) {
  /**
   * @param {Key} key
   * @param {Record<string, string | number>} [slots]
   * @param {Language} [language]
   */
  const say = (key, slots = {}, language = pageLanguage()) =>
    texts[key][language === "zh" ? 1 : 0].replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) =>
      one === undefined ? String(slots[name]) : `${slots[name]} ${slots[name] === 1 ? one : many}`,
    );
  /**
   * For a word that a value from the server names, since a newer server may send others.
   * @param {string} key
   * @param {Language} [language]
   */
  const maybe = (key, language) => (key in texts ? say(/** @type {Key} */ (key), {}, language) : undefined);
  return Object.assign(say, { maybe });
}
