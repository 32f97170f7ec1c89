import { toast } from "./ui/toast.js";

/**
 * Sends a request. If the server does not take it, says so and gives nothing.
 * @param {string} path
 * @param {unknown} body
 */
export async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, request).catch(() => undefined);
  if (response?.ok) return response;
  toast("That did not go through. Please try again later.");
  return undefined;
}
