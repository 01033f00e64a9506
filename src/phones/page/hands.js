// The orders that are in hand, with a pad for this player's own dice.
import { _, h } from "./dom.js";
import { ask } from "./link.js";
import { button, controlPart, line, result, tallies, toggle } from "./parts.js";
import { changed, complain, leads, state, tell } from "./state.js";

/** @typedef {import("./types.js").Die} Die */
/** @typedef {import("./types.js").Hand} Hand */

const MOST_FACES = 24; // a greater number is typed
const MOST_ACROSS = 7;

/** @type {Map<string, string>} the faces that are chosen and not yet sent, by keyOf() */
const chosen = new Map();
/** @type {Set<string>} the ids of the hands whose dice are on their way */
const sending = new Set();
/** @type {Map<string, {hand: Hand, since: number}>} this player's, each with the entry before it */
const watched = new Map();
/** @type {string[]} the ids of the hands that want this player's die, oldest first */
let queue = [];
/** @type {{title: string, notice: import("./state.js").Notice} | undefined} */
let calledOff;

/**
 * @param {Hand} hand
 * @param {Die} die
 */
function keyOf(hand, die) {
  return `${hand.id} ${die.place}`;
}

/** @param {Die} die */
function isMine(die) {
  const seat = state.seat;
  return Boolean(seat && seat.name && (!die.side || die.side === seat.side) && leads(die.command));
}

/** @param {Hand} hand */
function isFromMe(hand) {
  return Boolean(state.seat && hand.side && hand.side === state.seat.side &&
    hand.sender === state.seat.name);
}

/** @param {Hand} hand */
export function takesPart(hand) {
  return isFromMe(hand) || hand.dice.some(isMine) || hand.parties.some(leads);
}

/** @param {Hand} hand */
export function wantsMyDie(hand) {
  return hand.dice.some((die) => !die.value && isMine(die));
}

/**
 * The pad that came first stays at the foot, so that another never takes its place under the thumb.
 * @param {Hand[]} hands
 */
export function stacked(hands) {
  const wanting = state.hands.filter(wantsMyDie).map((hand) => hand.id);
  queue = [...new Set([...queue, ...wanting])].filter((id) => wanting.includes(id));
  const height = (/** @type {Hand} */ hand) =>
    (wantsMyDie(hand) ? queue.indexOf(hand.id) : queue.length);
  return [...hands].sort((one, other) => height(other) - height(one));
}

/**
 * @param {Hand} hand
 * @param {Die[]} dice
 * @param {(die: Die) => string} valueOf
 */
async function sendDice(hand, dice, valueOf) {
  sending.add(hand.id);
  tell(undefined);
  try {
    for (const die of dice) {
      await ask("POST", "/die", { hand: hand.id, place: String(die.place), value: valueOf(die) });
    }
  } catch (error) {
    complain(error);
  }
  sending.delete(hand.id);
  changed();
}

/** @param {Die} die */
function facesOf(die) {
  const { least = 0, most = 0 } = die;
  if (die.faces.length > 0 || most - least >= MOST_FACES) return die.faces;
  return Array.from({ length: most - least + 1 }, (_face, index) =>
    ({ id: String(least + index), label: String(least + index) }));
}

/**
 * @param {Hand} hand
 * @param {Die} die
 */
function padFor(hand, die) {
  const key = keyOf(hand, die);
  const faces = facesOf(die);
  const across = Math.max(6, Math.ceil(faces.length / Math.ceil(faces.length / MOST_ACROSS)));
  /** @param {string} value */
  const choose = (value) => {
    chosen.set(key, value);
    changed();
  };
  return h("div.pad", { key, role: "group", "aria-label": die.label },
    h("div", {}, h("b", {}, die.label), die.detail && ` · ${_("%s. How many score?", die.detail)}`),
    faces.length > 0
      ? h("div", { class: die.draw ? "choices" : "faces", style: { "--across": across } },
        faces.map((face) =>
          toggle([face.label], chosen.get(key) === face.id,
            () => choose(chosen.get(key) === face.id ? "" : face.id),
            { "aria-label": _("%s: %s", die.label, face.label) })))
      : h("input", {
        inputmode: "numeric",
        "aria-label": die.label,
        placeholder: `${die.least}–${die.most}`,
        value: chosen.get(key),
        oninput: (/** @type {Event} */ event) =>
          choose(/** @type {HTMLInputElement} */ (event.target).value.trim()),
      }));
}

