import * as course from "./course.js";
import { byId } from "./dom.js";
import * as explorer from "./explorer.js";

/** The address says which view is shown, and what is in it. */
function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const lesson = address.get("lesson");
  const inCourse = lesson !== null;
  byId("trouble").textContent = "";
  byId("course").hidden = !inCourse;
  byId("explorer").hidden = inCourse;
  byId("to-course").ariaCurrent = inCourse ? "page" : null;
  byId("to-explorer").ariaCurrent = inCourse ? null : "page";
  scrollTo(0, 0);
  if (inCourse) course.open(lesson);
  else explorer.open(address);
}

addEventListener("unhandledrejection", (event) => {
  byId("trouble").textContent = event.reason.message;
});
addEventListener("hashchange", followAddress);
followAddress();
