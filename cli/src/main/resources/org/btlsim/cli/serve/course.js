import { byId, find } from "./dom.js";
import { chartWidth } from "./figures.js";
import { addressOf, ask } from "./server.js";

let wanted = "";
let drawnWidth = "";

/**
 * Shows a lesson with its answer folded, or a sheet.
 * @param {string} id empty for the first
 */
export async function open(id) {
  wanted = id;
  const lesson = await draw();
  if (!lesson) return;
  /** @type {{id: string, title: string}[]} */
  const lessons = lesson.lessons;
  for (const list of ["lessons", "sheets"]) {
    /** @type {typeof lessons} */
    const entries = lesson[list];
    byId(list).replaceChildren(...entries.map((entry) => listItem(entry, entry.id === lesson.id)));
  }
  // A sheet has no answer to fold, and no scenario to try.
  byId("fold").hidden = byId("try").hidden = !lesson.answer;
  byId("question").classList.toggle("sheet", !lesson.answer);
  find("#to-course", HTMLAnchorElement).href = `#lesson=${lesson.id}`;
  find("#fold", HTMLDetailsElement).open = false;
  byId("lesson-title").textContent = lesson.title;
  const next = lesson.answer && lessons[lessons.findIndex((entry) => entry.id === lesson.id) + 1];
  Object.assign(byId("next"), { hidden: !next, href: `#lesson=${next?.id}`, textContent: `Next: ${next?.title}` });
  byId("try").onclick = () => {
    location.hash = addressOf(lesson.state);
  };
  byId("lesson-title").focus({ preventScroll: true });
}

/** Shows the wanted lesson's text, with its chart drawn for the page's width. */
async function draw() {
  const fields = { id: wanted, width: chartWidth(byId("question")) };
  drawnWidth = fields.width;
  const lesson = await ask("lesson", fields);
  if (fields.id !== wanted) return null;
  if (lesson.problem) throw new Error(lesson.problem);
  if (fields.width === drawnWidth) {
    byId("question").innerHTML = lesson.question;
    byId("answer").innerHTML = lesson.answer ?? "";
  }
  return lesson;
}

addEventListener("resize", () => {
  if (!byId("course").hidden && chartWidth(byId("question")) !== drawnWidth) draw();
});

byId("print").addEventListener("click", () => print());

/**
 * @param {{id: string, title: string}} lesson
 * @param {boolean} current
 */
function listItem({ id, title }, current) {
  const link = Object.assign(document.createElement("a"), { href: `#lesson=${id}`, textContent: title });
  link.ariaCurrent = current ? "page" : null;
  const item = document.createElement("li");
  item.append(link);
  return item;
}
