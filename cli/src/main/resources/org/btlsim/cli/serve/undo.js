// The scenarios before and after the one that is shown.
import { find } from "./dom.js";

/** @typedef {import("./server.js").Fields} Fields */

/** @type {Record<string, Fields[]>} */
const stacks = { undo: [], redo: [] };

/** One drag, or one spell of typing in a field, is undone in one step. @type {Element | null} */
let continued = null;
for (const start of ["pointerdown", "focusin"]) {
  document.addEventListener(start, () => {
    continued = null;
  });
}

/**
 * @param {Element} control
 * @param {Fields} before the state that the control has just changed
 */
export function record(control, before) {
  if (control !== continued) stacks.undo.push(before);
  continued = control.matches("input, textarea") ? control : null;
  stacks.redo = [];
  showButtons();
}

/**
 * The state to go to, if there is one.
 * @param {string} direction undo or redo
 * @param {Fields} current
 */
export function step(direction, current) {
  const next = stacks[direction].pop();
  if (next) stacks[direction === "undo" ? "redo" : "undo"].push(current);
  continued = null;
  showButtons();
  return next;
}

function showButtons() {
  for (const [id, stack] of Object.entries(stacks)) find(`#${id}`, HTMLButtonElement).disabled = stack.length === 0;
}
