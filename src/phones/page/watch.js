// The players' screen, for a television or anyone who only watches.
import { groupNote, rosterPart } from "./army.js";
import { h } from "./dom.js";
import { fieldSource } from "./field.js";
import { handPart } from "./hands.js";
import { displayPart, entryBody, line } from "./parts.js";
import { state } from "./state.js";

const MOST_ENTRIES = 3;
const LEAST_TENTHS = 5; // of their size

/** @param {import("./types.js").Side} side */
function armyInBrief(side) {
  return h("section.roster", { key: side.id, style: { "--side": side.colour } },
    h("h2", {}, side.name), groupNote(side),
    side.commands.map((command) =>
      h("div.brief", {}, h("b", {}, command.name), groupNote(command))));
}

/**
 * Nobody scrolls a television, so the rosters shrink until they fit.
 * @param {HTMLElement} stage
 */
function fitRosters(stage) {
  const armies = /** @type {HTMLElement} */ (stage.lastElementChild);
  for (let tenths = 10; tenths >= LEAST_TENTHS; tenths--) {
    armies.style.setProperty("zoom", String(tenths / 10));
    if (stage.scrollHeight <= stage.clientHeight) return;
  }
}

/** @param {import("./types.js").View} view */
export function watchPart(view) {
  const field = view.field;
  return h("main.watch", { class: field && "with-field" },
    h("div.stage", { after: fitRosters },
      field && h("img", { src: fieldSource(view, "screen"), alt: field.description }),
      h("div.armies", {}, view.sides.map(field ? armyInBrief : rosterPart))),
    h("div.news", { "aria-live": "polite" },
      line("h2.verdict", view.verdict),
      view.verdict && line("p", view.prompt),
      h("div", {}, view.displays.map(displayPart)),
      h("div", {}, state.hands.map(handPart)),
      view.log.slice(0, MOST_ENTRIES).map((entry) =>
        h("section.card", { key: entry.n }, entryBody(entry)))));
}
