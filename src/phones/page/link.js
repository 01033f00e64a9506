// The connection to Montjoy. It sends the whole state whenever a stream opens, so mending a
// connection is only a matter of noticing soon that it has gone.
import { _ } from "./dom.js";
import { changed, link, remember, state } from "./state.js";

// In milliseconds. Montjoy beats twice a second.
const SILENCE = 1300;
const RETRY = 300;
const LONGEST_SILENCE = 15000;
const GIVE_UP = 60000;

/** @type {EventSource | undefined} */
let stream;
let retryAt = 0;
let heardAt = Date.now();
let patience = SILENCE;
/** @type {() => void} */
let onNews = () => {};

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export function address(path, query = {}) {
  return `${path}?${new URLSearchParams({ token: state.token, ...query })}`;
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Tries until Montjoy answers, which is safe since nothing counts twice. A refusal is thrown.
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {Blob} [body]
 * @returns {Promise<any>}
 */
export async function ask(method, path, query = {}, body = undefined) {
  for (const began = Date.now(); Date.now() - began < GIVE_UP; await pause(RETRY)) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), body ? GIVE_UP / 2 : 3 * SILENCE);
    const answer = await fetch(address(path, query), { method, body, signal: abort.signal })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => undefined);
    clearTimeout(timer);
    if (answer && answer.status === 200) return JSON.parse(answer.text);
    if (answer && answer.status !== 429) {
      throw new Error(answer.text || _("Montjoy has refused that (%s).", String(answer.status)));
    }
  }
  throw new Error(_("Montjoy does not answer."));
}

function hangUp() {
  if (stream) stream.close();
  stream = undefined;
}

function hear() {
  heardAt = Date.now();
  retryAt = heardAt + patience;
  if (state.isCutOff) changed();
  state.isCutOff = false;
}

/** @param {import("./types.js").Seat} seat */
function takeSeat(seat) {
  if (seat.withdrawn && state.token !== link) {
    state.token = link;
    state.sent = [];
    remember();
    connect();
    return;
  }
  state.seat = seat;
  if (seat.withdrawn) hangUp();
}

export function connect() {
  hangUp();
  const opened = new EventSource(address("/events"));
  let hasNews = false;
  let timer = 0;
  /**
   * @param {string} name
   * @param {(frame: any) => void} take
   */
  const listen = (name, take) => opened.addEventListener(name, (event) => {
    if (!hasNews) state.connections++;
    hasNews = true;
    patience = Math.max(SILENCE, patience / 2);
    hear();
    take(JSON.parse(event.data));
    // The frames of one change come together, and are dealt with together.
    clearTimeout(timer);
    timer = setTimeout(onNews);
  });
  stream = opened;
  retryAt = Date.now() + patience;
  listen("view", (view) => { state.view = view; });
  listen("hands", (frame) => { state.hands = frame.hands; });
  listen("seat", takeSeat);
  opened.addEventListener("beat", hear);
  opened.onopen = () => {
    // The first frame of a great battle may be slow to come over a poor network.
    patience = Math.min(2 * patience, LONGEST_SILENCE);
    retryAt = Date.now() + patience;
  };
  opened.onerror = () => {
    hangUp();
    retryAt = Date.now() + RETRY;
  };
}

function watch() {
  if (document.hidden || (state.seat && state.seat.withdrawn)) return;
  if (Date.now() >= retryAt) connect();
  if (!state.isCutOff && Date.now() - heardAt > patience + RETRY) {
    state.isCutOff = true;
    changed();
  }
}

function wake() {
  hangUp();
  heardAt = Date.now();
  retryAt = 0;
  watch();
}

/** @param {() => void} callback for when Montjoy has sent something new */
export function stayConnected(callback) {
  onNews = callback;
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  setInterval(watch, 100);
  watch();
}
