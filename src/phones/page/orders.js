// The orders that this phone has sent, and what is said when they end.
import { _ } from "./dom.js";
import { ask } from "./link.js";
import { changed, complain, remember, state, tell } from "./state.js";

/** @typedef {import("./state.js").Sent} Sent */
/** @typedef {import("./types.js").Receipt} Receipt */

/** @type {Set<string>} the ids of those that are on their way */
const posting = new Set();

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Sent} sent
 * @param {Receipt} receipt
 */
function takeReceipt(sent, receipt) {
  if (!state.sent.includes(sent)) return;
  sent.receipt = receipt;
  if (receipt.status === "in-hand" || receipt.status === "saving") return;
  state.sent = state.sent.filter((other) => other !== sent);
  remember();
  const entry = state.view && state.view.log.find((each) => each.hand === receipt.hand);
  if (receipt.status === "done") {
    tell({ kind: "done", text: entry ? _("Done") : _("Done: %s", sent.label), entry });
  } else if (receipt.status === "taken") {
    tell({ kind: "plain", text: _("The umpire has taken over: %s", sent.label) });
  } else if (receipt.why) {
    tell({ kind: "fault", text: `${_("Not done: %s.", sent.label)} ${receipt.why}` });
  }
}

/** @param {Sent} sent */
async function post(sent) {
  posting.add(sent.id);
  try {
    const { id, order, position } = sent;
    /** @type {Receipt} */
    const receipt = await ask("POST", "/order", { id, order, position });
    // Otherwise the stream has it, with the entry.
    if (receipt.status === "refused") takeReceipt(sent, receipt);
  } catch (error) {
    complain(error);
  }
  posting.delete(sent.id);
  changed();
}

/**
 * @param {string} label
 * @param {string} order
 * @param {string} position in the log, as the player saw it
 */
export function send(label, order, position) {
  const sent = { id: newId(), label, order, position };
  state.sent.push(sent);
  remember();
  tell(undefined);
  post(sent);
}

/**
 * Follows what has been sent by other means, as a photograph is. It cannot be sent again.
 * @param {string} label
 * @param {Receipt} receipt
 */
export function follow(label, receipt) {
  state.sent.push({ id: receipt.id, label, order: "", position: "", receipt });
  readReceipts();
}

/** An order that Montjoy does not know was lost on the way or in a restart, and is sent again. */
export function readReceipts() {
  const seat = state.seat;
  for (const sent of seat && seat.name ? state.sent : []) {
    const receipt = seat && seat.receipts.find((each) => each.id === sent.id);
    if (receipt) takeReceipt(sent, receipt);
    else if (sent.order && !posting.has(sent.id)) post(sent);
    else if (!sent.order && sent.receipt) askAfter(sent);
  }
  changed();
}

/** @param {Sent} sent */
async function askAfter(sent) {
  if (posting.has(sent.id)) return;
  posting.add(sent.id);
  try {
    takeReceipt(sent, await ask("GET", "/receipt", { id: sent.id }));
  } catch (error) {
    state.sent = state.sent.filter((other) => other !== sent);
    tell({ kind: "fault", text: _("Not done: %s.", sent.label) });
  }
  posting.delete(sent.id);
}
