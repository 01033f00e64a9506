// The page describes itself afresh after every change, and only what differs is touched. So a
// button stays under the finger, and a field keeps what is being typed. Text is never markup.
import catalogue from "./words.js";

/**
 * Besides attributes: "on…" handlers, "style" for custom properties, "key" to tell one element from
 * another in the same place, and "after" to be called with the element.
 * @typedef {Record<string, any>} Properties
 */
/** @typedef {{tag: string, properties: Properties, children: Child[]}} Part */
/** @typedef {Part | string | false | null | undefined} Child */

const SVG_TAGS = ["svg", "polygon"];

/** @type {WeakMap<Node, Part>} */
const shown = new WeakMap();

/**
 * @param {string} selector a tag and its classes, as in "div.card"
 * @param {Properties} properties
 * @param {(Child | Child[])[]} children
 * @returns {Part}
 */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, properties.class].filter(Boolean).join(" ");
  return {
    tag,
    properties: { ...properties, class: all || undefined },
    children: /** @type {Child[]} */ ([]).concat(...children),
  };
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function setProperty(element, name, value, before) {
  if (name.startsWith("on")) {
    Reflect.set(element, name, value || null);
  } else if (name === "style") {
    for (const key of Object.keys({ ...before, ...value })) {
      element.style.setProperty(key, (value || {})[key] || "");
    }
  } else if (name === "value") {
    if (document.activeElement !== element) Reflect.set(element, name, value || "");
  } else if (value === undefined || value === false) {
    if (before !== value) element.removeAttribute(name);
  } else if (value !== before && name !== "key" && name !== "after") {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/**
 * @param {Node | undefined} node
 * @param {Part} part
 * @returns {HTMLElement | SVGElement}
 */
function elementFor(node, part) {
  const before = node && shown.get(node);
  if (before && before.tag === part.tag && before.properties.key === part.properties.key) {
    return /** @type {HTMLElement} */ (node);
  }
  return SVG_TAGS.includes(part.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", part.tag)
    : document.createElement(part.tag);
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const isText = !child || typeof child === "string";
    const node = !isText ? elementFor(old, child) : old instanceof Text ? old : new Text();
    if (!old) parent.appendChild(node);
    else if (old !== node) parent.replaceChild(node, old);
    if (node instanceof Text) {
      const text = typeof child === "string" ? child : "";
      if (node.data !== text) node.data = text;
    } else if (!isText) {
      const before = (shown.get(node) || h("")).properties;
      shown.set(node, child);
      for (const name of Object.keys({ ...before, ...child.properties })) {
        setProperty(node, name, child.properties[name], before[name]);
      }
      patch(node, child.children);
      if (child.properties.after) child.properties.after(node);
    }
  });
  while (parent.childNodes.length > children.length) parent.childNodes[children.length].remove();
}

/**
 * Translates a message, and fills in each %s. It must be written out between plain quotes, where
 * xgettext and Montjoy can find it.
 * @param {string} message
 * @param {string[]} values
 */
export function _(message, ...values) {
  return (catalogue.words[message] || message).replace(/%s/g, () => values.shift() || "");
}

document.documentElement.lang = catalogue.language;
