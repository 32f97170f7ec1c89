// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts

/**
 * @typedef {object} Widget
 * @property {any} element
 * @property {string} role
 * @property {string[]} keys its labels
 * @property {DOMRect} box
 * @property {string} look what its text shares with texts that play the same part
 * @property {boolean} pressed
 * @property {Widget[]} children
 * @property {Widget} [parent]
 */

/** What is compared when labels are matched. @param {string | null | undefined} text */
export function keyOf(text) {
  return (text ?? "")
    .normalize()
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\s\p{Co}\p{Cf}]+/gu, " ")
    .replace(/(?<!\d) | (?!\d)/g, "")
    .replace(/(?<=[^:*：])[:*：]+$/, "");
}

/** What a field takes, or undefined for any other role. @param {string} role */
export function gestureOf(role) {
  /** @type {Record<string, string>} */
  const gestures = {
    "text box": "edit",
    slider: "edit",
    "combo box": "select",
    checkbox: "check",
    "radio button": "check",
    "file chooser": "upload",
  };
  return gestures[role];
}

/** Returns what can be seen of the page, without the wrappers that group nothing. */
export function readPage() {
  const roles = Object.entries({
    checkbox: "[type=checkbox], [role=checkbox], [role=switch]",
    "radio button": "[type=radio], [role=radio]",
    slider: "[type=range], [role=slider]",
    "file chooser": "[type=file]",
    tab: "[role=tab]",
    "menu item": "[role^=menuitem]",
    option: "[role=option]",
    button: "button, summary, [role=button], [type=button], [type=submit], [type=reset], [type=image]",
    "text box": "input, textarea, [contenteditable=''], [contenteditable=true], [role=textbox]",
    "combo box": "select, [role=combobox]",
    link: "a[href], [role=link]",
    heading: "h1, h2, h3, h4, h5, h6, [role=heading]",
    header: "th, [role=columnheader], [role=rowheader]",
    cell: "td, [role=cell], [role=gridcell]",
    row: "tr, [role=row]",
    table: "table, [role=table], [role=grid]",
    "list item": "li, [role=listitem]",
    menu: "menu, [role=menu], [role=menubar]",
    list: "ul, ol, [role=list]",
    dialog: "dialog, [role=dialog], [role=alertdialog]",
    navigation: "nav, [role=navigation]",
    form: "form, [role=form]",
    alert: "[role=alert], [role=status], output",
    image: "img, svg, [role=img]",
    canvas: "canvas",
    code: "pre, code",
    "progress bar": "progress, [role=progressbar]",
  });

  /** @param {any} field */
  const isConcealed = (field) =>
    /checkbox|radio|file/.test(field.type) &&
    (!field.checkVisibility({ opacityProperty: true }) || field.offsetWidth <= 1);
  /** @param {Widget} w @returns {string} */
  const wordsIn = (w) => w.children.map((child) => child.keys[0] ?? wordsIn(child)).join(" ");
  /** @param {any} node @returns {string} */
  const captionIn = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    return node.matches?.("script, style, noscript, select, textarea")
      ? ""
      : [...node.childNodes].map(captionIn).join("");
  };

  /** @param {any} node @param {any} holder the element around it @returns {Widget[]} */
  function read(node, holder) {
    const isText = node.nodeType === Node.TEXT_NODE;
    if (isText ? !node.data.trim() : node.nodeType !== Node.ELEMENT_NODE) return [];
    const element = isText ? holder : node;
    const style = getComputedStyle(element);
    if (style.display === "none" || (style.display !== "contents" && !element.checkVisibility())) return [];
    const range = document.createRange();
    range.selectNode(node);
    const box = (isText ? range : node).getBoundingClientRect();
    const part = element.closest("h1, h2, h3, h4, h5, h6") ? "heading" : element.closest("a, button, th")?.localName;
    const look = `${part} ${style.fontSize} ${Number(style.fontWeight) >= 600}`;
    const shown = box.width > 1 && box.height > 1 && box.right + scrollX > 0 && style.visibility === "visible";
    if (isText)
      return shown
        ? [{ element, role: "text", keys: [keyOf(node.data)], box, look, pressed: false, children: [] }]
        : [];

    // A label stands in for a box that it paints over.
    if (node.labels?.length && isConcealed(node)) return [];
    const painted = node.localName === "label" && node.control && isConcealed(node.control);
    const role = roles.find(([, selector]) => (painted ? node.control : node).matches(selector))?.[0] ?? "";
    const inner = node.assignedNodes?.().length ? node.assignedNodes() : (node.shadowRoot ?? node).childNodes;
    const isOpaque = node.matches("input, select, textarea") || role === "text box";
    const children = isOpaque ? [] : [...inner].flatMap((child) => read(child, node));
    const newCursor = style.cursor !== getComputedStyle(holder).cursor || role === "cell";
    const pointer = newCursor && /pointer|move|grab/.test(style.cursor) && node.localName !== "label";
    const pressed =
      !gestureOf(role) && (/button|link|tab$|menu item|option/.test(role) || pointer || Boolean(node.onclick));
    const captions = [...(node.labels ?? []), ...(node.ariaLabelledByElements ?? [])].map(captionIn);
    const content = isOpaque ? "" : (node.innerText ?? node.textContent);
    const keys = [
      node.ariaLabel,
      ...captions,
      pressed ? children.map((child) => child.keys[0] ?? wordsIn(child)).join(" ") : "",
      pressed || (children.length > 0 && !content.includes("\n")) ? content : "",
      role === "button" && node.localName === "input" ? node.value : "",
      pressed && !content.trim()
        ? node.querySelector("[alt]")?.alt || node.querySelector("[aria-label]")?.ariaLabel
        : "",
      ...["alt", "placeholder", "title", "data-original-title"].map((name) => node.getAttribute(name)),
    ].map(keyOf);
    if (children.length === 0 && (!shown || (!role && !pressed))) return [];
    if (children.length === 1 && !role && !pressed) return children;
    return [{ element, role, keys: keys.filter(Boolean), box, look: "", pressed, children }];
  }

  return read(document.documentElement, document.documentElement);
}
