// A figure on a phone. Words keep their size, so panels stack, and a diagram that needs its width pans.

const SMALLEST_TEXT = 10;

/** The suffixes of a layout's pairs of axes: "", "2", … */
const panelsOf = (layout) =>
  Object.keys(layout)
    .flatMap((name) => name.match(/^xaxis(\d*)$/)?.[1] ?? [])
    .filter((id) => layout[`yaxis${id}`]);

function grid({ layout, stacking: columns }) {
  if (!columns) return null;
  const ids = panelsOf(layout);
  const [pitch, gap] = columns > 1 ? [150, 26] : [ids.length > 2 ? 165 : 230, 62];
  return { ids, columns, rows: Math.ceil(ids.length / columns), pitch, gap };
}

/** The size to draw at, given the room's width and the width that the figure was designed for. @param {Figure} figure */
export function narrowSize(figure, room, designed) {
  const stack = grid(figure);
  if (stack) return { width: room, height: 110 + stack.rows * stack.pitch };
  const diagram =
    figure.layout.yaxis.visible === false && !figure.layout.scene && !figure.gestures.points && !figure.gestures.drag;
  const pans = diagram || panelsOf(figure.layout).length > 3;
  return { width: pans && designed > 1.4 * room ? Math.round(0.9 * designed) : room, height: 380 };
}

/** @param {Figure} figure @returns {Figure} */
export function narrowed(figure) {
  const legible = (key, value) =>
    /font$/.test(key) && value?.size < SMALLEST_TEXT ? { ...value, size: SMALLEST_TEXT } : value;
  const copy = JSON.parse(JSON.stringify(figure), legible);
  const { layout } = copy;
  if (!layout.scene) layout.dragmode = false; // A finger on the figure scrolls the page.
  const stack = grid(figure);
  if (!stack) return copy;
  const { ids, columns, rows, pitch, gap } = stack;
  const labels = ({ title, showticklabels }) => ({ title, showticklabels });
  const [first, last] = [labels(layout.yaxis), labels(layout[`xaxis${ids.at(-1)}`])];
  const [between, heading, bare] = [gap / pitch / rows, 18 / pitch / rows, { showticklabels: false, title: undefined }];
  const span = (1 - heading + between) / rows;
  for (const [i, id] of ids.entries()) {
    const [x, y, column] = [layout[`xaxis${id}`], layout[`yaxis${id}`], i % columns];
    const top = 1 - heading - Math.floor(i / columns) * span;
    x.domain = columns > 1 ? [0.52 * column, 0.48 + 0.52 * column] : [0, 1];
    y.domain = [Math.max(0, top - span + between), top];
    if (y.showticklabels === false || columns > 1) Object.assign(y, column ? bare : first);
    if (columns > 1) Object.assign(x, i + columns >= ids.length ? last : bare);
  }
  return copy;
}
