// The frame of the page: its four jobs, and its language.

import { checkView } from "./check.js";
import { classView } from "./class.js";
import { box, button, element, fill, paragraph } from "./dom.js";
import { homeworkView } from "./homework.js";
import { learnView } from "./learn.js";
import { attend, stoppedWords } from "./server.js";
import { keep } from "./storage.js";
import { message, start } from "./words.js";

const views = [
  { id: "learn", title: message("Learn a problem"), make: learnView },
  { id: "check", title: message("Check my program"), make: checkView },
  { id: "homework", title: message("Other homework"), make: homeworkView },
  { id: "class", title: message("Mark a class"), make: classView },
].map(view => ({
  ...view,
  link: element("a", { href: `#${view.id}` }, view.title),
  body: box(`${view.id}-view`),
}));

// A view stays while another shows, so that its job goes on.
function show() {
  const chosen = views.find(it => it.link.hash === location.hash) ?? views[start.dropped ? 1 : 0];
  if (!chosen.body.hasChildNodes()) {
    fill(chosen.body, element("h1", { className: "unseen" }, chosen.title), chosen.make());
  }
  for (const view of views) {
    view.body.hidden = view !== chosen;
    view.link.ariaCurrent = view === chosen ? "page" : null;
  }
  document.title = `${chosen.title} · Casebook`;
}

const [other, otherName] = start.language === "zh" ? ["en", "English"] : ["zh", "中文"];
const language = button(otherName, () => {
  keep("language", other);
  location.reload();
});
language.lang = other;
document.documentElement.lang = start.language === "zh" ? "zh-CN" : "en";

const notice = element("div", { role: "alert" });
fill(
  document.body,
  element(
    "header",
    {},
    element("b", {}, "Casebook"),
    element("nav", {}, ...views.map(it => it.link)),
    language,
  ),
  notice,
  element("main", {}, ...views.map(it => it.body)),
);
show();
addEventListener("hashchange", show);
// A file that misses its box would otherwise take the page's place.
for (const kind of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(
    kind,
    event => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
attend().then(() => fill(notice, paragraph(stoppedWords(), "failure")));
