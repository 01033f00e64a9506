// All that the page knows. Whoever changes it calls changed().

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Seat} Seat */

/**
 * An order that this phone has sent. It is kept until Montjoy says how it ended.
 * @typedef {object} Sent
 * @property {string} id
 * @property {string} label
 * @property {string} order
 * @property {string} position
 * @property {import("./types.js").Receipt} [receipt]
 */

/**
 * News for the player, which stays until it is tapped or the next comes.
 * @typedef {object} Notice
 * @property {"done" | "fault" | "plain"} kind
 * @property {string} text
 * @property {import("./types.js").Entry} [entry]
 */

/** The token in the link, under which the phone remembers its seat. */
export const link = location.pathname.slice(1);

/** @returns {{token?: string, sent?: Sent[]}} */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(link) || "{}");
  } catch (error) {
    return {}; // a browser that stores nothing asks for the name again
  }
}

export const state = {
  token: recall().token || link,
  sent: recall().sent || [],
  /** @type {View | undefined} */
  view: undefined,
  /** @type {Seat | undefined} */
  seat: undefined,
  /** @type {import("./types.js").Hand[]} */
  hands: [],
  /** @type {Notice | undefined} */
  notice: undefined,
  /** The unit whose orders are on offer. */
  unit: "",
  tab: "play",
  isCutOff: false,
  /** How many times the connection has been made. */
  connections: 0,
};

export function remember() {
  try {
    localStorage.setItem(link, JSON.stringify({ token: state.token, sent: state.sent }));
  } catch (error) {
    // The seat lasts as long as the page.
  }
}

/** @type {() => void} */
let draw = () => {};
let isQueued = false;

/** @param {() => void} callback */
export function onChange(callback) {
  draw = callback;
}

export function changed() {
  if (isQueued) return;
  isQueued = true;
  setTimeout(() => {
    isQueued = false;
    draw();
  });
}

/** @param {Notice} [notice] */
export function tell(notice) {
  state.notice = notice;
  changed();
}

/** @param {unknown} error */
export function complain(error) {
  tell({ kind: "fault", text: error instanceof Error ? error.message : String(error) });
}

/**
 * Whether this player speaks for a command. What has none is the whole side's.
 * @param {string} [command]
 */
export function leads(command) {
  const seat = state.seat;
  return !command || Boolean(seat && seat.commands.some((each) => each.id === command && each.led));
}

/**
 * @param {View} view
 * @param {string} id
 */
export function findUnit(view, id) {
  for (const side of view.sides) {
    for (const command of side.commands) {
      const unit = command.units.find((each) => each.id === id);
      if (unit) return { side, command, unit };
    }
  }
  return undefined;
}
