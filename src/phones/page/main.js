// The frame of the page: a heading, one screen that scrolls, and at the foot all that is pressed.
import { pickUnit, rosterPart, unitSheet } from "./army.js";
import { _, h, patch } from "./dom.js";
import { fieldPart } from "./field.js";
import { followBattle, formScreen } from "./form.js";
import { handPart, noteEndedHands, stacked, takesPart, wantsMyDie } from "./hands.js";
import { joinScreen } from "./join.js";
import { stayConnected } from "./link.js";
import { logPart, noteCorrections, writingPart } from "./log.js";
import { readReceipts } from "./orders.js";
import { fetchPapers, papersScreen } from "./papers.js";
import { button, entryBody, line } from "./parts.js";
import { playPart } from "./play.js";
import { changed, leads, onChange, state, tell } from "./state.js";
import { watchPart } from "./watch.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Side} Side */
/** @typedef {import("./types.js").View} View */
/** @typedef {{content: Child[], foot?: Child, key?: string}} Screen */

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {Side} [side]
 */
function header(view, seat, side) {
  const mover = view.sides.find((each) => each.id === view.bound);
  const who = side ? [seat.name, side.name].filter(Boolean).join(" · ") : view.title;
  return h("header", { style: { "--side": mover && mover.colour } },
    h("h1", { "aria-live": "polite" }, [view.when, view.step].filter(Boolean).join(" · ")),
    h("p", {}, who, seat.name && side === mover && h("b.ours", {}, _("Your bound"))));
}

function noticePart() {
  const notice = state.notice;
  return h("div", { role: "status" }, notice && h("section.card.notice", { class: notice.kind },
    h("div", {}, line("p.news", notice.text), notice.entry ? entryBody(notice.entry) : []),
    button("×", () => tell(undefined), { class: "flat", "aria-label": _("Close") })));
}

/** An order that is in hand has a card of its own. */
function sentPart() {
  const onTheWay = state.sent.filter((sent) => !sent.receipt || sent.receipt.status === "saving");
  return h("div", {}, onTheWay.map((sent) =>
    line("p.waiting", sent.receipt ? _("Saving: %s", sent.label) : _("Sending: %s", sent.label))));
}

/** @param {View} view */
function tabs(view) {
  const all = [["play", _("Play")], ["army", _("Armies")], ["field", _("Field")],
    ["log", _("Log")], ["papers", _("Rules")]];
  return h("nav", {}, all.filter(([id]) => id !== "field" || view.field).map(([id, label]) =>
    button(label, () => {
      Object.assign(state, { tab: id, unit: "", notice: undefined });
      if (id === "papers") fetchPapers();
      changed();
    }, { key: id, "aria-current": state.tab === id && "page" })));
}

/**
 * @param {View} view
 * @param {Seat} seat
 * @param {Side} side
 * @returns {Screen}
 */
function tabScreen(view, seat, side) {
  if (state.tab === "army") {
    const sides = [side, ...view.sides.filter((other) => other !== side)];
    return { content: sides.map(rosterPart), foot: unitSheet(view) };
  }
  if (state.tab === "field" && view.field) {
    const command = side.commands.find((each) => leads(each.id)) || side.commands[0];
    const focus = command ? command.units.map((unit) => unit.id) : [];
    const field = fieldPart(view, view.field, { focus, picked: [state.unit], onTap: pickUnit });
    return { content: [field], foot: unitSheet(view) };
  }
  if (state.tab === "log") return { content: [logPart(view)], foot: writingPart(view) };
  return state.tab === "papers" ? papersScreen() : { content: playPart(view, seat, side) };
}

/**
 * A die that is wanted of this player comes before all else, on any screen.
 * @param {View} view
 * @param {Seat} seat
 * @param {Side} side
 */
function playerParts(view, seat, side) {
  const form = seat.name ? formScreen(view) : joinScreen(side, seat);
  /** @type {Screen} */
  const screen = form || tabScreen(view, seat, side);
  const hands = state.hands.filter((hand) => takesPart(hand) &&
    (form || state.tab !== "play" ? wantsMyDie(hand) || (!form && hand.side) : true));
  const key = form ? "form" : screen.key || state.tab;
  return [
    h("main", { key, class: key }, screen.content),
    h("footer", {},
      h("div.sheet", {},
        h("div", {}, noticePart(), sentPart(), h("div", {}, stacked(hands).map(handPart)))),
      screen.foot && h("div.foot", {}, screen.foot),
      !form && tabs(view)),
  ];
}

/** @returns {Child[]} */
function page() {
  const { view, seat } = state;
  const cutOff = state.isCutOff && h("p.cut-off", { role: "alert" },
    _("Montjoy cannot be reached. Trying again…"));
  if (seat && seat.withdrawn) {
    return [h("main", {}, h("h2", {}, _("This link no longer works")),
      line("p", _("Ask the umpire to show you a new one.")))];
  }
  if (!view || !seat) return [cutOff];
  const side = view.sides.find((each) => each.id === seat.side);
  document.title = view.title;
  document.documentElement.className = side ? "" : "watching";
  return [header(view, seat, side), cutOff,
    ...(side ? playerParts(view, seat, side) : [watchPart(view)])];
}

onChange(() => {
  patch(document.body, page());
  followBattle();
});
stayConnected(() => {
  if (state.view) {
    noteCorrections(state.view);
    noteEndedHands(state.view);
  }
  readReceipts();
});
window.addEventListener("resize", changed);
