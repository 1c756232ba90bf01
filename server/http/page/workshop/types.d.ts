// The workshop's answers, and as much of CodeMirror 5 as it uses.

export interface Zone {
  id: string;
  name: string;
  closed: boolean;
  files: string[];
}

export interface Pack {
  name: string;
  version: string;
  description: string;
  adds: { heading: string; names: string }[];
  options: { key: string; value: string; help: string }[];
  files: string[];
}

export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  error: boolean;
  message: string;
}

export interface TestResult {
  file: string;
  holds: boolean;
  expectations: number;
  line?: number;
  why?: string;
}

export interface Version {
  number: number;
  by: string;
  time: number;
  change: string;
  undone: boolean;
}

export interface Stream {
  sol(): boolean;
  match(pattern: RegExp): unknown;
  next(): unknown;
}

export interface Mirror {
  getValue(): string;
  getLine(line: number): string;
  lineCount(): number;
  replaceRange(text: string, from: { line: number; ch: number }, to: { line: number; ch: number }): void;
  swapDoc(doc: unknown): void;
  setCursor(line: number, ch: number): void;
  addLineWidget(line: number, node: HTMLElement): { clear(): void };
  operation(changes: () => void): void;
  on(event: "changes", handler: () => void): void;
  focus(): void;
  refresh(): void;
}

declare global {
  const CodeMirror: {
    (parent: HTMLElement, options: object): Mirror;
    Doc(text: string, mode: string): unknown;
    defineMode(name: string, make: () => { token(stream: Stream): string | null }): void;
  };
}
