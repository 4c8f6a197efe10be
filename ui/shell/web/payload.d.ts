// What the server sends (`site.py`, `frame.py`, `payload.py`), what goes back, and what the browser keeps.
// tests/shell/test_payload.py holds real pages to it.

/** Markup that the server has escaped. */
type Html = string;
type MarkdownAndHtml = [markdown: string, html: Html];
type Options = [value: string, label: string][];
// biome-ignore lint/suspicious/noExplicitAny: Plotly's options, and the values of actions, have no fixed shape.
type Open = any;

interface Component {
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
}

type About = { gesture?: number; visit?: string; dragged?: string };
type Action = [number: number, kind: string, value: Open, about: About];

interface Page {
  entry: "render";
  script: string;
  plotly: string;
  view: "lab" | "home" | "notes";
  title: string;
  path: string;
  query: string;
  language: "zh" | "en";
  dark: Record<string, string>;
  visit: string;
  serial: number;
  answered: number;
  undoable: boolean;
  state: State;
  /** The open table's content, when it was asked for. */
  content: string | null;
  messages: [style: string, html: Html][];
  glance: Glance | null;
  home?: Home;
  tabs?: Options;
  draft?: boolean;
  lab?: Lab;
  /** `frames` are labs at other steps, as JSON. They hold while `basis` does. */
  ahead?: { basis: string; frames: Record<number, string> | null } | null;
  reply?: Partial<NoteText & Figure & { text: string }> | null;
  crashed?: boolean;
  served: Record<number, { value?: Open; problem?: string }>;
}

interface Lab {
  id: string;
  question: Html;
  equations: string;
  controls: Control[];
  presets: [index: number, label: string][];
  stage: Staged[];
  sentence: Html;
  problem: Html;
  warnings: Html[];
  notes: Html;
  panels: Options;
  panel: string;
}

interface Control {
  kind: string;
  key: string;
  slot: string;
  place: string;
  value: string;
  label: string;
  html: Html;
  group: string;
  options?: Options;
  // Sliders
  low?: number;
  high?: number;
  limits?: [number, number];
  step?: number;
  log?: boolean;
  whole?: boolean;
  // Grids
  rows?: Html[];
  columns?: Html[];
  counts?: [number, number][];
  square?: boolean;
  // The stepper
  last?: number;
  fps?: number;
  // Point tools
  brushes?: { code: number; name: string; color: string; glyph: string }[];
  // Buttons
  action?: [kind: string, value?: Open];
  quiet?: boolean;
}

interface Gestures {
  points?: { ids: number[]; at: [number, number][] };
  drag?: { x: string | null; y: string | null };
  click?: string;
  spray?: boolean;
  /** The name under which the first trace stays behind when it changes. */
  run?: string;
  /** For panels: the suffix of their axes' names. */
  axes?: string;
  panels?: Gestures[];
}

interface Figure {
  kind: "figure";
  width: number;
  title: Html;
  captions: Html[];
  name: string;
  subject: string;
  /** The columns in which its panels stand on a phone, or 0 if they stay as they are. */
  stacking: number;
  /** Whether the server can draw more of it than this, and the pixels that such a whole figure needs. */
  partial: boolean;
  size: [number, number] | null;
  gestures: Gestures;
  data: Open[];
  layout: Open;
}

/** The room that a figure is drawn in. */
interface Frame {
  width: number;
  height: number;
  /** The scale at which the screen shows it. */
  shrink?: number;
  /** The left edge and the width of the part that is first in view, if it pans. */
  inView?: number[];
  /** Light colours' twins in the theme. */
  swaps?: Record<string, string>;
}

type Pen = CanvasRenderingContext2D;

