// Taking a seat: a name, and the commands that the player leads.
import { _, h } from "./dom.js";
import { ask, connect } from "./link.js";
import { button, line, toggle } from "./parts.js";
import { changed, complain, remember, state, tell } from "./state.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Side} Side */

let name = "";
/** @type {string[]} */
let picked = [];
let isJoining = false;

/**
 * @param {Side} side
 * @param {Seat} seat
 * @param {string[]} ids those that are picked
 * @param {(ids: string[]) => unknown} pick
 */
export function commandsPart(side, seat, ids, pick) {
  return side.commands.length > 1 && h("div.control", { role: "group" },
    h("span", {}, _("The commands that you lead")),
    h("div.choices.wordy", {}, side.commands.map((command) => {
      const { others = "" } = seat.commands.find((each) => each.id === command.id) || {};
      const isOn = ids.includes(command.id);
      return toggle([h("span", {}, command.name), line("small", others && _("Led by %s", others))],
        isOn, () => pick(isOn ? ids.filter((id) => id !== command.id) : [...ids, command.id]),
        { key: command.id });
    })),
    line("p.quiet.small", _("Anyone on your side can play a command that nobody has picked.")));
}

async function join() {
  if (isJoining) return;
  isJoining = true;
  try {
    state.token = (await ask("POST", "/join", { name, commands: picked.join(",") })).token;
    remember();
    tell(undefined);
    connect();
  } catch (error) {
    complain(error);
  }
  isJoining = false;
}

/**
 * @param {Side} side
 * @param {Seat} seat
 */
export function joinScreen(side, seat) {
  const content = [
    h("h2", {}, _("Join: %s", side.name)),
    h("label.control", {}, h("span", {}, _("Your name")), h("input", {
      value: name,
      maxlength: 40,
      autocomplete: "given-name",
      oninput: (/** @type {Event} */ event) => {
        name = /** @type {HTMLInputElement} */ (event.target).value;
      },
    })),
    commandsPart(side, seat, picked, (ids) => {
      picked = ids;
      changed();
    }),
  ];
  return { content, foot: h("div.row", {}, button(_("Join"), join, { class: "main grow" })) };
}
