// Every access is guarded: in a sandboxed or cross-site frame, even naming localStorage throws.

const PREFIX = "muster:1:";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @template T @param {() => T} access */
function guarded(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/**
 * The stored value, or undefined if it is absent or corrupt. A corrupt one is left as it is.
 * @param {string} key @param {Area} [area] @returns {any}
 */
export const load = (key, area = "localStorage") => guarded(() => JSON.parse(window[area][PREFIX + key]));

/** Returns whether it was stored. @param {string} key @param {unknown} value @param {Area} [area] */
export const store = (key, value, area = "localStorage") =>
  guarded(() => {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  }) ?? false;

/** For this tab to reload, and for a new one to start from. @param {string} key @param {unknown} value */
export function storeForTab(key, value) {
  store(key, value);
  store(key, value, "sessionStorage");
}

/** @param {string} key */
export const forget = (key) => guarded(() => localStorage.removeItem(PREFIX + key));

/** @param {string} start */
export const keysFrom = (start) =>
  (guarded(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/**
 * A stored value if `validate` accepts it.
 * @template T @param {string} key @param {(value: any) => T} validate @param {Area} [area]
 */
export const loadValid = (key, validate, area) => guarded(() => validate(load(key, area)));