/** An axis in a sketch. `given` is the figure's options for it, and `drawn` the axis as Plotly last drew it. */
interface Scale {
  name: string;
  given: Open;
  drawn: Open;
  /** Its categories, if it has them. */
  names: string[];
  offset: number;
  length: number;
  range: number[];
  changed: boolean;
  /** A value in the axis's linear measure: a category's index, a logarithm or the number itself. */
  line(value: number | string): number;
  /** Pixels: of a value, of a place in that measure, and of a share of the length. */
  pixel(value: number | string): number;
  linear(place: number): number;
  share(share: number): number;
  valueAt(pixel: number): number;
  holds(pixel: number): boolean;
}

interface Sheet {
  kind: "sheet";
  width: number;
  title: Html;
  columns: Html[];
  rows: [cells: Html[], marked: boolean][];
  faults: boolean;
}

interface Editor {
  kind: "editor";
  width: number;
  columns: { name: string; role: string; order: string[]; na: boolean | null; cells: string[]; odd: boolean[] }[];
  target: string;
  shape: [number, number];
  start: [number, number];
  page: [number, number];
  header: boolean | null;
  merge: boolean | null;
  everyRow: boolean | null;
  sheets: string[];
  sheet?: string | null;
}

interface Practice {
  kind: "exercise" | "quiz" | "cards" | "record" | "sheet-of-questions";
  width: number;
  [part: string]: Open;
}

type Staged = Figure | Sheet | Editor | Practice;

interface Glance {
  title: string;
  size: string;
  controls: Control[];
  features: string[];
  leftOut: [name: string, why: string][];
  slips: Html[];
  decisions: Html;
}

interface Target {
  page: string;
  lab: string;
  settings?: Record<string, string> | null;
}

interface Home {
  lead: string;
  chapters: { id: string; title: string; labs: { id: string; title: string; question: string }[] }[];
  index: Index;
}

interface Index {
  /** How each kind of numbered thing is written, with "{}" for its number. */
  kinds: Record<string, string>;
  labs: [page: string, lab: string, where: string, zh: string, en: string][];
  places: [lab: number, settings: Record<string, string>][];
  /** Of those that fit a query equally well, the earlier comes first. */
  entries: [kind: string, number: string, zh: string, en: string, place: number][];
  thesaurus: string[][];
}

interface State {
  format: 1;
  language: string;
  labs: Record<string, string>;
  panel: string;
  settings: { stored: Record<string, string>; waiting: Record<string, Record<string, string>> };
  table: Table | null;
  second?: Table | null;
}

interface Table {
  id: string;
  title: [zh: string, en: string];
  uploaded: boolean;
  /** How the file was read; null if the content is the CSV of an edited table's cells. */
  told: { header?: boolean; every_row?: boolean; sheet?: string } | null;
  roles: Record<string, string>;
  orders: Record<string, string[]>;
  keepNa: Record<string, boolean>;
  mergeCase: boolean;
  version: string;
  /** In base 64. Null for a large table, whose content is stored apart, under its version. */
  content: string | null;
}

interface KeptTable extends Table {
  shared: Record<string, string>;
  used: number;
}

interface Kept {
  state: State;
  address: string;
  pending: [kind: string, value: Open][];
}

interface NoteText {
  title: string;
  settings: MarkdownAndHtml;
  sentence: MarkdownAndHtml;
  tables: MarkdownAndHtml;
  panels: { id: string; text: MarkdownAndHtml; wanted: boolean }[];
}

interface Note extends NoteText {
  id: number;
  format: 2;
  link: string;
  /** The same in every browser, for merging backups. */
  key: string;
  order: number;
  wanted: boolean;
  comment: string;
  /** Null where the comment is plain text, as in format 1. */
  commentHtml: Html | null;
  figures: ArrayBuffer[];
  table: Table | null;
}

interface Window {
  /** From the loader in `bridge.py`. */
  wlPlotly: Promise<Open>;
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

/** One question in the practice record. `fresh`: it was last seen blank, so a right answer is a new attempt. */
interface Tried {
  id: string;
  chapter: string;
  title: [zh: string, en: string];
  target: Target;
  first: boolean;
  due: boolean;
  fresh: boolean;
}

type Span = Pick<Scale, "offset" | "length">;
