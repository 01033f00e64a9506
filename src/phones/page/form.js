// Making up an order. Montjoy works out its controls, working and odds after each tap.
import { _, h } from "./dom.js";
import { fieldPart } from "./field.js";
import { ask } from "./link.js";
import { send } from "./orders.js";
import { button, controlPart, figure, line, tallies } from "./parts.js";
import { changed, complain, findUnit, leads, state, tell } from "./state.js";

/** @typedef {import("./types.js").Form} Form */
/** @typedef {import("./types.js").View} View */

/** @type {{form: Form, position: string} | undefined} position is the one that the player saw */
let open;
/** An order to go back to, once what must come before it is done. */
let waiting = "";
/** The place in the log for which the form was last asked afresh. */
let followed = "";
/** Taps are dealt with in turn, each on the answer to the last. */
let queue = Promise.resolve();

/** @param {() => Promise<void> | void} step */
function inTurn(step) {
  queue = queue.then(step).catch(complain).then(changed);
}

/** @param {Record<string, string>} query */
async function load(query) {
  const position = state.view ? state.view.position : "";
  open = { form: await ask("GET", "/form", query), position };
}

function close() {
  open = undefined;
}

function declare() {
  if (!open || !open.form.ready) return;
  const { form, position } = open;
  const names = form.controls.filter((control) => control.name && control.kind !== "number");
  const ids = names.map((control) => control.value || "").join(" ").replace(/,/g, " ");
  send(`${form.label} ${ids}`.trim(), form.whole, position);
  close();
}

/**
 * One that has only dice to give is sent at once.
 * @param {string} order
 * @param {boolean} [isNamed] its names need no second look
 */
export function begin(order, isNamed) {
  state.unit = "";
  tell(undefined);
  inTurn(async () => {
    await load({ order });
    if (open && open.form.dice && open.form.controls.every((each) => isNamed && each.name)) {
      declare();
    }
  });
}

/** @param {Record<string, string>} change */
function amend(change) {
  inTurn(() => open && load({ order: open.form.own, off: open.form.off || "", ...change }));
}

/** A fight or a move follows the battle. Any other order is for the moment when it was begun. */
export function followBattle() {
  const view = state.view;
  if (open && view && (open.form.fight || open.form.move)) {
    if (open.position !== view.position && followed !== view.position) amend({});
    followed = view.position;
  } else if (!open && waiting && state.sent.length === 0) {
    const order = waiting;
    waiting = "";
    inTurn(() => load({ order }));
  }
}

/**
 * A tap on one of the player's own bases takes it in or out, and any other says where to go.
 * @param {View} view
 * @param {Form} form
 */
function movePart(view, form) {
  const [names] = form.controls;
  if (!view.field || !form.move) return undefined;
  const movers = (names.value || "").split(",");
  /** @type {(unit: string, point: string) => void} */
  const onTap = (id, point) => {
    const found = findUnit(view, id);
    if (names.kind !== "many" || !found || !leads(found.command.id) || id === movers[0]) {
      amend({ shape: point });
    } else {
      const others = movers.filter((other) => other !== id);
      amend({ fact: names.id, value: (movers.includes(id) ? others : [...movers, id]).join(",") });
    }
  };
  return h("div.move", {},
    fieldPart(view, view.field,
      { focus: movers.slice(0, 1), picked: movers, ghosts: form.move.ghosts, onTap }),
    h("p", {}, h("b", {}, form.move.measure), " ",
      h("span.quiet.small", {}, _("Tap where it is to go."))),
    h("div.row", {},
      button("↰", () => amend({ shape: "left" }), { "aria-label": _("Wheel left") }),
      button(_("Full move"), () => amend({ shape: "full" }), { class: "grow" }),
      button("↱", () => amend({ shape: "right" }), { "aria-label": _("Wheel right") })),
    h("div.row", {},
      names.kind === "many" &&
        button(_("With its group"), () => amend({ shape: "group" }), { class: "grow" }),
      form.move.charges.map((charge) => button(charge.label, () => amend({ order: charge.order }),
        { key: charge.order, class: "grow" }))));
}

/**
 * @param {Form} form
 * @param {import("./types.js").Offer} offer
 */
function turnTo(form, offer) {
  waiting = form.own;
  begin(offer.order, offer.first);
}

/**
 * The screen and its buttons, or nothing if no order is being made up.
 * @param {View} view
 */
export function formScreen(view) {
  if (!open) return undefined;
  const form = open.form;
  const first = form.offers.find((offer) => offer.first);
  const content = [
    h("h2", {}, form.label),
    !form.fight && !form.move && line("p.quiet", form.help),
    movePart(view, form),
    h("div.controls", {}, form.controls.map((control) =>
      controlPart(control, (value) => amend({ fact: control.id, value })))),
    tallies(form.tallies),
    form.odds.length > 0 && h("div.card", {}, form.odds.map((chance) => figure(chance))),
    h("div.row", {}, form.offers.filter((offer) => offer !== first).map((offer) =>
      button(offer.label, () => turnTo(form, offer), { key: offer.order }))),
  ];
  const foot = h("div", {},
    !first && line("p.fault", form.faults.join(" ")), line("p.caution", form.cautions),
    h("div.row", {},
      button(_("Cancel"), () => inTurn(() => {
        waiting = "";
        close();
      })),
      first
        ? button(_("First: %s", first.label), () => turnTo(form, first), { class: "main grow" })
        : button(form.fight ? _("Declare") : _("Send"), () => inTurn(declare),
          { class: "main grow", disabled: !form.ready })));
  return { content, foot };
}
