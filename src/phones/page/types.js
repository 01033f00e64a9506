// What Montjoy sends, as src/phones/json makes it. Only the type checker reads this file.

/** @typedef {{label: string, figure: string}} Term */
/** @typedef {{title: string, terms: Term[], sum: string, total: string}} Tally */
/** @typedef {{label: string, order: string, command?: string, first?: boolean}} Offer */

/**
 * @typedef {object} Counter
 * @property {string} label
 * @property {"caps" | "boxes" | "stands"} style
 * @property {number} value
 * @property {number} count
 * @property {{count: number, label?: string}[]} groups
 */

/** @typedef {{id: string, name: string, note?: string, losses?: string}} Piece */
/**
 * @typedef {Piece & {lost?: boolean, mayAct?: boolean, general?: boolean, factors?: string,
 *   counters: Counter[]}} Unit
 */
/** @typedef {Piece & {units: Unit[]}} Command */
/** @typedef {Piece & {colour: string, commands: Command[]}} Side */

/** @typedef {{title: string, result?: string, actions?: string, remarks?: string}} Result */
/**
 * @typedef {Result & {n: number, turn: string, sums?: string, working?: string, sender?: string,
 *   hand?: string, note?: string, amended?: boolean, photo?: string}} Entry
 */

/**
 * @typedef {object} Display
 * @property {string} text
 * @property {number} [percent] of a gauge
 * @property {string} [colour]
 * @property {{label: string, detail?: string, colour?: string, current?: boolean}[]} cards
 */

/**
 * @typedef {object} Field
 * @property {number} width
 * @property {number} height
 * @property {string} description
 * @property {Record<string, string>} bases the outline of each, by its unit's id
 */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} position in the log
 * @property {string} when
 * @property {string} [step]
 * @property {string} [bound] the id of the side whose it is
 * @property {string} [prompt]
 * @property {string} [verdict]
 * @property {Display[]} displays
 * @property {Side[]} sides
 * @property {Offer[]} offers
 * @property {Offer[]} due
 * @property {{verb: string, label: string, usual?: boolean, pieces: string[]}[]} orders
 * @property {string[]} secrets
 * @property {Entry[]} log the latest first
 * @property {Field} [field]
 */

/** @typedef {{id: string, label: string, detail?: string, command?: string}} Choice */

/**
 * @typedef {object} Control
 * @property {string} id of its fact
 * @property {string} label
 * @property {"flag" | "many" | "piece" | "number" | "text"} kind
 * @property {Choice[]} choices
 * @property {string} [value]
 * @property {boolean} [name]
 * @property {boolean} [fromField]
 * @property {string} [guess] what the field makes of it, from places that are only assumed
 */

/**
 * @typedef {object} Form
 * @property {string} label
 * @property {string} [help]
 * @property {string} own what the player has said
 * @property {string} [off] the facts that they have taken off
 * @property {string} whole the order to send
 * @property {boolean} [fight]
 * @property {boolean} [dice]
 * @property {boolean} [ready]
 * @property {Control[]} controls
 * @property {Tally[]} tallies
 * @property {Term[]} odds
 * @property {string[]} faults
 * @property {string} [cautions]
 * @property {Offer[]} offers
 * @property {{measure: string, ghosts: string[], charges: Offer[]}} [move]
 */

/**
 * @typedef {object} Die
 * @property {number} place
 * @property {string} label
 * @property {string} [detail]
 * @property {string} [value] once it is given
 * @property {string} [side] that throws it
 * @property {string} [command]
 * @property {boolean} [unseated] that side has no phone
 * @property {boolean} [draw] it is a card
 * @property {Choice[]} faces if they are not the numbers from least to most
 * @property {number} [least]
 * @property {number} [most]
 */

/**
 * An order in hand. The umpire's has no side.
 * @typedef {Result & {id: string, order: string, status: "dice" | "word" | "ready", side?: string,
 *   sender?: string, tallies: Tally[], dice: Die[], controls: Control[], parties: string[]}} Hand
 */

/**
 * @typedef {object} Receipt
 * @property {string} id
 * @property {"in-hand" | "saving" | "done" | "refused" | "taken"} status
 * @property {string} [hand]
 * @property {string} [why]
 */

/**
 * @typedef {object} Seat
 * @property {boolean} [withdrawn] its token is no good, and it has nothing else
 * @property {string} [side]
 * @property {string} [name]
 * @property {{id: string, picked?: boolean, led?: boolean, others?: string}[]} commands
 * @property {Receipt[]} receipts
 */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {{lead?: string, text: string}[]} paragraphs
 * @property {string[][]} [rows]
 * @property {boolean} [headed]
 */
/** @typedef {{briefing: Section[], reference: Section[]}} Papers */

export {};
