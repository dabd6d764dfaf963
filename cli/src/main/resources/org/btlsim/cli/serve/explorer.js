// The state is a scenario's text and a message size. btlsim applies each edit to it and works out all that is shown.
import { editOf, showControls } from "./controls.js";
import { byId, download, find, offer } from "./dom.js";
import { complain, forgive, forgiveAll, show } from "./fields.js";
import { offerDownloads } from "./figures.js";
import { addressOf, ask } from "./server.js";

/** @typedef {import("./server.js").Fields} Fields */

const TYPING_PAUSE_MS = 350;
const examples = find("#example", HTMLSelectElement);
const source = find("#scenario", HTMLTextAreaElement);

/** @type {Fields} */
let state = {};

/**
 * Changes wait here for the reply to the one before; a control's newer change replaces its older.
 * @type {Map<Element, Fields>}
 */
const waiting = new Map();
let busy = false;
let settled = Promise.resolve();
let ownAddress = "";
let typingTimer = 0;
let chartWidth = "";

/**
 * Shows the scenario of an address.
 * @param {URLSearchParams} address
 */
export function open(address) {
  ownAddress = location.hash;
  forgiveAll();
  waiting.clear();
  const [example, scenario, size] = ["example", "scenario", "size"].map((key) => address.get(key) ?? "");
  if (scenario) source.value = scenario;
  change(source, { example, scenario, size });
}

/**
 * @param {Element} control
 * @param {Fields} fields
 */
function change(control, fields) {
  waiting.set(control, fields);
  if (!busy) settled = sendWaiting();
}

async function sendWaiting() {
  busy = true;
  byId("outcome").setAttribute("aria-busy", "true");
  try {
    for (const [next, nextFields] of waiting) {
      waiting.delete(next);
      await send(next, nextFields);
    }
  } finally {
    busy = false;
    byId("outcome").removeAttribute("aria-busy");
  }
}

/**
 * @param {Element} control
 * @param {Fields} fields
 */
async function send(control, fields) {
  chartWidth = measureChartWidth();
  const reply = await ask("update", { ...state, ...fields, width: chartWidth });
  byId("trouble").textContent = "";
  if (reply.problem) {
    complain(control, reply.problem);
    // After a bad address the page still needs something to show.
    if (control === source && !state.scenario) waiting.set(byId("result"), {});
    return;
  }
  forgive(control);
  if (control instanceof HTMLFormElement) control.reset();
  state = reply.state;
  offer(examples, ["", ...reply.examples], (name) => name || "edited or pasted");
  examples.options[0].disabled = true;
  show(examples, state.example);
  show(source, state.scenario);
  showControls(reply.controls);
  byId("title").textContent = reply.title;
  byId("notice").textContent = reply.notice;
  // btlsim's templates have escaped every name in it.
  byId("result").innerHTML = reply.result;
  offerDownloads(byId("result"));
  if (waiting.size === 0) remember();
}

function remember() {
  const address = addressOf(state);
  find("#to-explorer", HTMLAnchorElement).href = address;
  // The student may have gone elsewhere while the reply was on its way.
  if (location.hash !== ownAddress) return;
  history.replaceState(null, "", address);
  ownAddress = location.hash;
}

/** Charts are drawn for the width of their column, and grow with the text when the page's font is large. */
function measureChartWidth() {
  const style = getComputedStyle(byId("result"));
  return String(Math.round((parseFloat(style.gridTemplateColumns) * 16) / parseFloat(style.fontSize)));
}

/** @param {HTMLElement} control */
function changed(control) {
  clearTimeout(typingTimer);
  const edit = editOf(control);
  if (control.matches("[type=range]")) control.parentElement?.querySelectorAll("[aria-invalid]").forEach(forgive);
  if (control === examples) {
    location.hash = String(new URLSearchParams({ example: edit.value }));
  } else if (control === source) {
    change(control, { example: "", scenario: edit.value || " " });
  } else if (control.id === "size") {
    change(control, { size: edit.value });
  } else if (control.id === "size-slider") {
    change(control, { size: String(2 ** Number(edit.value)) });
  } else if (edit.edit) {
    change(control, edit);
  }
}

/** @param {EventTarget | null} control */
function isTypedIn(control) {
  return control === source || (control instanceof HTMLInputElement && control.type === "text");
}

byId("controls").addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  clearTimeout(typingTimer);
  if (isTypedIn(target)) typingTimer = setTimeout(() => changed(target), TYPING_PAUSE_MS);
  else if (target instanceof HTMLInputElement) changed(target);
});

byId("controls").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLElement && (isTypedIn(target) || target instanceof HTMLSelectElement)) changed(target);
});

byId("controls").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement && target.dataset.edit)) return;
  forgiveAll(source);
  change(target, editOf(target));
});

const newSetting = find("#new-setting", HTMLFormElement);
newSetting.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = new FormData(newSetting);
  change(newSetting, { edit: "set", name: String(form.get("name")), value: String(form.get("value")) });
});

byId("save-scenario").addEventListener("click", async () => {
  await Promise.allSettled([settled]);
  download(`${state.example || "scenario"}.yaml`, new Blob([state.scenario]));
});

byId("save-report").addEventListener("click", async () => {
  await Promise.allSettled([settled]);
  const reply = await ask("report", state);
  if (reply.problem) throw new Error(reply.problem);
  download(`${state.example || "report"}.html`, new Blob([reply.html]));
});

addEventListener("resize", () => {
  if (state.scenario && !byId("explorer").hidden && measureChartWidth() !== chartWidth) change(byId("result"), {});
});
