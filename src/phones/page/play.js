// The first tab: what is happening, and what this player can do about it.
import { _, h } from "./dom.js";
import { begin } from "./form.js";
import { handPart, takesPart } from "./hands.js";
import { commandsPart } from "./join.js";
import { ask } from "./link.js";
import { button, displayPart, entryBody, line } from "./parts.js";
import { complain, findUnit, leads, state } from "./state.js";

/** @typedef {import("./types.js").View} View */

const MOST_ENTRIES = 2;

/**
 * @param {import("./types.js").Offer[]} offers
 * @param {boolean} stressesFirst
 */
function offerButtons(offers, stressesFirst) {
  const isInHand = (/** @type {string} */ order) =>
    state.hands.some((hand) => hand.side && `${hand.order} `.startsWith(`${order} `));
  const open = offers.filter((offer) => leads(offer.command) && !isInHand(offer.order));
  return open.map((offer, index) =>
    button(offer.label, () => begin(offer.order),
      { key: offer.order, class: stressesFirst && index === 0 ? "main grow" : "grow" }));
}

/**
 * Those that the player has something to give to, and that are not on offer already.
 * @param {View} view
 */
function ordersFor(view) {
  /** @param {string} id */
  const isMine = (id) => {
    const found = findUnit(view, id);
    return !found || leads(found.command.id);
  };
  return view.orders.filter((order) => (order.pieces.length === 0 || order.pieces.some(isMine)) &&
    !view.offers.some((offer) => offer.order === order.verb));
}

/**
 * @param {View} view
 * @param {import("./types.js").Seat} seat
 * @param {import("./types.js").Side} side
 */
export function playPart(view, seat, side) {
  const due = offerButtons(view.due, false);
  const orders = ordersFor(view);
  const isUpFront = (/** @type {View["orders"][0]} */ order) =>
    Boolean(order.usual) && view.bound === side.id;
  /** @param {boolean} upFront */
  const orderButtons = (upFront) => h("div.row", {},
    orders.filter((order) => isUpFront(order) === upFront).map((order) =>
      button(order.label, () => begin(order.verb), { key: order.verb, class: "grow" })));
  const picked = seat.commands.filter((command) => command.picked).map((command) => command.id);
  const told = state.notice && state.notice.entry;
  return [
    line("h2.verdict", view.verdict),
    view.verdict || view.bound === side.id || !view.bound || view.offers.length > 0
      ? line("p.prompt", view.prompt)
      : line("p.prompt.quiet", _("When one of your units fights, its dice will come up here.")),
    view.secrets.length > 0 && h("details.card.secrets", { open: true },
      h("summary", {}, _("For your eyes only")), view.secrets.map((text) => line("p", text))),
    h("div", {}, view.displays.map(displayPart)),
    h("div.row", {}, offerButtons(view.offers, true)),
    orderButtons(true),
    h("div", {}, due.length > 0 && [h("h2", {}, _("Still to fight")), h("div.row", {}, due)]),
    h("div", {}, state.hands.filter((hand) => !takesPart(hand)).map(handPart)),
    h("div", {}, view.log.slice(0, MOST_ENTRIES).filter((entry) => !told || told.n !== entry.n)
      .map((entry) => h("section.card.past", { key: entry.n }, entryBody(entry)))),
    h("details.more", {}, h("summary", {}, _("More")), orderButtons(false),
      commandsPart(side, seat, picked, (ids) =>
        ask("POST", "/commands", { commands: ids.join(",") }).catch(complain))),
  ];
}
