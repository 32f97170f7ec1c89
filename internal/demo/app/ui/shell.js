import { books } from "../books.js";
import { h } from "./element.js";

/** @typedef {import("./element.js").Child} Child */
/** @typedef {{ title: string, summary: string, actions?: Child[], content: Child[] }} Page */

const sections = [
  ["Dashboard", "/", "M4 4h7v9H4zM15 4h5v5h-5zM15 13h5v7h-5zM4 17h7v3H4z"],
  ["Invoices", "/invoices", "M6 3h9l4 4v14H6zM10 12h5M10 16h5"],
  ["Customers", "/customers", "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-8 16-8 16 0"],
  ["Products", "/products", "M12 3l8 4v10l-8 4l-8-4V7zM4 7l8 4l8-4M12 11v10"],
  ["Settings", "/settings", "M4 7h16M4 17h16M9 4v6M15 14v6"],
];

/** @param {string} outline */
function icon(outline) {
  const holder = h("span", { class: "icon", "aria-hidden": "true" });
  holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${outline}"/></svg>`;
  return holder;
}

function sidebar() {
  const current = `/${location.pathname.split("/")[1]}`;
  const links = sections.map(([name, href, outline]) =>
    h("a", { href, "aria-current": href === current && "page" }, icon(outline), name),
  );
  return h(
    "aside",
    {},
    h("div", { class: "brand" }, h("img", { src: "/app/logo.svg", alt: "", width: 30, height: 30 }), "Tallybook"),
    h("nav", { "aria-label": "Sections" }, links),
    h("div", { class: "account" }, h("strong", {}, books.settings.company), h("span", {}, "Team plan")),
  );
}

/** @param {Page} page */
export function shell({ title, summary, actions, content }) {
  document.title = `${title} · Tallybook`;
  const heading = h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, summary));
  const header = h("header", {}, heading, h("div", { class: "actions" }, actions));
  return h("div", { class: "shell" }, sidebar(), h("main", {}, header, content));
}
