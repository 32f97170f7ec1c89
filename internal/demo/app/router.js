import { closeDialogs } from "./ui/dialog.js";
import { shell } from "./ui/shell.js";
import { clearToasts } from "./ui/toast.js";

/** @typedef {import("./ui/shell.js").Page} Page */
/** @typedef {[RegExp, (id: number) => Page | undefined]} Route */

/** @param {Route[]} routes */
export function startRouter(routes) {
  /** @param {string} path */
  const routeFor = (path) => routes.find(([pattern]) => pattern.test(path));

  function render() {
    const route = routeFor(location.pathname);
    const page = route?.[1](Number(route[0].exec(location.pathname)?.[1]));
    closeDialogs();
    document.getElementById("app")?.replaceChildren(page ? shell(page) : "");
  }

  addEventListener("refresh", render);
  addEventListener("popstate", () => {
    clearToasts();
    render();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || !routeFor(link.pathname) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    navigate(link.pathname);
  });
  render();
}

/** Draws the current page again, from the books. */
export function refresh() {
  dispatchEvent(new Event("refresh"));
}

/** @param {string} path */
export function navigate(path) {
  if (path !== location.pathname) history.pushState(null, "", path);
  scrollTo(0, 0);
  refresh();
}
