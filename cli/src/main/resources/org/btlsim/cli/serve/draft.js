// Text in the editor that btlsim has not accepted stays, even over a reload, until it is mended or discarded.
import { byId } from "./dom.js";

const KEY = "draft";

export function kept() {
  return sessionStorage.getItem(KEY);
}

/** @param {string} text */
export function keep(text) {
  sessionStorage.setItem(KEY, text);
}

/** Lets the student give up a draft that was refused. */
export function offerToDiscard() {
  byId("discard").hidden = false;
}

export function discard() {
  sessionStorage.removeItem(KEY);
  byId("discard").hidden = true;
}
