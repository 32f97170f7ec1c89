// Numbers a page's elements, and changes the page in ways that can be undone.
(() => {
  /** @param {ParentNode} root @returns {Element[]} the elements in it, through open shadow roots */
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((e) => (e.shadowRoot ? [e, ...within(e.shadowRoot)] : [e]));
  // Charts are drawn anew for each size of window, so their parts have no identity.
  const elements = within(document.body).filter((e) => !e.parentElement?.closest("svg"));
  const marks = new Map(elements.map((e, i) => [e, i + 1]));

  /** A path as recorders write it, from the nearest id; it is let into shadow roots. @param {Element} e @returns {string[]} */
  function xpathOf(e) {
    const root = e.getRootNode();
    if (e === document.body) return ["/html/body"];
    const id = e.getAttribute("id");
    if (id && root === document && !id.includes('"')) return [`//*[@id="${id}"]`];
    const siblings = [...(e.parentNode?.children ?? [])];
    if (root instanceof ShadowRoot && e.parentNode === root)
      return [...xpathOf(root.host), String(siblings.indexOf(e)), "."];
    const path = xpathOf(/** @type {Element} */ (e.parentElement));
    const place = siblings.filter((other) => other.localName === e.localName).indexOf(e) + 1;
    return path.with(-1, `${path.at(-1)}/*[local-name()="${e.localName}"][${place}]`);
  }
  const xpaths = elements.map(xpathOf);

  /** @param {string[]} path */
  function follow(path) {
    /** @type {any} */
    let node = document;
    for (const part of path) {
      if (/^\d/.test(part)) node = node?.shadowRoot?.children[Number(part)];
      else node &&= document.evaluate(part, node, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue;
    }
    return node ? (marks.get(node) ?? -1) : 0;
  }

  /** @type {(() => void)[]} */
  const undoes = [];
  /** @param {Element} e @param {string} name @param {string} value */
  function set(e, name, value) {
    const old = e.getAttribute(name);
    undoes.push(() => (old === null ? e.removeAttribute(name) : e.setAttribute(name, old)));
    e.setAttribute(name, value);
  }
  /** @param {ChildNode} node @param {Node | null} parent null to remove it @param {Node | null} [before] */
  function move(node, parent, before = null) {
    const [oldParent, oldNext] = [node.parentNode, node.nextSibling];
    undoes.push(() =>
      oldParent ? oldParent.insertBefore(node, oldNext?.parentNode === oldParent ? oldNext : null) : node.remove(),
    );
    if (parent) parent.insertBefore(node, before);
    else node.remove();
  }

  let seed = 0;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  /** @template T @param {T[]} list @param {number} share */
  const some = (list, share) => list.filter(() => random() < share);
  const shown = () => elements.filter((e) => e.checkVisibility());

  /** Runs of like siblings: rows, list items, and cards with one tag, class and layout. */
  function collections() {
    const likeness = (/** @type {Element} */ e) => {
      if (e.matches("li, tr:has(> td)")) return e.localName;
      const isCard = e.matches("div, section, article") && e.children.length > 1;
      return isCard ? [e.localName, e.className, ...[...e.children].map((child) => child.localName)].join() : "";
    };
    const rows = shown().filter((e) => likeness(e) && e.textContent?.trim());
    return [...Map.groupBy(rows, (e) => e.parentNode).values()]
      .flatMap((siblings) => [...Map.groupBy(siblings, likeness).values()])
      .filter((run) => run.length > 1);
  }

  /** The text nodes and attributes that label things. @param {Element} row @returns {Node[]} */
  const labelsIn = (row) =>
    [row, ...row.querySelectorAll("*")].flatMap((e) => [
      ...[...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim()),
      ...[...e.attributes].filter(
        ({ name, value }) => value && /^(aria-label|alt|placeholder|value)$|title$/.test(name),
      ),
    ]);

  /** A new row shares with its model the labels that other rows share, and has its own for the rest. @param {Element[]} run */
  function addRow(run) {
    const model = run[Math.floor(random() * run.length)];
    const others = run.filter((row) => row !== model);
    const shared = new Set(others.flatMap(labelsIn).map((node) => node.nodeValue?.trim()));
    const row = /** @type {Element} */ (model.cloneNode(true));
    const own = labelsIn(row).filter((node) => !shared.has(node.nodeValue?.trim()));
    if (own.length === 0) return;
    for (const node of own) node.nodeValue = `Other ${Math.floor(random() * 900)} ${node.nodeValue?.trim()}`;
    for (const e of [row, ...row.querySelectorAll("*")]) {
      for (const name of ["id", "for"]) if (e.hasAttribute(name)) e.setAttribute(name, `${e.getAttribute(name)}-new`);
    }
    move(row, model.parentNode, run[Math.floor(random() * run.length)]);
  }

  /** @param {Element} e @param {string} tag */
  function retag(e, tag) {
    const replacement = document.createElement(tag);
    for (const attribute of e.attributes) replacement.setAttributeNode(/** @type {Attr} */ (attribute.cloneNode()));
    if (tag === "a") replacement.setAttribute("href", "#");
    // It is to look as it did, as after a rewrite of the style sheet to match.
    const style = getComputedStyle(e);
    for (const name of ["display", "position", "float", "font", "color", "margin", "padding", "border", "background"]) {
      replacement.style.setProperty(name, style.getPropertyValue(name));
    }
    marks.set(replacement, marks.get(e) ?? -1);
    move(replacement, e.parentNode, e);
    for (const child of [...e.childNodes]) move(child, replacement);
    move(e, null);
  }

  /** @type {Record<string, (number: number) => void>} */
  const changes = {
    "reorder rows"() {
      for (const run of collections()) {
        const places = run.map((row) => {
          const place = document.createComment("");
          move(place, row.parentNode, row);
          return place;
        });
        for (const row of run) {
          const [place] = places.splice(Math.floor(random() * places.length), 1);
          move(row, place.parentNode, place);
        }
      }
    },
    "add rows"() {
      for (const run of collections()) addRow(run);
    },
    "remove rows"() {
      for (const row of some(collections().flat(), 0.3)) move(row, null);
    },
    "add wrappers"() {
      const candidates = shown().filter((e) =>
        e.matches("div, p, a, button, input, select, ul, table, form, h1, h2, h3"),
      );
      for (const e of some(candidates, 0.2)) {
        const wrapper = document.createElement(getComputedStyle(e).display.startsWith("inline") ? "span" : "div");
        // A painted wrapper is a widget of its own.
        if (random() < 0.5) wrapper.style.background = "#8881";
        move(wrapper, e.parentNode, e);
        move(e, wrapper);
      }
    },
    rename() {
      const visible = shown();
      for (const e of elements) {
        for (const name of ["id", "for", "aria-labelledby"]) {
          const value = e.getAttribute(name);
          if (value) set(e, name, value.replace(/\S+/g, "$&-v2"));
        }
      }
      for (const e of some(visible, 0.5)) set(e, "class", `v2-${e.localName} ${e.getAttribute("class") ?? ""}`);
      /** @type {Record<string, string>} */
      const tags = { button: "a", a: "button", b: "strong", strong: "b", p: "div", h3: "h4", h2: "h3", label: "div" };
      for (const e of some(visible, 0.3))
        if (tags[e.localName] && !e.matches("a:not([href])")) retag(e, tags[e.localName]);
    },
    "remove the target"(mark) {
      move(elements[mark - 1], null);
    },
  };

  Object.assign(globalThis, {
    study: {
      outline: elements.map((e) => e.localName + (e.children.length ? "" : e.textContent?.replace(/\d/g, ""))).join(),
      followXPaths: () => [0, ...xpaths.map(follow)],
      /** @param {string} name @param {number} number a seed, or the mark of the target */
      change(name, number) {
        seed = number + 1;
        changes[name](number);
      },
      showMarks() {
        for (const [e, own] of marks) {
          // A label that is painted as a checkbox is that checkbox.
          const mark = (e instanceof HTMLLabelElement && e.control && marks.get(e.control)) || own;
          for (const name of ["title", ...e.getAttributeNames().filter((other) => other.endsWith("-title"))])
            set(e, name, `mark ${mark}`);
        }
      },
      undo() {
        for (const undo of undoes.splice(0).reverse()) undo();
      },
    },
  });
})();
