// The browser's log says which errors nobody caught, but not where a rejection or
// a syntax error came from, nor what was thrown if it was no Error. The page knows.
import { tell } from "./channel.js";
import { keys, listen } from "./natives.js";

/** A value much as Chromium's console shows it. @param {any} value @returns {string} */
function describe(value) {
  if (typeof value !== "object" || !value || "stack" in value) return String(value);
  const shown = keys(value)
    .slice(0, 5)
    .map((key) => `${key}: ${typeof value[key] === "object" && value[key] ? "Object" : String(value[key])}`);
  return shown.length ? `{${shown.join(", ")}}` : (value.constructor?.name ?? "Object");
}

/** @param {string} kind @param {any} value @param {string} [place] */
function tellOf(kind, value, place = "") {
  try {
    tell(kind, { message: describe(value), stack: String(value?.stack || place) });
  } catch {
    // The value's own code has thrown, and the log's words will do.
  }
}

export function tellOfErrors() {
  listen(window, "unhandledrejection", (event) => tellOf("throws", event.reason));
  listen(window, "rejectionhandled", (event) => tellOf("caught", event.reason));
  listen(window, "error", (event) => {
    if (event.error != null) tellOf("throws", event.error, `@${event.filename}:${event.lineno}:${event.colno}`);
  });
}
