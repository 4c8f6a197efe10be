// The line to the server. One message is in flight at a time, and the last value of a setting wins.

import { h } from "./dom.js";

const busyLine = h("div.wl-busy", { role: "progressbar" });
const PATIENCE = 400; // After this many ms, a newer message interrupts the run in progress.
const lines = {}; // `quick` reruns only the lab. `whole` reruns the script, and interrupts it.
let slow;
let queue = [];
let counter = Date.now();
let sent = { number: 0, at: 0 };
let answered = 0;
let timer;

export function send(kind, value = null) {
  if (kind === "set") queue = queue.filter((action) => action[1] !== "set" || action[2][0] !== value[0]);
  queue.push([++counter, kind, value]);
  document.documentElement.dataset.busy = "true";
  clearTimeout(timer);
  timer = setTimeout(flush, sent.number > answered ? sent.at + PATIENCE - performance.now() : 0);
  return counter;
}

export const set = (slot, value) => send("set", [slot, String(value)]);

export const isPending = (slot) => queue.some((action) => action[1] === "set" && action[2][0] === slot);

export const isIdle = () => queue.length === 0;

function flush() {
  clearTimeout(timer);
  if (!queue.length || queue.at(-1)[0] === sent.number) return;
  const quick = sent.number <= answered && queue.every(([, kind]) => kind === "set");
  sent = { number: queue.at(-1)[0], at: performance.now() };
  ((!quick && lines.whole) || lines.quick)("actions", [...queue]);
  clearTimeout(slow);
  slow = setTimeout(() => document.body.append(busyLine), 600);
}

const askers = new Map();

/** Send an action and wait for the page that answers it. */
export const ask = (kind, value) => new Promise((resolve) => askers.set(send(kind, value), resolve));

export function connect(component) {
  lines.whole = component.setStateValue;
}

export function receive(component, page) {
  lines.quick = component.setStateValue;
  answered = page.answered;
  counter = Math.max(counter, answered);
  queue = queue.filter(([number]) => number > answered);
  for (const [number, resolve] of askers) {
    if (number <= answered && askers.delete(number)) resolve(page);
  }
  if (answered < sent.number) return;
  clearTimeout(slow);
  busyLine.remove();
  flush();
}
