// One Plotly figure that is updated in place, with its buttons.

import { button, copyPicture, download, h, once, redraw, T } from "./dom.js";
import { areasOf, listen } from "./gestures.js";
import { ask, set, settled } from "./link.js";
import { dressed } from "./look.js";
import { underWay } from "./motion.js";
import { narrowed, narrowSize } from "./narrow.js";
import { runKeeper } from "./runs.js";
import { trimSchemas } from "./schema.js";
import { sketcher } from "./sketch/sketch.js";

const STAGE = { width: 800, height: 410 }; // The least room that figures are laid out for.
const INSTRUCTIONS = /（可?(左右)?(拖动|旋转)[^）"]{0,6}）| \(drag [a-zA-Z ]{2,14}\)/g; // They mean nothing in a saved picture.
const phone = matchMedia("(max-width: 560px)");
let Plotly;

export function plotPanel() {
  const plot = h("div.wl-plot");
  const actions = h("div.wl-actions");
  const room = h("div.wl-room", {}, plot);
  const panel = h("figure.wl-figure", {}, room, actions);
  /** @type {Figure} */
  let figure;
  let lab, received, drawn;
  let traces = {};
  let zoom = {};
  /** @type {Figure | null} */
  let whole = null;
  let magnified = 1;
  let measured; // The room's size. Reading it anew would lay the page out once more for each draw.
  /** Plotly's drawing of what is only sketched so far. @type {Promise<void> | null} */
  let finishing = null;
  const sketch = sketcher(plot);
  const withRuns = runKeeper();
  const enlarged = () => panel.classList.contains("wl-enlarged");

  const setEnlarged = (now) => {
    if (now !== enlarged()) document.body.toggleAttribute("data-enlarged", panel.classList.toggle("wl-enlarged"));
  };

  const offers = (gesture) => areasOf(figure.gestures).some((area) => area[gesture]);

  /** What is drawn: enlarged, the whole of a figure that the page shows in part. */
  const shown = () => (enlarged() && whole) || figure;

  const spec = (subject, width, height, swaps, zoomed = zoom) => {
    const { data, layout } = dressed(subject, width, swaps);
    for (const [path, value] of Object.entries(subject.size ? {} : zoomed)) {
      const [owner, name] = path.split(".");
      layout[owner] = {
        ...layout[owner],
        [name]: structuredClone(value),
        ...(name === "range" && { autorange: false }),
      };
    }
    return { data, layout: { ...layout, width, height } };
  };

  /** Words do not shrink with a plot, so in a small window it is drawn larger and scaled down. */
  const size = () => {
    measured ??= [room.clientWidth, room.clientHeight];
    const [clientWidth, clientHeight] = measured;
    if (shown().size) {
      const [width, height] = shown().size.map(Math.round);
      return { width, height, shrink: magnified * Math.min(1, clientWidth / width, clientHeight / height) };
    }
    if (phone.matches && !enlarged()) return { ...narrowSize(figure, clientWidth, STAGE.width * lab.share), shrink: 1 };
    const crowded = figure.layout.yaxis.visible === false || "yaxis2" in figure.layout || lab.share < 1;
    const give = crowded ? 1 : 0.75;
    const shrink = Math.min(1, clientWidth / (give * STAGE.width * lab.share), clientHeight / (give * STAGE.height));
    return { width: Math.round(clientWidth / shrink), height: Math.round(clientHeight / shrink), shrink };
  };

  const onScreen = () => withRuns(phone.matches && !enlarged() ? narrowed(shown()) : shown());

  /** Returns whether a sketch could stand in for the drawing. */
  const drawSketch = async () => {
    const { width, height, shrink } = size();
    if (!drawn || shown().size) return false;
    drawn = "a sketch";
    return sketch.paint(spec(onScreen(), width, height, lab.swaps), shrink * devicePixelRatio);
  };

  const draw = async () => {
    const { width, height, shrink } = size();
    plot.style.transform = shrink !== 1 ? `scale(${shrink})` : "";
    const stacked = phone.matches && !enlarged();
    room.classList.toggle("wl-pans", Boolean(shown().size));
    room.style.flex = stacked ? `0 0 ${height}px` : "";
    plot.style.left = shown().size ? `${Math.max(0, (room.clientWidth - width * shrink) / 2)}px` : "";
    const signature = JSON.stringify([shown(), lab.swaps, width, height, zoom]);
    if (!width || signature === drawn) return;
    drawn = signature;
    const [subject, swaps, zoomed] = [onScreen(), lab.swaps, { ...zoom }];
    const { data, layout } = spec(subject, width, height, swaps);
    sketch.giveWay(() => spec(subject, width, height, swaps, zoomed));
    if (plot.layout?.showlegend && !layout.showlegend) Plotly.purge(plot); // Or the legend's room stays empty.
    const fresh = !plot.on;
    // Handed the very same arrays, Plotly redraws only what changed in the layout, several times faster.
    const content = JSON.stringify([subject.data, swaps]);
    if (content !== traces.content) traces = { content, data };
    await Plotly.react(plot, {
      data: traces.data,
      layout,
      config: {
        displayModeBar: false,
        showSendToCloud: false,
        showTips: false,
        doubleClick: false,
        typesetMath: false,
      },
    });
    trimSchemas(plot);
    if (!fresh) return;
    if (stacked) room.scrollLeft = (width - room.clientWidth) / 2;
    plot.on("plotly_relayout", (changes) => {
      for (const path of Object.keys(changes)) {
        const [owner, name] = path.split(/[.[]/);
        if (name === "range" || name === "camera")
          zoom[`${owner}.${name}`] = structuredClone(changes[`${owner}.${name}`] ?? plot._fullLayout[owner][name]);
      }
      drawActions();
    });
    plot.on("plotly_click", ({ points }) => {
      const axes = points[0]?.xaxis?._id.slice(1);
      const slot =
        lab.slots[figure.gestures.panels?.find((area) => area.axes === axes)?.click ?? figure.gestures.click];
      const value = points[0]?.customdata;
      if (slot && !whole && value !== undefined && value !== null) set(slot, value);
    });
  };

  const fetchWhole = async () =>
    (figure.partial && /** @type {Figure} */ ((await ask("reply", `whole ${lab.place}`)).reply)) || null;

  /** Always light and whole, with every line of its legend, and never smaller than reads well in notes. */
  panel.image = async (format) => {
    await settled();
    const subject = JSON.parse(JSON.stringify((await fetchWhole()) ?? figure).replace(INSTRUCTIONS, ""));
    const usual =
      enlarged() || phone.matches ? [960, 600] : [Math.max(size().width, 640), Math.max(size().height, 480)];
    const [width, least] = (subject.size ?? usual).map(Math.round);
    const names = subject.data.filter((trace) => trace.showlegend).map((trace) => trace.name.length);
    const legendRows = Math.ceil(names.length / Math.max(1, Math.floor(width / (50 + 9 * Math.max(0, ...names)))));
    const height = least + 20 * Math.max(0, legendRows - 3);
    const { data, layout } = spec(withRuns(subject), width, height);
    layout.legend = { ...layout.legend, maxheight: 0.7 };
    const scale =
      format === "png" ? Math.min(3, 16000 / Math.max(width, height), Math.sqrt(5e7 / (width * height))) : 1;
    const url = await Plotly.toImage(
      { data, layout, config: { typesetMath: false } },
      { format, width, height, scale },
    );
    return (await fetch(url)).blob();
  };
  panel.filename = () => figure.name;

  const enlarge = async () => {
    setEnlarged(!enlarged());
    [whole, magnified, measured] = [enlarged() ? await fetchWhole() : null, 1, null];
    drawActions();
    draw();
  };
  const magnify = (factor) => {
    const before = magnified;
    magnified = Math.max(1, Math.min(40, magnified * factor));
    const [x, y] = [room.scrollLeft + room.clientWidth / 2, room.scrollTop + room.clientHeight / 2];
    draw();
    room.scrollTo((x * magnified) / before - room.clientWidth / 2, (y * magnified) / before - room.clientHeight / 2);
  };
  room.addEventListener(
    "pointermove",
    (event) => shown()?.size && event.buttons && room.scrollBy(-event.movementX, -event.movementY),
  );
  addEventListener("keydown", (event) => event.key === "Escape" && enlarged() && enlarge());

  const unzoom = () => {
    zoom = {};
    drawn = null;
    draw();
    drawActions();
  };
  const drawActions = () => {
    const zoomed = Object.keys(zoom).length > 0;
    const save = (format) =>
      once(async () => {
        const image = await panel.image(format);
        download(`${figure.name}.${format}`, image);
      });
    const editable = offers("points");
    redraw(actions, [zoomed, editable, enlarged(), Boolean(whole), phone.matches && size().width], () => [
      phone.matches &&
        !enlarged() &&
        size().width > room.clientWidth &&
        h("span.wl-hint", {}, T("← 左右滑动 →", "← Swipe →")),
      editable && h("span.wl-hint", {}, T("单击加点，拖动移点", "Click to add, drag to move")),
      zoomed && button(T("看全图", "Zoom out"), unzoom),
      whole && button("−", () => magnify(1 / 1.6), { "aria-label": T("缩小", "Smaller") }),
      whole && button("+", () => magnify(1.6), { "aria-label": T("再放大", "Larger") }),
      button(enlarged() ? T("关闭", "Close") : T("放大", "Enlarge"), enlarge),
      button(T("复制图片", "Copy image"), () => copyPicture(panel.image("png"), `${figure.name}.png`)),
      button("PNG", save("png"), { title: T("保存为 PNG（3 倍分辨率，白底）", "Save as PNG (3×, white background)") }),
      button("SVG", save("svg"), { title: T("保存为 SVG 矢量图", "Save as SVG") }),
    ]);
  };

  listen(plot, () => ({ gestures: figure.gestures, controls: lab.controls }));
  plot.addEventListener("dblclick", () => offers("points") || unzoom());
  new ResizeObserver(() => {
    measured = null;
    if (Plotly && figure) draw();
  }).observe(room);

  /** `context` has the lab's controls and slots by key, and the theme's colour swaps. */
  panel.update = async (next, context) => {
    const continues = next.subject === figure?.subject;
    if (!continues) {
      [zoom, measured] = [{}, null];
      setEnlarged(false);
    }
    if (!enlarged()) whole = null;
    [figure, lab] = [next, context];
    plot.classList.toggle("wl-grabs", offers("points") || offers("drag"));
    drawActions();
    Plotly ??= await window.wlPlotly;
    const motion = continues && underWay();
    const content = JSON.stringify([figure, lab.swaps]);
    if (content !== received) {
      received = content;
      if (motion && (await drawSketch().catch(reportError))) {
        finishing ??= motion.then(() => {
          finishing = null;
          return draw();
        });
      } else await draw();
      panel.dispatchEvent(new Event("shown", { bubbles: true })); // For the benchmarks.
    }
    await (finishing ?? draw());
  };
  return panel;
}
