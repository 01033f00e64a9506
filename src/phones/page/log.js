// The log, and sending a note or a photograph to it.
import { _, h } from "./dom.js";
import { ask } from "./link.js";
import { follow, newId, send } from "./orders.js";
import { button, entryBody, line } from "./parts.js";
import { changed, complain, state, tell } from "./state.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").View} View */

const PHOTO_SIDE = 1600; // pixels, which is what a battle keeps

/** @type {{position: string, entries: Entry[]}} an amendment may change any, so they do not last */
let earlier = { position: "", entries: [] };
let words = "";
/** @type {Entry[]} the latest entries, as they were last sent */
let known = [];

/**
 * A browser turns a picture upright as it draws it, and a canvas keeps none of its metadata.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
function shrink(file) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(_("That is not a picture that this phone can read.")));
    image.onerror = fail;
    image.onload = () => {
      const scale = Math.min(1, PHOTO_SIDE / Math.max(image.width, image.height));
      const canvas = document.createElement("canvas");
      canvas.width = Math.max(1, Math.round(image.width * scale));
      canvas.height = Math.max(1, Math.round(image.height * scale));
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.fillStyle = "white";
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.drawImage(image, 0, 0, canvas.width, canvas.height);
      canvas.toBlob((blob) => (blob ? resolve(blob) : fail()), "image/jpeg", 0.9);
      URL.revokeObjectURL(image.src);
    };
    image.src = URL.createObjectURL(file);
  });
}

/**
 * Says what the umpire has undone or amended, since its figures may have been moved already.
 * @param {View} view
 */
export function noteCorrections(view) {
  const oldestFirst = [...known].reverse();
  const isShorter = known.length > 0 && (view.log.length === 0 || view.log[0].n < known[0].n);
  const now = (/** @type {Entry} */ old) => view.log.find((entry) => entry.n === old.n);
  known = view.log;
  for (const old of oldestFirst) {
    const entry = now(old);
    if (isShorter && (!entry || entry.title !== old.title)) {
      tell({ kind: "plain", text: _("The umpire has taken back: %s", old.title) });
      return;
    }
    if (entry && (entry.amended !== old.amended || (entry.amended && entry.sums !== old.sums))) {
      tell({ kind: "plain", text: _("The umpire has corrected this"), entry });
      return;
    }
  }
}

/** A field that has the keyboard keeps what was typed in it. */
function clearWords() {
  words = "";
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** @param {Event} event */
async function sendPhoto(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files && input.files[0];
  if (!file) return;
  tell({ kind: "plain", text: _("Sending: %s", _("Photograph")) });
  try {
    const jpeg = await shrink(file);
    const receipt = await ask("POST", "/photo", { id: newId(), caption: words }, jpeg);
    clearWords();
    tell(undefined);
    follow(_("Photograph"), receipt);
  } catch (error) {
    complain(error);
  }
  input.value = "";
}

/** @param {View} view */
function sendNote(view) {
  send(_("Note"), `note ${words}`, view.position);
  clearWords();
}

/** @param {View} view */
export function writingPart(view) {
  return h("div.writing", {},
    h("input", {
      value: words,
      maxlength: 500,
      placeholder: _("A note, or a photograph’s caption"),
      "aria-label": _("A note, or a photograph’s caption"),
      oninput: (/** @type {Event} */ event) => {
        words = /** @type {HTMLInputElement} */ (event.target).value;
        changed();
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key === "Enter" && words.trim()) sendNote(view);
      },
    }),
    h("div.row", {},
      h("label.button.grow", {}, _("Photograph…"),
        h("input.unseen", { type: "file", accept: "image/*", onchange: sendPhoto })),
      button(_("Send the note"), () => sendNote(view), { class: "grow", disabled: !words.trim() })));
}

/**
 * @param {string} position
 * @param {Entry[]} entries those that are shown
 */
async function showEarlier(position, entries) {
  const page = await ask("GET", "/log", { before: String(entries[entries.length - 1].n) });
  const latest = state.view ? state.view.log.length : 0;
  earlier = { position, entries: [...entries.slice(latest), ...page.log] };
  changed();
}

/** @param {View} view */
export function logPart(view) {
  const entries = [...view.log, ...(earlier.position === view.position ? earlier.entries : [])];
  return h("div.log", {},
    entries.length === 0 && line("p.quiet", _("Nothing has happened yet.")),
    entries.map((entry, index) => h("div", { key: entry.n },
      (index === 0 || entries[index - 1].turn !== entry.turn) && h("h2", {}, entry.turn),
      h("details.card.entry", {}, h("summary", {}, h("span.number", {}, String(entry.n)),
        h("div", {}, entryBody(entry))), line("p.working.small", entry.working)))),
    entries.length > 0 && entries[entries.length - 1].n > 1 && h("div.row", {},
      button(_("Earlier entries"), () => showEarlier(view.position, entries).catch(complain),
        { class: "grow" })));
}
