// The rosters, and what can be done with one unit.
import { _, h } from "./dom.js";
import { begin } from "./form.js";
import { button, line } from "./parts.js";
import { changed, findUnit, leads, state } from "./state.js";

/** @typedef {import("./types.js").Side} Side */
/** @typedef {import("./types.js").Unit} Unit */
/** @typedef {import("./types.js").View} View */

const MOST_CAPS = 12; // that are drawn

/**
 * Boxes are marked off from the left, and stands are taken from the right.
 * @param {import("./types.js").Counter} counter
 */
function counterPart(counter) {
  const isCaps = counter.style === "caps";
  const count = isCaps ? Math.min(counter.value, MOST_CAPS) : counter.count;
  const groups = counter.groups.length > 0 ? counter.groups : [{ count, label: "" }];
  const figure = isCaps ? String(counter.value) : `${counter.value}/${counter.count}`;
  let drawn = 0;
  return count > 0 && h("span.counter", {
    class: counter.style,
    role: "img",
    "aria-label": _("%s: %s", counter.label, figure),
  }, groups.map((group) => h("span.group", {}, line("small", group.label),
    Array.from({ length: group.count }, () => h("i", { class: drawn++ < counter.value && "on" })))),
  (isCaps ? counter.value > count : counter.style === "boxes" && counter.value > 0) &&
    h("small", {}, figure));
}

/** @param {Unit} unit */
function unitBody(unit) {
  return [
    h("span.title", {}, h("b", {}, unit.id), h("span.name", {}, ` ${unit.name}`),
      unit.general && " ★"),
    !unit.lost && h("span.counters", {}, unit.counters.map(counterPart)),
    line("small.note", unit.note),
  ];
}

/** @param {Unit} unit */
function hasLongRow(unit) {
  return unit.counters.some((counter) =>
    counter.style !== "caps" && (counter.count > 10 || counter.groups.length > 1));
}

/** @param {string} id */
export function pickUnit(id) {
  state.unit = state.unit === id ? "" : id;
  changed();
}

/** @param {import("./types.js").Piece} group */
export function groupNote(group) {
  return line("p.quiet.small", [group.losses, group.note].filter(Boolean).join(" · "));
}

/**
 * The commands that the player leads come first.
 * @param {Side} side
 */
export function rosterPart(side) {
  const commands = [true, false].map((led) => side.commands.filter((c) => leads(c.id) === led));
  return h("section.roster", { key: side.id, style: { "--side": side.colour } },
    h("h2", {}, side.name), groupNote(side),
    [...commands[0], ...commands[1]].map((command) => h("div", { key: command.id },
      h("h3", {}, command.name), groupNote(command),
      h("div.units", { class: command.units.some(hasLongRow) && "long" },
        command.units.map((unit) => h("button.unit", {
          key: unit.id,
          type: "button",
          class: unit.lost ? "lost" : unit.mayAct && "may-act",
          "aria-pressed": String(state.unit === unit.id),
          onclick: () => pickUnit(unit.id),
        }, unitBody(unit)))))));
}

/**
 * The unit that has been tapped, on a roster or on the field, with the orders that suit it.
 * @param {View} view
 */
export function unitSheet(view) {
  const found = findUnit(view, state.unit);
  if (!found) return undefined;
  const { side, command, unit } = found;
  const orders = view.orders.filter((order) => order.pieces.includes(unit.id) && leads(command.id));
  return h("section.card.picked", { style: { "--side": side.colour } },
    h("div.heading", {}, h("div.unit", {}, unitBody(unit)),
      button("×", () => pickUnit(unit.id), { class: "flat", "aria-label": _("Close") })),
    line("p.quiet.small", unit.factors),
    h("div.row", {}, orders.map((order) => button(order.label,
      () => begin(`${order.verb} ${unit.id}`), { key: order.verb, class: "grow" }))));
}
