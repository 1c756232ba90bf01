// The bodies of the server's messages. docs/clients.md says what each means.

/** Text, then by turns a color's name and more text. */
export type Spans = string[];
export type Point = [x: number, y: number];
export type Message = [name: string, body: any];
export type Handlers = Record<string, (body: any) => void>;

export interface Welcome {
  name: string;
  guest: boolean;
  token: string;
  link: string;
  line_bytes: number;
  workshop: boolean;
}

export interface Refusal {
  kind: "refused" | "token_ended" | "in_play";
  why: string;
}

export interface Deed {
  label: string;
  line: string;
  repeats?: boolean;
  warning?: string;
}

export interface Entry {
  name: string;
  note: string;
  color: string;
  key: string;
  depth: number;
  deeds: Deed[];
}

export interface Panel {
  kind: "choice" | "here" | "pack" | "skills" | "company";
  title: string;
  entries: Entry[];
}

export interface ScriptPanel {
  id: string;
  /** Null if the panel has been closed. */
  content: PanelContent | null;
}

export interface PanelContent {
  title: string;
  lines: Spans[];
  rows: { text: Spans; detail: Spans; deeds: Deed[] }[];
  deeds: Deed[];
}

export interface Moment {
  ways: Deed[];
  deeds: Deed[];
  status: Spans;
  ending: Spans;
  busy: boolean;
  watching: boolean;
  shareable: boolean;
  builds: boolean;
  question: Question | null;
}

export interface Question {
  kind: "line" | "choice" | "text";
  prompt: string;
  options: string[];
  text: string;
  back_line: string;
  number: number;
}

export interface Figure {
  kind: "remembered" | "thing" | "player" | "bystander" | "foe" | "you";
  at: Point;
  glyphs: string;
  color: string;
  name: string;
  key: string;
  health: number;
}

export interface Tiles {
  level: string;
  deal: number;
  corner: Point;
  focus: Point;
  rows: string[];
  light: string[];
  terrain: { name: string; glyph: string; color: string }[];
  figures: Figure[];
}

export interface Rooms {
  level: string;
  deal: number;
  rooms: { at: Point; title: string; line: string; marks: string }[];
  links: { kind: "known" | "unexplored" | "shut" | "named"; from: Point; to: Point; line: string }[];
}

export interface Vitals {
  hp: number;
  maxhp: number;
  mp: number;
  maxmp: number;
  xp: number;
  maxxp: number;
  level: number;
  gold: number;
  fields?: Record<string, string>;
}

export interface Quest {
  name: string;
  finished: boolean;
  step: string;
  done: number;
  needed: number;
}

export interface Boards {
  greeting: Spans;
  guests: boolean;
  words: string;
  boards: { title: string; scores: { name: string; score: number; text: string }[] }[];
  runs: { name: string; depth: number; score: number }[];
}

/** Text, slots to fill, and choices that a slot's filling decides. */
export type Pattern = (string | { slot: string; capital?: boolean; branches?: Branch[] })[];

/** The first that applies is taken. `category` is one of Unicode's plural categories. */
export interface Branch {
  always?: boolean;
  equals?: number | "";
  category?: string;
  pattern: Pattern;
}

export interface Words {
  edition: string;
  language: string;
  messages: Record<string, Pattern>;
  lists: Record<string, string[]>;
  /** These two go by the English names. `commands` has only those that the game calls otherwise. */
  directions: Record<string, string>;
  commands: Record<string, string[]>;
  removed: string[];
  hidden: string[];
}
