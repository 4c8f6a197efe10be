// The home page: a map of the book, with every lab one click away.

import { h, isEnter, redraw, T } from "./dom.js";
import { send } from "./link.js";

const root = h("div.wl-home");

/** A real link, so that it opens in a new tab too; a plain click stays in this visit. */
export function labLink(selector, target, ...children) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    send("open", target);
  };
  const query = new URLSearchParams({ lab: target.lab, ...target.settings });
  return h(selector, { href: `${target.page}?${query}`, onclick }, ...children);
}

const KINDS = { 式: /式|eq/, 图: /图|fig/, 表: /表|tab/, 习题: /题|ex/ };
const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s()-]/g, "");

/** @param {Home["index"]} index */
function search(index, typed) {
  const query = folded(typed.replace(/(\d)[-。](\d)/, "$1.$2"));
  const [, prefix, number] = query.match(/^(\D*)(\d+\.\d*)[ab]?$/) ?? [];
  const kinds = Object.keys(KINDS).filter((kind) => !prefix || KINDS[kind].test(prefix));
  if (number && kinds.length) {
    const fits = (entry) => (number.endsWith(".") ? entry.number.startsWith(number) : entry.number === number);
    return kinds.flatMap((kind) => index.filter((entry) => entry.kind === kind && fits(entry)));
  }
  // The term itself, then terms that hold it, then questions that do. One hit for each place to land.
  const rank = ({ words }) => {
    const [names, abouts] = [words.slice(0, 2).map(folded), words.slice(2).map(folded)];
    const holds = (word) => word.includes(query);
    return [
      names.includes(query),
      names.some((name) => name.startsWith(query)),
      names.some(holds),
      abouts.some(holds),
    ].indexOf(true);
  };
  const hits = index
    .filter((entry) => rank(entry) >= 0 && (entry.kind !== "式" || rank(entry) < 3))
    .sort((a, b) => rank(a) - rank(b));
  const place = (entry) => JSON.stringify(entry.target);
  return hits.filter((entry, i) => hits.findIndex((other) => place(other) === place(entry)) === i);
}

function finder(index) {
  const hits = h("div.wl-card.wl-hits", { hidden: true });
  const label = T(
    "按书查找：4.2、图4.5、习题3.3、信息增益、kernel……",
    "Look it up: 4.2, fig 4.5, exercise 3.3, information gain, kernel…",
  );
  const box = h("input", { type: "search", placeholder: label, "aria-label": label });
  box.oninput = () => {
    const links = search(index, box.value).map((entry) =>
      labLink("a", entry.target, h("b", {}, entry.name), h("span", {}, entry.about)),
    );
    hits.hidden = !box.value.trim();
    hits.replaceChildren(
      ...(links.length ? links : [T("没有找到，可以换个词或编号。", "Nothing found. Try another word or number.")]),
    );
  };
  box.onkeydown = (event) => isEnter(event) && hits.querySelector("a")?.click();
  return h("div.wl-finder", {}, box, hits);
}

/** @param {Page} page */
export function home(page) {
  const link = (id, lab) => {
    const element = labLink("a", { page: id, lab: lab.id }, lab.title);
    return Object.assign(element, { title: lab.question, ariaLabel: `${lab.title} ${lab.question}` });
  };
  const card = ({ id, title, labs }) => {
    const cover = h("img", { src: new URL(`covers/${id}.${page.language}.webp`, import.meta.url), alt: "" });
    return h(
      "section.wl-chapter",
      {},
      labLink("a", { page: id, lab: labs[0].id }, cover, h("h2", {}, title)),
      h(
        "div",
        {},
        labs.map((lab) => link(id, lab)),
      ),
    );
  };
  redraw(root, page.home, () => [
    h("p.wl-lead", {}, page.home.lead),
    finder(page.home.index),
    h("div.wl-cards", {}, page.home.chapters.map(card)),
  ]);
  return { element: root };
}
