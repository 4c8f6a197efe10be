// One Plotly figure that is updated in place, with its buttons.

import { button, copy, download, h, once, redraw, T } from "./dom.js";
import { areasOf, listen } from "./gestures.js";
import { set, settled } from "./link.js";
import { dressed } from "./look.js";

const STAGE = { width: 800, height: 410 }; // The least room that figures are laid out for.
let Plotly, loading;

/** Streamlit may load a Plotly of its own, so ours is kept here. */
export function loadPlotly(src) {
  loading ??= new Promise((onload) => document.head.append(h("script", { src, onload }))).then(
    () => (Plotly = window.Plotly),
  );
  return loading;
}

/** Revives the arrays that `plotly_json.py` packs. Plotly would do so too, but anew on every draw. */
function unpacked(_, value) {
  if (!value?.bdata) return value;
  const bytes =
    Uint8Array.fromBase64?.(value.bdata) ?? Uint8Array.from(atob(value.bdata), (byte) => byte.charCodeAt(0));
  const cells = new { u1: Uint8Array, f4: Float32Array, f8: Float64Array }[value.dtype](bytes.buffer);
  const [rows, columns] = value.shape.split(",").map(Number);
  return columns ? Array.from({ length: rows }, (_, i) => cells.subarray(i * columns, (i + 1) * columns)) : cells;
}

export function plotPanel() {
  const plot = h("div.wl-plot");
  const actions = h("div.wl-actions");
  const room = h("div.wl-room", {}, plot);
  const panel = h("figure.wl-figure", {}, room, actions);
  /** @type {Figure} */
  let figure;
  let lab, drawn;
  let traces = {};
  let zoom = {};

  const offers = (gesture) => areasOf(figure.gestures).some((area) => area[gesture]);

  const spec = (width, height, swaps) => {
    const { data, layout } = dressed(figure, width, swaps);
    for (const [path, value] of Object.entries(zoom)) {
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
    const crowded = figure.layout.yaxis.visible === false || "yaxis2" in figure.layout || lab.share < 1;
    const give = crowded ? 1 : 0.75;
    const { clientWidth, clientHeight } = room;
    const shrink = Math.min(1, clientWidth / (give * STAGE.width * lab.share), clientHeight / (give * STAGE.height));
    return { width: Math.round(clientWidth / shrink), height: Math.round(clientHeight / shrink), shrink };
  };

  const draw = async () => {
    const { width, height, shrink } = size();
    const signature = JSON.stringify([figure, lab.swaps, width, height, zoom]);
    if (!width || signature === drawn) return;
    drawn = signature;
    plot.style.transform = shrink < 1 ? `scale(${shrink})` : "";
    const fresh = !plot.on;
    const { data, layout } = spec(width, height, lab.swaps);
    // Handed the very same arrays, Plotly redraws only what changed in the layout, several times faster.
    const content = JSON.stringify(data);
    if (content !== traces.content) traces = { content, data: JSON.parse(content, unpacked) };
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
    if (!fresh) return;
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
      if (slot && value !== undefined && value !== null) set(slot, value);
    });
  };

  /** Always light, and never smaller than reads well in notes. */
  panel.image = async (format, scale = format === "png" ? 3 : 1) => {
    await settled();
    const [width, height] = [Math.max(size().width, 640), Math.max(size().height, 480)];
    const url = await Plotly.toImage(
      { ...spec(width, height), config: { typesetMath: false } },
      { format, width, height, scale },
    );
    return (await fetch(url)).blob();
  };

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
    redraw(actions, [zoomed, editable], () => [
      editable && h("span.wl-hint", {}, T("单击加点，拖动移点", "Click to add, drag to move")),
      zoomed && button(T("看全图", "Zoom out"), unzoom),
      button(T("复制图片", "Copy image"), () => copy("image/png", panel.image("png"), `${figure.name}.png`)),
      button("PNG", save("png"), { title: T("保存为 PNG（3 倍分辨率，白底）", "Save as PNG (3×, white background)") }),
      button("SVG", save("svg"), { title: T("保存为 SVG 矢量图", "Save as SVG") }),
    ]);
  };

  listen(plot, () => ({ gestures: figure.gestures, controls: lab.controls }));
  plot.addEventListener("dblclick", () => offers("points") || unzoom());
  new ResizeObserver(() => Plotly && figure && draw()).observe(room);

  /** `context` has the lab's controls and slots by key, and the theme's colour swaps. */
  panel.update = async (next, context) => {
    if (next.subject !== figure?.subject) zoom = {};
    [figure, lab] = [next, context];
    plot.classList.toggle("wl-grabs", offers("points") || offers("drag"));
    drawActions();
    await loading;
    await draw();
  };
  return panel;
}
