// Small pieces that several screens show.
import { _, h } from "./dom.js";
import { address } from "./link.js";
import { leads } from "./state.js";

/** @typedef {import("./types.js").Control} Control */
/** @typedef {import("./types.js").Entry} Entry */

const MOST_IN_VIEW = 10; // choices; a longer list is folded

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Properties} properties
 */
export function button(label, onclick, properties = {}) {
  return h("button", { type: "button", onclick, ...properties }, label);
}

/**
 * @param {import("./dom.js").Child[]} content
 * @param {boolean} isOn
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Properties} properties
 */
export function toggle(content, isOn, onclick, properties = {}) {
  return h("button", { type: "button", "aria-pressed": String(isOn), onclick, ...properties },
    content);
}

/**
 * Nothing, if there is no text.
 * @param {string} selector
 * @param {string} [text]
 */
export function line(selector, text) {
  return text ? h(selector, {}, text) : undefined;
}

/**
 * @param {import("./types.js").Term} term
 * @param {string} [style]
 */
export function figure(term, style) {
  return h("div.term", { class: style }, h("span", {}, term.label), h("b", {}, term.figure));
}

/** @param {import("./types.js").Tally[]} columns */
export function tallies(columns) {
  return h("div.tallies", {}, columns.map((tally) => h("div.tally", {},
    h("h3", {}, tally.title),
    tally.terms.map((term) => figure(term)),
    figure({ label: tally.sum, figure: tally.total }, "total"))));
}

/** @param {import("./types.js").Result} outcome */
export function result(outcome) {
  return [line("p.result", outcome.result), line("p.actions", outcome.actions),
    line("p.quiet", outcome.remarks)];
}

/** @param {Entry} entry */
export function entryBody(entry) {
  const source = entry.photo && address("/photo", { entry: String(entry.n), size: entry.photo });
  const small = [entry.amended && _("Amended"), entry.sums, entry.sender].filter(Boolean);
  return [
    h("h3", {}, entry.title), ...result(entry), line("p.note", entry.note),
    source && h("img.photo", { src: source, alt: entry.note || entry.title, loading: "lazy" }),
    line("p.quiet.small", small.join(" · ")),
  ];
}

/** @param {import("./types.js").Display} display */
export function displayPart(display) {
  return h("div.display", { style: { "--side": display.colour, "--part": `${display.percent}%` } },
    h("div", {}, display.text),
    display.percent !== undefined && h("div.gauge", {}, h("div")),
    h("div.cards", {}, display.cards.map((card) => h("div.playing-card",
      { class: card.current && "current", style: { "--side": card.colour } },
      h("b", {}, card.label), line("small", card.detail)))));
}

/**
 * @param {Control} control
 * @param {(value: string) => unknown} set
 * @param {string} label
 */
function choiceButtons(control, set, label) {
  const chosen = (control.value || "").split(",");
  return control.choices.filter((choice) => leads(choice.command)).map((choice) => {
    const isOn = control.kind === "many" ? chosen.includes(choice.id) : control.value === choice.id;
    const others = control.kind === "many" ? chosen.filter((id) => id && id !== choice.id) : [];
    return toggle([h("span", {}, choice.label), line("small", choice.detail)], isOn,
      () => set([...others, ...(isOn ? [] : [choice.id])].join(",")),
      { key: choice.id, "aria-label": `${label} ${choice.label} ${choice.detail || ""}`.trim() });
  });
}

/**
 * What sets one fact of an order. An empty value takes it off.
 * @param {Control} control
 * @param {(value: string) => unknown} set
 */
export function controlPart(control, set) {
  const label = control.fromField ? `◈ ${control.label}` : control.label;
  const guess = control.guess && !control.value && line("small.guess", control.kind === "flag"
    ? _("The field thinks so") : _("The field guesses %s", control.guess));
  const key = control.id;
  if (control.kind === "flag") {
    const isOn = control.value === "yes";
    return toggle([h("span", {}, label), guess], isOn, () => set(isOn ? "" : "yes"),
      { key, class: "flag" });
  }
  if (control.choices.length === 0 && (control.kind === "number" || control.kind === "text")) {
    return h("label.control.typed", { key }, h("span", {}, label, guess), h("input", {
      value: control.value,
      inputmode: control.kind === "number" ? "numeric" : undefined,
      onchange: (/** @type {Event} */ event) =>
        set(/** @type {HTMLInputElement} */ (event.target).value),
    }));
  }
  const buttons = choiceButtons(control, set, control.label);
  const isWordy = control.kind !== "many" && control.kind !== "piece" &&
    control.choices.some((choice) => choice.label.length > 18);
  const choices = h("div.choices", { class: isWordy ? "wordy" : control.kind }, buttons);
  const isWanted = control.name && !control.value;
  const isShort = control.kind !== "piece" && buttons.length <= MOST_IN_VIEW;
  if (control.kind !== "many" && (isWanted || isShort)) {
    return h("div.control", { key, role: "group", "aria-label": control.label },
      h("span", {}, label, guess), choices);
  }
  const chosen = control.choices.find((choice) => choice.id === control.value);
  const value = chosen ? `${chosen.label} ${chosen.detail || ""}` : control.value || "";
  // A list stays open for more, and a single choice folds away once it is made.
  return h("details.control",
    control.kind === "many"
      ? { key, after: (/** @type {HTMLDetailsElement} */ list) => isWanted && (list.open = true) }
      : { key: `${key} ${value}` },
    h("summary", {}, h("span", {}, label, guess), h("b", {}, value.replace(/,/g, " "))), choices);
}