/**
 * A face is chosen and then sent, since only the umpire can change it afterwards.
 * @param {Hand} hand
 * @param {Die[]} dice
 */
function pads(hand, dice) {
  const isBusy = sending.has(hand.id);
  /** @param {Die} die */
  const valueOf = (die) => chosen.get(keyOf(hand, die)) || "";
  const isChosen = dice.every(valueOf);
  return h("div", {}, dice.map((die) => padFor(hand, die)), h("div.row", {},
    button(dice[0].draw ? _("Draw for me") : _("Roll for me"),
      () => sendDice(hand, dice, (die) => valueOf(die) || "?"), { disabled: isBusy || isChosen }),
    button(isChosen && !dice[0].draw ? _("Send %s", dice.map(valueOf).join(", ")) : _("Send"),
      () => sendDice(hand, dice, valueOf), { class: "main grow", disabled: isBusy || !isChosen })));
}

/**
 * @param {Hand} hand
 * @param {string} path
 * @param {Record<string, string>} query
 */
function say(hand, path, query = {}) {
  return ask("POST", path, { hand: hand.id, ...query }).catch(complain);
}

/** @param {Hand} hand */
function followUps(hand) {
  return h("div", {},
    h("div.controls", {}, hand.controls.map((control) =>
      controlPart(control, (value) => say(hand, "/follow-up", { fact: control.id, value })))),
    hand.status === "word" && h("div.row", {},
      button(_("That is right"), () => say(hand, "/follow-up"), { class: "main grow" })));
}

/** @param {Hand} hand */
function waitingFor(hand) {
  const dice = hand.dice.filter((die) => !die.value && !isMine(die));
  if (dice.length > 0) return _("Waiting for: %s", dice.map((die) => die.label).join(", "));
  return hand.status === "ready" ? _("Waiting for the umpire") : "";
}

/** @param {Hand} hand */
export function handPart(hand) {
  const isParty = takesPart(hand);
  const mine = hand.dice.filter((die) => !die.value && isMine(die));
  const given = hand.dice.filter((die) => die.value);
  const unseated = hand.dice.filter((die) => !die.value && die.unseated);
  return h("section.card.hand", { key: hand.id },
    h("div.heading", {}, h("h3", {}, hand.title),
      isFromMe(hand) && given.length === 0 &&
        button(_("Withdraw"), () => say(hand, "/withdraw"), { class: "flat" })),
    tallies(hand.tallies),
    line("p.quiet.small", given.map((die) => _("%s: %s", die.label, die.value || "")).join(" · ")),
    result(hand),
    isParty && followUps(hand),
    line("p.waiting", mine.length > 0 ? "" : waitingFor(hand)),
    mine.length > 0 && pads(hand, mine),
    isParty && mine.length === 0 && unseated.length > 0 && h("div.row", {},
      button(_("They have no phone: roll for them"), () => sendDice(hand, unseated, () => "?"),
        { class: "grow" })));
}

/**
 * Says how another's order ended, if this player had given it a die. One's own has a receipt.
 * @param {import("./types.js").View} view
 */
export function noteEndedHands(view) {
  const isLive = (/** @type {string} */ id) => state.hands.some((hand) => hand.id === id);
  for (const { hand, since } of watched.values()) {
    if (isLive(hand.id)) continue;
    watched.delete(hand.id);
    const entry = view.log.find((each) =>
      each.hand === hand.id || (!hand.side && !each.hand && each.n > since));
    if (entry) {
      tell({ kind: "plain", text: "", entry });
    } else if (hand.side) {
      const text = _("Called off: %s", hand.title);
      calledOff = { title: hand.title, notice: { kind: "plain", text } };
      tell(calledOff.notice);
    }
  }
  for (const key of chosen.keys()) {
    if (!isLive(key.split(" ")[0])) chosen.delete(key);
  }
  for (const hand of state.hands.filter((each) => takesPart(each) && !isFromMe(each))) {
    const since = view.log[0] ? view.log[0].n : 0;
    if (watched.has(hand.id)) continue;
    watched.set(hand.id, { hand, since });
    // It has been declared again, as it is after a restart.
    if (calledOff && calledOff.title === hand.title && calledOff.notice === state.notice) tell();
  }
}
