// The browser owns the visit: it keeps each state that the server reports, and hands it to a server that has forgotten.

import { ask, events, hangUp, isRestoring, meet, send, unanswered } from "./link.js";
import * as store from "./store.js";

const KEY = "watermelon-lab visit";
const MOST_TABLES = 5;
const REPLAYED = ["set", "table", "preset", "defaults", "lab", "language"];

/** @type {Kept | null} */
let kept = null;
let visit;
let lastTable = "";
let keeping = Promise.resolve();

/** Whether the browser has refused to store something. */
export let refused = false;

function refuse() {
  if (refused) return;
  refused = true;
  store.announce("refused");
}

const here = () => location.pathname.split("/").at(-1) + location.search;

/** This tab's own visit, or else the latest of any tab. @returns {Kept | null} */
function stored() {
  try {
    const found = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
    return found?.state.format === 1 ? found : null;
  } catch {
    return null;
  }
}

function write() {
  if (!kept || isRestoring()) return;
  kept.pending = unanswered().flatMap(([, kind, value]) => (REPLAYED.includes(kind) ? [[kind, value]] : []));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
    localStorage.setItem(KEY, JSON.stringify({ ...kept, pending: [] }));
  } catch {
    refuse();
  }
}
events.addEventListener("queue", write);

/** The open table's content, for a browser that will not store it. */
let held = { version: "", content: "" };

/** @param {Table} table */
async function withContent(table) {
  const content =
    table.content ??
    (held.version === table.version ? held.content : await store.readContent(table.version).catch(() => null));
  if (content && table.content === null) held = { version: table.version, content };
  return { ...table, content };
}

/** Call with every page. Returns whether it is fit to draw, or only a new server's stand-in. @param {Page} page */
export async function keep(page) {
  if (page.visit !== visit) await introduce(page);
  if (isRestoring()) return false;
  kept = { state: page.state, address: `${page.path}?${page.query}`, pending: [] };
  write();
  keepTable(page.state);
  return true;
}

/** @param {Page} page */
async function introduce(page) {
  const arriving = !visit;
  visit = page.visit;
  hangUp();
  let found = arriving ? stored() : kept;
  const navigation = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
  const resumes = !arriving || navigation?.type === "reload" || found?.address === here();
  const query = new URLSearchParams(location.search);
  const noted =
    arriving &&
    query.has("note") &&
    (await store.allNotes().catch(() => [])).find(({ id }) => String(id) === query.get("note"))?.table;
  if (noted) {
    found ??= { state: page.state, address: "", pending: [] };
    found.state = { ...found.state, table: noted, settings: { stored: {}, waiting: {} } };
    query.delete("note");
  }
  /** @type {[string, any][]} */
  const first = [];
  if (found) {
    const table = found.state.table && (await withContent(found.state.table));
    first.push(["restore", { state: { ...found.state, table }, link: resumes && !noted ? null : String(query) }]);
    if (arriving && resumes) first.push(...found.pending);
  }
  if (visit === page.visit) meet(visit, first);
}

/** @param {State} state */
function keepTable({ table, settings }) {
  const shared = Object.fromEntries(Object.entries(settings.stored).filter(([slot]) => slot.startsWith("*")));
  const signature = JSON.stringify([table, shared]);
  if (!table || signature === lastTable) return;
  lastTable = signature;
  const fetching = table.content === null && held.version !== table.version;
  if (fetching) held = { version: table.version, content: null };
  // Asked for at once, so that the page counts as busy until the table is safe.
  const content = fetching ? contentOf(table.version) : table.content === null && held.content;
  keeping = keeping.then(() => saveTable({ ...table, shared, used: Date.now() }, content)).catch(refuse);
}

async function contentOf(version) {
  const page = await ask("reply", "content");
  if (page.state.table?.version !== version) return null;
  held = { version, content: page.content };
  return page.content;
}

/** @param {KeptTable} table */
async function saveTable(table, promised) {
  const content = await promised;
  if (content && !(await store.allVersions()).includes(table.version)) await store.saveContent(table.version, content);
  await store.saveTable(table);
  const others = (await store.allTables()).filter(({ id }) => id !== table.id);
  const distinct = others.filter(({ version }) => version !== table.version).slice(0, MOST_TABLES - 1);
  for (const other of others) if (!distinct.includes(other)) await store.removeTable(other.id);
  const used = [table, ...distinct, ...(await store.allNotes()).map((note) => note.table)].map((each) => each?.version);
  for (const version of await store.allVersions()) if (!used.includes(version)) await store.removeContent(version);
}

/** Resolves once what has been reported so far is stored. */
export const allKept = () => keeping;

/** @param {KeptTable} table */
export const reopen = async (table) => send("reopen", await withContent(table));

/** @param {KeptTable} table */
export async function remove(table) {
  if (kept?.state.table?.id === table.id) await ask("table", ["close"]);
  await keeping;
  [lastTable, held] = ["", held.version === table.version ? { version: "", content: "" } : held];
  await Promise.all([store.removeTable(table.id), store.removeContent(table.version)]);
}

function startAfresh() {
  [kept, lastTable, held] = [null, "", { version: "", content: "" }];
  return ask("restore", { state: null, link: null });
}

/** For a shared computer: tables, settings and notes, in every tab. */
export async function forgetEverything() {
  await startAfresh();
  await keeping;
  await store.clearStores().catch(refuse);
  store.announce("everything");
}

store.onChange((name, elsewhere) => name === "everything" && elsewhere && startAfresh());
