// The briefing and the reference sheet. They do not change, and are fetched when first wanted.
import { _, h } from "./dom.js";
import { ask } from "./link.js";
import { toggle } from "./parts.js";
import { changed, complain } from "./state.js";

/** @typedef {import("./types.js").Section} Section */

/** @type {import("./types.js").Papers | undefined} */
let papers;
/** @type {"briefing" | "reference"} */
let which = "briefing";

export function fetchPapers() {
  if (papers) return;
  ask("GET", "/papers").then((answer) => {
    papers = answer;
    changed();
  }, complain);
}

/** @param {Section} section */
function sectionPart(section) {
  const rows = (section.rows || []).map((cells, row) => h("tr", {}, cells.map((cell, column) =>
    h(column === 0 || (section.headed && row === 0) ? "th" : "td", {}, cell))));
  return h("section.paper", {}, h("h2", {}, section.title),
    rows.length > 0 && h("div.wide", { tabindex: 0 }, h("table", {}, rows)),
    section.paragraphs.map((paragraph) =>
      h("p", {}, paragraph.lead && h("b", {}, `${paragraph.lead} `), paragraph.text)));
}

export function papersScreen() {
  /**
   * @param {string} label
   * @param {typeof which} name
   */
  const tab = (label, name) => toggle([label], which === name, () => {
    which = name;
    changed();
  }, { class: "grow" });
  return {
    key: which,
    content: papers ? papers[which].map(sectionPart) : [],
    foot: h("div.row", {}, tab(_("Briefing"), "briefing"), tab(_("Reference sheet"), "reference")),
  };
}
