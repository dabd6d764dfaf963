// The state is a scenario's text and a message size. btlsim applies each edit to it and works out all that is shown.
import { Changes } from "./changes.js";
import { editOf, showControls } from "./controls.js";
import { byId, download, find, offer } from "./dom.js";
import * as draft from "./draft.js";
import { complain, forgive, forgiveAll, show } from "./fields.js";
import { chartWidth } from "./figures.js";
import { showOutcome, showTuned } from "./outcome.js";
import { addressOf, ask } from "./server.js";
import * as undo from "./undo.js";

/** @typedef {import("./server.js").Fields} Fields */

const TYPING_PAUSE_MS = 350;
const ADDRESS_KEYS = ["example", "scenario", "size"];
const examples = find("#example", HTMLSelectElement);
const source = find("#scenario", HTMLTextAreaElement);
const page = byId("explorer");
const result = byId("result");
const changes = new Changes(send);
const wayBack = find("#to-explorer", HTMLAnchorElement);
// While a lesson is shown the address does not hold the scenario, so a reload would lose it.
wayBack.href = sessionStorage.getItem("address") ?? wayBack.href;

/** @type {Fields} */
let state = {};

/** Edits that btlsim refused, and that their controls still show. @type {Map<Element, Fields>} */
const refused = new Map();
let ownAddress = "";
let typingTimer = 0;
let drawnWidth = "";

/**
 * Shows the scenario of an address.
 * @param {URLSearchParams} address
 */
export function open(address) {
  const isShown = state.scenario && location.hash === addressOf(state) && !page.classList.contains("empty");
  ownAddress = location.hash;
  if (isShown) return redrawIfResized();
  const [example, scenario, size] = ADDRESS_KEYS.map((key) => address.get(key) ?? "");
  const stray = [...address.keys()].find((key) => !ADDRESS_KEYS.includes(key)) ?? "";
  changes.drop();
  changes.add(page, { example, scenario, size, stray });
  const unfinished = draft.kept();
  if (unfinished !== null) {
    source.value = unfinished;
    changed(source);
  }
}

/** @type {import("./changes.js").Sender} */
async function send(control, wanted) {
  const fields = wanted.step ? undo.step(wanted.step, state) : wanted;
  if (!fields) return;
  if (wanted.step) forgiveAll(source);
  const reply = await update(fields);
  if (control !== source) byId("trouble").textContent = "";
  if (!reply.problem) accept(control, fields, reply);
  else if (control === page) refuseAddress(fields, reply.problem);
  else refuse(control, fields, reply.problem);
  if (fields.edit) await retryRefused(control, reply.problem ? fields : {});
  offer(examples, ["", ...(reply.examples ?? [])], (name) => name || "edited or pasted");
  examples.options[0].disabled = true;
  show(examples, page.classList.contains("empty") ? "" : state.example);
}

/** @param {Fields} fields */
function update(fields) {
  drawnWidth = chartWidth(result);
  return ask("update", { ...state, ...fields, width: drawnWidth });
}

/**
 * An edit can cure one that was refused, as when a release is picked that has the rail's BTL.
 * @param {Element} latest the control that was just changed
 * @param {Fields} alongside its edit, if that was refused too: the two may be right together
 */
async function retryRefused(latest, alongside) {
  for (const [control, fields] of refused) {
    if (control === latest) continue;
    const reply = await update({ ...fields, alongside: String(new URLSearchParams(alongside)) });
    if (reply.problem) continue;
    if (alongside.edit) pardon(latest);
    accept(control, fields, reply);
    if (alongside.edit) return;
  }
}

/**
 * @param {Element} control
 * @param {Fields} fields
 * @param {any} reply
 */
function accept(control, fields, reply) {
  const isAnother = control !== source && ("scenario" in fields || fields.edit === "blank");
  if (isAnother || fields.edit?.startsWith("remove")) {
    // The controls now stand for other rails and settings.
    refused.clear();
    forgiveAll(source);
    changes.drop((waiting) => Boolean(waiting.rail));
  }
  pardon(control);
  if (control instanceof HTMLFormElement) control.reset();
  if (control === source && draft.kept() === fields.scenario) draft.discard();
  if (state.scenario && state.scenario !== reply.state.scenario && !control.matches("[data-step]")) {
    undo.record(control, state);
  }
  state = reply.state;
  page.classList.remove("empty");
  byId("trouble").textContent = "";
  if (draft.kept() === null) show(source, state.scenario);
  showControls(reply.controls);
  showOutcome(reply);
  if (reply.tuned || isAnother || control === source) showTuned(reply.tuned ?? null);
  if (control !== result) byId("notice").textContent = reply.notice;
  if (changes.idle || control === page) remember(control === examples);
}

