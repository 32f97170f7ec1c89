// How a page speaks unasked over WebDriver BiDi; see news.go in the Firefox plugin.
import { stringify } from "./natives.js";

/** @param {string} kind @param {Record<string, unknown>} [details] */
export const tell = (kind, details) => CHANNEL(stringify({ kind, ...details }));
