// HTML from the server as a file of its own, or as a picture.

import { h } from "./dom.js";

export const PAPER_STYLE = new URL("paper.css", import.meta.url);
const style = async () => (await fetch(PAPER_STYLE)).text();

export const dataUrl = (blob) =>
  new Promise((resolve) =>
    Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result) }).readAsDataURL(blob),
  );

/** One offline file that prints well. */
export async function htmlFile(title, html) {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${h("title", {}, title).outerHTML}`;
  const page =
    "body { max-width: 860px; margin: 2em auto; padding: 0 1em; } @media print { body { margin: 0; } math { zoom: 0.85; } }";
  const body = `<body class="wl-paper">${h("h1", {}, title).outerHTML}${html}</body>`;
  const text = `<!doctype html><html lang="${document.documentElement.lang}"><head>${head}<style>${await style()}${page}</style></head>${body}</html>`;
  return new Blob([text], { type: "text/html" });
}

export async function picture(html) {
  const sheet = h("div.wl-paper", { html, lang: document.documentElement.lang });
  sheet.style.cssText =
    "width:760px;min-width:min-content;padding:16px 20px;box-sizing:border-box;background:#fff;color:#1f2933";
  const offstage = h("div", { style: "position:fixed;left:-20000px;top:0" }, sheet);
  document.body.append(offstage);
  const [width, height] = [sheet.scrollWidth, sheet.scrollHeight + 12];
  offstage.remove();
  sheet.prepend(h("style", {}, await style()));
  const content = new XMLSerializer().serializeToString(sheet);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${content}</foreignObject></svg>`;
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(2.5, 16000 / height);
  const canvas = h("canvas", { width: width * scale, height: height * scale });
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
