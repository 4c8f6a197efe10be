// Draws whatever page the server sent. Elements outlive Streamlit's reruns, so nothing flickers.

import { bench } from "./bench.js";
import { arrange, button, h, redraw } from "./dom.js";
import { withGlance } from "./glance.js";
import { home } from "./home.js";
import { isIdle, receive, send } from "./link.js";
import { notebook } from "./notebook.js";
import { PAPER_STYLE } from "./paper.js";
import { loadPlotly } from "./plot.js";

export { connect } from "./link.js";

const VIEWS = { lab: bench, home, notes: notebook };

const styled = new Promise((onload) =>
  document.head.append(h("link", { rel: "stylesheet", href: new URL("style.css", import.meta.url), onload })),
);
document.head.append(h("link", { rel: "stylesheet", href: PAPER_STYLE }));
const header = h("header.wl-header");
const messages = h("div.wl-stack");
const dock = h("div.wl.wl-stack.wl-dock");
// Its colour follows Streamlit's theme, and the transition tells us when that changes.
const themeProbe = h("span.wl-probe", {
  ontransitionend: () => {
    readTheme();
    draw();
  },
});
const root = h("div.wl", {}, themeProbe);
let page, dark, addressTimer;

export async function render(component, next) {
  page = next;
  loadPlotly(page.plotly);
  receive(component, page);
  await styled;
  // Streamlit sends on a timer. Once the next request has left, the server works while this answer is drawn.
  if (!isIdle()) await new Promise((sent) => setTimeout(sent));
  if (root.parentNode !== component.parentElement) {
    component.parentElement.append(root);
    readTheme();
  }
  await draw();
}

function readTheme() {
  dark = Number(getComputedStyle(themeProbe).color.match(/\d+/)?.[0]) > 128;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

async function draw() {
  // Writing to the root element restyles the whole document, so it is done only for a change.
  const lang = page.language === "zh" ? "zh-CN" : "en";
  if (document.documentElement.lang !== lang) document.documentElement.lang = lang;

  redraw(header, page.title, () => [
    h("h1", {}, page.title),
    h("div.wl-segments", {}, [["zh", "中文"], ["en", "EN"]].map(([id, name]) =>
      button(name, () => send("language", id), { "aria-pressed": id === page.language }),
    )),
  ]);
  const view = VIEWS[page.view](page, dark ? page.dark : {});
  arrange(root, [themeProbe, header, view.element]);
  redraw(messages, page.messages, () => page.messages.map(([kind, html]) => h(`div.wl-${kind}`, { role: "alert", html })));
  arrange(dock, [page.messages.length && messages, ...withGlance(page.glance, view.docked ?? [])]);
  moor();

  // Browsers limit how often the address may change, so it waits for a pause.
  clearTimeout(addressTimer);
  const { path, query } = page;
  addressTimer = setTimeout(() => location.pathname.endsWith(`/${path}`) && history.replaceState(history.state, "", `?${query}`), 250);
  await view.draw?.();
  if (isIdle()) document.documentElement.dataset.busy = "false";
}

/** The data controls live in Streamlit's sidebar, which may be drawn after us, or drawn again. */
function moor() {
  const berth = document.querySelector("[data-testid=stSidebarUserContent]");
  if (berth && dock.parentNode !== berth) berth.append(dock);
}
setInterval(moor, 250);