/**
 * @param {Element} control
 * @param {Fields} fields
 * @param {string} problem
 */
function refuse(control, fields, problem) {
  complain(control, problem);
  if (control === source) draft.offerToDiscard();
  else if (fields.edit && "value" in control && !(control instanceof HTMLButtonElement)) refused.set(control, fields);
}

/**
 * No other scenario is shown in its place, and the address stays as it is, to be mended.
 * @param {Fields} fields
 * @param {string} problem
 */
function refuseAddress(fields, problem) {
  byId("trouble").textContent = `This address cannot be opened: ${problem}`;
  page.classList.add("empty");
  if (fields.scenario && draft.kept() === null) {
    source.value = fields.scenario;
    byId("source").toggleAttribute("open", true);
  }
}

/** @param {Element} control */
function pardon(control) {
  refused.delete(control);
  forgive(control);
}

/** @param {boolean} isNewEntry whether the browser's Back button should return to the address before */
function remember(isNewEntry) {
  const address = addressOf(state);
  wayBack.href = address;
  sessionStorage.setItem("address", address);
  // The student may have gone elsewhere while the reply was on its way.
  if (location.hash !== ownAddress) return;
  history[isNewEntry ? "pushState" : "replaceState"](null, "", address);
  ownAddress = location.hash;
}

function redrawIfResized() {
  const isDrawn = state.scenario && result.checkVisibility();
  if (isDrawn && chartWidth(result) !== drawnWidth) changes.add(result, {});
}

/** @param {HTMLElement} control */
function changed(control) {
  clearTimeout(typingTimer);
  const edit = editOf(control);
  if (control.matches("[type=range]")) control.parentElement?.querySelectorAll("[aria-invalid]").forEach(pardon);
  if (control === examples) {
    changes.add(control, { example: edit.value, scenario: "", size: "" });
  } else if (control === source) {
    changes.add(control, { example: "", scenario: edit.value || " " });
  } else if (control.id === "size") {
    changes.add(control, { size: edit.value });
  } else if (control.id === "size-slider") {
    changes.add(control, { size: String(2 ** Number(edit.value)) });
  } else if (edit.edit) {
    changes.add(control, edit);
  }
}

/** @param {EventTarget | null} control */
function isTypedIn(control) {
  return control === source || (control instanceof HTMLInputElement && control.type === "text");
}

byId("controls").addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  clearTimeout(typingTimer);
  if (target === source) draft.keep(source.value || " ");
  if (isTypedIn(target)) typingTimer = setTimeout(() => changed(target), TYPING_PAUSE_MS);
  else if (target instanceof HTMLInputElement) changed(target);
});

byId("controls").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLElement && (isTypedIn(target) || target instanceof HTMLSelectElement)) changed(target);
});

byId("controls").addEventListener("click", ({ target, detail }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const { step, edit } = target.dataset;
  // By the second click of a double click, the button belongs to the next rail or setting.
  if (step) changes.add(target, { step });
  else if (edit && !(detail > 1 && edit.startsWith("remove"))) changes.add(target, editOf(target));
});

addEventListener("keydown", (event) => {
  const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  // A text field has an undo of its own.
  if (isUndoKey && !page.hidden && !isTypedIn(event.target)) byId(event.shiftKey ? "redo" : "undo").click();
});

const newSetting = find("#new-setting", HTMLFormElement);
newSetting.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = new FormData(newSetting);
  changes.add(newSetting, { edit: "set", name: String(form.get("name")), value: String(form.get("value")) });
});

byId("discard").addEventListener("click", () => {
  draft.discard();
  forgive(source);
  source.value = state.scenario ?? "";
});

byId("save-scenario").addEventListener("click", async () => {
  await Promise.allSettled([changes.settled]);
  download(`${state.example || "scenario"}.yaml`, new Blob([state.scenario]));
});

byId("save-report").addEventListener("click", async () => {
  await Promise.allSettled([changes.settled]);
  const reply = await ask("report", state);
  if (reply.problem) throw new Error(reply.problem);
  download(`${state.example || "report"}.html`, new Blob([reply.html]));
});

addEventListener("resize", redrawIfResized);
