// Sends one change at a time, since each is applied to the scenario that the one before has left.
import { byId } from "./dom.js";

/**
 * @typedef {import("./server.js").Fields} Fields
 * @typedef {(control: Element, fields: Fields) => Promise<void>} Sender
 */

export class Changes {
  /** A control's newer change replaces its older. @type {Map<Element, Fields>} */
  #waiting = new Map();
  #busy = false;
  #send;
  settled = Promise.resolve();

  /** @param {Sender} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {Element} control
   * @param {Fields} fields
   */
  add(control, fields) {
    this.#waiting.set(control, fields);
    // A reply to an earlier change must not move the control back.
    control.toggleAttribute("data-waiting", true);
    if (!this.#busy) this.settled = this.#sendAll();
  }

  get idle() {
    return this.#waiting.size === 0;
  }

  /** @param {(fields: Fields) => boolean} [stale] */
  drop(stale = () => true) {
    for (const [control, fields] of this.#waiting) if (stale(fields)) this.#take(control);
  }

  /** @param {Element} control */
  #take(control) {
    this.#waiting.delete(control);
    control.removeAttribute("data-waiting");
  }

  async #sendAll() {
    this.#busy = true;
    byId("outcome").setAttribute("aria-busy", "true");
    try {
      for (const [control, fields] of this.#waiting) {
        this.#take(control);
        await this.#send(control, fields);
      }
    } finally {
      this.#busy = false;
      byId("outcome").removeAttribute("aria-busy");
    }
  }
}
