// Keeps what a student typed: a reply never overwrites a control that is in use, awaits its own reply or holds bad input.

/** @type {Element | null} */
let inUse = null;

document.addEventListener("input", (event) => {
  const typedOrDragged = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  inUse = typedOrDragged ? event.target : null;
});
document.addEventListener("focusout", () => {
  inUse = null;
});

/**
 * @param {Element} element
 * @param {string} value
 */
export function show(element, value) {
  if (!("value" in element)) {
    element.textContent = value;
  } else if (element !== inUse && !element.matches("[aria-invalid], [data-waiting]")) {
    element.value = value;
  }
}

/**
 * Fills each element whose `data-show` names one of the values.
 * @param {Element} parent
 * @param {Record<string, string>} values
 */
export function showAll(parent, values) {
  for (const [key, value] of Object.entries(values)) {
    for (const element of parent.querySelectorAll(`[data-show="${key}"]`)) show(element, value);
  }
}

let problems = 0;

/**
 * Puts a message beside a control.
 * @param {Element} control
 * @param {string} message
 */
export function complain(control, message) {
  forgive(control);
  const id = `problem-${++problems}`;
  const note = Object.assign(document.createElement("p"), { id, className: "problem", textContent: message });
  note.setAttribute("role", "alert");
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", id);
  // The end of a tall field is often off the screen.
  if (control instanceof HTMLTextAreaElement) control.before(note);
  else control.closest(".field")?.append(note);
  control.closest("details")?.setAttribute("open", "");
  note.parentElement?.scrollIntoView({ block: "nearest" });
}

/**
 * Takes the message away from a control.
 * @param {Element} control
 */
export function forgive(control) {
  document.getElementById(control.getAttribute("aria-describedby") ?? "")?.remove();
  control.removeAttribute("aria-invalid");
  control.removeAttribute("aria-describedby");
}

/**
 * For when the controls come to stand for other things.
 * @param {Element} [except]
 */
export function forgiveAll(except) {
  inUse = null;
  for (const control of document.querySelectorAll("[aria-invalid]")) if (control !== except) forgive(control);
}
