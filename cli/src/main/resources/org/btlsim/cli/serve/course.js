import { byId, find } from "./dom.js";
import { addressOf, ask } from "./server.js";

/**
 * Shows a lesson with its answer folded.
 * @param {string} id empty for the first
 */
export async function open(id) {
  const lesson = await ask("lesson", { id });
  if (lesson.problem) throw new Error(lesson.problem);
  /** @type {{id: string, title: string}[]} */
  const lessons = lesson.lessons;
  byId("lessons").replaceChildren(...lessons.map((entry) => listItem(entry, entry.id === lesson.id)));
  find("#to-course", HTMLAnchorElement).href = `#lesson=${lesson.id}`;
  find("#fold", HTMLDetailsElement).open = false;
  byId("lesson-title").textContent = lesson.title;
  byId("question").innerHTML = lesson.question;
  byId("answer").innerHTML = lesson.answer;
  byId("try").hidden = !lesson.state;
  byId("try").onclick = () => {
    location.hash = addressOf(lesson.state);
  };
  byId("lesson-title").focus({ preventScroll: true });
}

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
