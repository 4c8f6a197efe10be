// The notebook: adding a lab to it, reading it, and taking it away.

import { button, copy, download, h, once, T, toast } from "./dom.js";
import { ask, settled } from "./link.js";
import { dataUrl, htmlFile, picture } from "./paper.js";
import { allNotes, onChange, removeNote, saveComment, saveNote } from "./store.js";
import { zip } from "./zip.js";

const [MARKDOWN, HTML] = [0, 1];
/** @param {Note} note */
const pictures = (note) => note.figures.map((bytes) => new Blob([bytes], { type: "image/png" }));
const noteText = async () => (await ask("reply", "note")).reply;
const unsaved = () =>
  toast(
    T(
      "浏览器没能保存笔记：可能是空间不足或无痕模式。",
      "The browser could not save the note: it may be full, or in private mode.",
    ),
  );

/** `plots()` gives the figures on the stage. */
export function noteButtons(plots, hasWorking) {
  const add = async () => {
    const page = await ask("reply", "note");
    await settled();
    const figures = await Promise.all(plots().map(async (plot) => (await plot.image("png")).arrayBuffer()));
    const table = new URLSearchParams(page.query).get("data") === "mine" ? page.state.table : null;
    await saveNote({ ...page.reply, figures, link: `${page.path}?${page.query}`, table, comment: "" }).then(
      () => toast(T("已加入笔记，可在侧栏的“笔记”里查看", "Added: see “Notes” in the sidebar")),
      unsaved,
    );
  };
  const name = T("解题过程", "worked-solution");
  const asMarkdown = () =>
    copy(
      "text/plain",
      noteText().then((note) => new Blob([note.working[MARKDOWN]], { type: "text/plain" })),
      `${name}.md`,
    );
  const asPicture = () =>
    copy(
      "image/png",
      noteText().then((note) => picture(note.working[HTML])),
      `${name}.png`,
    );
  return [
    h("span.wl-spacer"),
    hasWorking && button(T("复制为 Markdown", "Copy as Markdown"), asMarkdown),
    hasWorking && button(T("复制为图片", "Copy as a picture"), asPicture),
    button(T("+ 加入笔记", "+ Add to notes"), once(add), { className: "wl-primary" }),
  ];
}

function article(entry, sources, comment) {
  return h(
    "article",
    {},
    h("h2", {}, entry.title),
    h("p.wl-small", { html: entry.settings[HTML] }),
    sources.map((src) => h("img", { src, alt: entry.title })),
    h("div", { html: entry.tables[HTML] }),
    h("p", { html: entry.sentence[HTML] }),
    comment,
  );
}

async function asHtml(entries) {
  const articles = entries.map(async (entry) => {
    const element = article(
      entry,
      await Promise.all(pictures(entry).map(dataUrl)),
      entry.comment && h("p.wl-comment", {}, entry.comment),
    );
    if (entry.working[HTML])
      element.append(h("h3", {}, T("解题过程", "Worked solution")), h("div", { html: entry.working[HTML] }));
    return element.outerHTML;
  });
  return htmlFile(T("西瓜书笔记", "Watermelon book notes"), (await Promise.all(articles)).join(""));
}

/** The student's own words stay text too. */
const literal = (text) => text.replace(/[\\`*_[\]<>|$~#&!^]/g, "\\$&");

function asZip(entries) {
  const images = [];
  const sections = entries.flatMap((entry, i) => [
    `## ${literal(entry.title)}`,
    entry.settings[MARKDOWN],
    ...pictures(entry).map((blob, j) => {
      images.push([`images/${i + 1}-${j + 1}.png`, blob]);
      return `![${literal(entry.title)}](${images.at(-1)[0]})`;
    }),
    entry.tables[MARKDOWN],
    entry.sentence[MARKDOWN],
    entry.comment && literal(entry.comment).replace(/^/gm, "> ").replaceAll("\n", "  \n"),
    entry.working[MARKDOWN] && `### ${T("解题过程", "Worked solution")}\n\n${entry.working[MARKDOWN]}`,
  ]);
  const text = [`# ${T("西瓜书笔记", "Watermelon book notes")}`, ...sections].filter(Boolean).join("\n\n");
  return zip([["notes.md", new Blob([text, "\n"])], ...images]);
}

const root = h("div.wl-notebook");
const urls = [];
const removed = []; // Until the page is reloaded, a removal can be taken back.

/** A note opens on the table that it was made on, or else on the example. @param {Note} note */
function linkOf({ id, link, table }) {
  if (table) return `${link}&note=${id}`;
  return /[?&]data=/.test(link) ? link : `${link}&data=example`;
}

let shown = "";
onChange((name, elsewhere) => {
  if (name === "everything") removed.length = 0;
  if (root.isConnected && (name === "everything" || (name === "notes" && elsewhere))) notebook().draw();
});

export function notebook() {
  const save = (name, make) => once(async () => download(name, await make(await allNotes())));
  const draw = async () => {
    const entries = await allNotes().catch(() => []);
    // Drawing again would take the focus from a comment that is being typed.
    const outline = JSON.stringify([entries.map(({ id }) => id), removed.length, document.documentElement.lang]);
    if (outline === shown) {
      root.querySelectorAll("textarea").forEach((box, i) => {
        if (!box.dirty) box.value = entries[i].comment;
      });
      return;
    }
    shown = outline;
    urls.splice(0).forEach(URL.revokeObjectURL);
    const card = (entry) => {
      const sources = pictures(entry).map(URL.createObjectURL);
      urls.push(...sources);
      const comment = h("textarea", {
        value: entry.comment,
        rows: 2,
        placeholder: T("写下你的理解……", "Add your own words…"),
      });
      comment.oninput = async () => {
        const typed = Symbol();
        comment.dirty = typed;
        await saveComment(entry, comment.value).catch(unsaved);
        if (comment.dirty === typed) comment.dirty = false;
      };
      const remove = once(() => {
        removed.push({ ...entry, comment: comment.value });
        removeNote(entry.id).then(draw);
      });
      const element = article(entry, sources, comment);
      element.prepend(
        h(
          "div.wl-entry-tools",
          {},
          h("a", { href: linkOf(entry), target: "_blank" }, T("打开实验", "Open the lab")),
          button(T("删除", "Remove"), remove),
        ),
      );
      if (entry.working[HTML])
        element.append(
          h("details", { html: `<summary>${T("解题过程", "Worked solution")}</summary>${entry.working[HTML]}` }),
        );
      return element;
    };
    const disabled = !entries.length;
    const name = T("西瓜书笔记", "watermelon-notes");
    root.replaceChildren(
      h(
        "div.wl-toolbar",
        {},
        button(T("下载 Markdown（zip）", "Download Markdown (zip)"), save(`${name}.zip`, asZip), { disabled }),
        button(T("下载 HTML（可打印）", "Download HTML (prints well)"), save(`${name}.html`, asHtml), { disabled }),
        removed.length > 0 &&
          button(
            T("撤销删除", "Undo the removal"),
            once(() => saveNote(removed.pop()).then(draw)),
          ),
        h(
          "span.wl-hint",
          {},
          T("笔记只保存在这个浏览器、这个网址下。", "Notes are kept only in this browser, for this address."),
        ),
      ),
      disabled
        ? h(
            "p.wl-empty",
            {},
            T(
              "还没有笔记。在任何实验的右下角点“加入笔记”，图、设置和解题过程就会收到这里。",
              "No notes yet. Press “Add to notes” under any lab to keep its figure, settings and worked solution here.",
            ),
          )
        : h("div.wl-paper", {}, entries.map(card)),
    );
  };
  return { element: root, draw };
}
