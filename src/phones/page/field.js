// The field: Montjoy's drawing, with the bases laid over it to be tapped.
import { _, h } from "./dom.js";
import { address } from "./link.js";
import { button } from "./parts.js";
import { changed, state } from "./state.js";

/** @typedef {import("./types.js").Field} Field */
/** @typedef {import("./types.js").View} View */

const ZOOMS = [0, 0.45, 0.7, 1, 1.5]; // 0 fits the whole table
const darkness = window.matchMedia("(prefers-color-scheme: dark)");
let zoom = 2;

/**
 * @param {View} view
 * @param {"ground" | "troops" | "screen"} layer
 */
export function fieldSource(view, layer) {
  // The last two only make a new address, so that it is fetched again.
  const at = layer === "ground" ? "" : view.position;
  const query = { layer, at, connection: String(state.connections) };
  return address("/field", darkness.matches ? { ...query, dark: "1" } : query);
}

/**
 * @param {string[]} outlines
 * @returns {number[]}
 */
function middleOf(outlines) {
  const points = outlines.join(" ").split(" ").map((point) => point.split(",").map(Number));
  return [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}

/**
 * Scrolls to what matters when that changes, and otherwise keeps the middle where it was.
 * @param {HTMLElement} pane
 * @param {Field} field
 * @param {string[]} focus outlines
 * @param {string} subject what they are the outlines of
 */
function frame(pane, field, focus, subject) {
  const { scale, shown, x, y } = pane.dataset;
  const now = pane.children[0].clientWidth / field.width;
  const note = () => Object.assign(pane.dataset, {
    x: (pane.scrollLeft + pane.clientWidth / 2) / now,
    y: (pane.scrollTop + pane.clientHeight / 2) / now,
  });
  pane.onscroll = note;
  if (shown === subject && Number(scale) === now) return;
  const isNew = shown !== subject && focus.length > 0;
  const [left, top] = isNew ? middleOf(focus) : [Number(x), Number(y)];
  pane.scrollTo(left * now - pane.clientWidth / 2, top * now - pane.clientHeight / 2);
  Object.assign(pane.dataset, { scale: now, shown: subject });
  note();
}

/** @param {number} by */
function zoomButton(by) {
  return button(by > 0 ? "+" : "−", () => {
    zoom += by;
    changed();
  }, {
    "aria-label": by > 0 ? _("Zoom in") : _("Zoom out"),
    disabled: ZOOMS[zoom + by] === undefined,
  });
}

/**
 * @param {View} view
 * @param {Field} field
 * @param {object} options
 * @param {string[]} options.focus the units to scroll to
 * @param {string[]} options.picked
 * @param {string[]} [options.ghosts] outlines of where a move ends
 * @param {(unit: string, point: string) => unknown} options.onTap the unit may be ""
 */
export function fieldPart(view, field, { focus, picked, ghosts = [], onTap }) {
  const outlines = focus.map((id) => field.bases[id]).filter(Boolean);
  /** @param {MouseEvent} event */
  const tap = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const point = [event.clientX - box.left, event.clientY - box.top];
    onTap(/** @type {Element} */ (event.target).getAttribute("data-unit") || "",
      point.map((length) => Math.round(length * field.width / box.width)).join(","));
  };
  const width = ZOOMS[zoom] ? `${ZOOMS[zoom] * field.width}px` : "100%";
  return h("div.field", {},
    h("div.pane", { after: (/** @type {HTMLElement} */ pane) =>
      frame(pane, field, outlines, focus.join()) },
    h("div.table", { style: { "--width": width } },
      h("img", { src: fieldSource(view, "ground"), alt: "" }),
      h("img", { src: fieldSource(view, "troops"), alt: field.description }),
      h("svg", { viewBox: `0 0 ${field.width} ${field.height}`, onclick: tap },
        Object.entries(field.bases).map(([id, points]) =>
          h("polygon", { points, "data-unit": id, class: picked.includes(id) && "picked" })),
        ghosts.map((points) => h("polygon.ghost", { points }))))),
    h("div.zoom", {}, zoomButton(-1), zoomButton(1)));
}
