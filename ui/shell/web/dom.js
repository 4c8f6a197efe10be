// Building elements, and the page's language.

/** h("button.primary", {onclick, title}, ...children). `html` takes markup that the server escaped. @returns {Open} */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "html") element.innerHTML = value;
    else if (name.startsWith("aria-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Set an element's children, leaving those already in place alone so that they keep the focus. */
export function arrange(parent, children) {
  const wanted = children.filter(Boolean);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

/** Rebuild an element's children only when what they show has changed. */
export function redraw(element, content, build) {
  const signature = JSON.stringify([content, document.documentElement.lang]);
  if (element.signature !== signature) {
    const focusable = () => [...element.querySelectorAll("button, input, select")];
    const focused = focusable().indexOf(document.activeElement);
    element.replaceChildren(...[build()].flat().filter(Boolean));
    focusable()[focused]?.focus({ preventScroll: true });
  }
  element.signature = signature;
  return element;
}

export const T = (zh = "", en = "") => (document.documentElement.lang === "en" ? en : zh);

export const button = (label, onclick, properties = {}) =>
  h("button", { type: "button", onclick, ...properties }, label);

/** The second click of a double click does nothing. */
export const once = (onclick) => (event) => event.detail > 1 || onclick(event);

/** Safari ends Chinese input before it reports the key, which it marks only by its code. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

export const isEnter = (event) => event.key === "Enter" && !isComposing(event);

export function toast(message) {
  const element = h("div.wl-toast", { role: "alert" }, message);
  document.querySelector(".wl-toast")?.remove();
  document.body.append(element);
  setTimeout(() => element.remove(), 1500 + 50 * message.length);
}

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
  if (!isSecureContext && !/\.(png|csv|txt|json)$/.test(name)) {
    toast(
      T(
        "在这个地址上，浏览器可能会拦下这个文件：请在下载列表里点“保留”。",
        "At this address the browser may hold the file back: press “Keep” in its list of downloads.",
      ),
    );
  }
}

/** The old way to copy, which still works on plain http. */
function copyText(text) {
  const box = h("textarea", { value: text, style: "position:fixed;opacity:0" });
  document.body.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (!copied) throw new Error("not copied");
}

/** Put a promised blob on the clipboard. A classroom's plain http allows only text, so there a picture is saved. */
export async function copy(type, blob, name) {
  try {
    if (!navigator.clipboard && type === "text/plain") copyText(await (await blob).text());
    else await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    toast(T("已复制，可以粘贴到笔记里", "Copied: paste it into your notes"));
  } catch {
    download(name, await blob);
    toast(
      T(
        "浏览器不允许在这个地址使用剪贴板，已改为下载。",
        "The browser blocks the clipboard at this address, so it was downloaded.",
      ),
    );
  }
}
