/** The server's reports and listings, as docs/runs-protocol.md gives them. */

export interface Action {
  title: string;
  command: string;
  arguments: (string | number)[];
}

export interface Token {
  text: string | null;
  line: number;
  column: number;
}

export interface Finding {
  case: string;
  line: number | null;
  /** The line inside a pasted entry where the fault happened, when `line` is that of its caller. */
  inner_line: number | null;
  message: string;
  text: string;
}

export interface CaseResult {
  name: string;
  verdict: string;
  cpu_ms: number;
  memory_mb: number;
  message: string;
  note: string;
  hint: string;
  actions: Action[];
  line: number | null;
  input: string;
  expected: string | null;
  actual: string;
  actual_path: string | null;
  stderr: string;
  difference: { expected: Token; actual: Token } | null;
  finding: Finding | null;
  wrong_test: { title: string; input: string; expected: string | null; actual: string } | null;
  transcript: { from: string; text: string }[];
}

export interface CompilerOutput {
  text: string;
  diagnostics: { file: string; line: number; column: number; severity: string; message: string }[];
}

/** A stress test that has only written its helpers has nothing but a summary. */
export interface Report {
  summary: string;
  verdict?: string;
  cases?: CaseResult[];
  compile?: CompilerOutput;
  error?: string;
  /** The input on which a helper broke. */
  input?: string;
  note?: string;
  actions?: Action[];
}

export type RunEvent = { status: string } & (
  | { event: "start"; note?: string; cases?: string[] }
  | ({ event: "compiled" } & CompilerOutput)
  | ({ event: "case" } & CaseResult)
  | { event: "progress"; note: string; case: CaseResult | null }
  | { event: "verdict" }
  | ({ event: "finding" } & Finding)
);

export interface ListedCase {
  name: string;
  inputPath: string;
  expectedPath: string | null;
  editable: boolean;
  input: string;
  expected: string | null;
  inputShortened: boolean;
  expectedShortened: boolean;
  /** How many outputs are accepted beside the expected one. */
  accepted: number;
}

export interface Listing {
  solution: string;
  name: string | null;
  url: string | null;
  cases: ListedCase[];
  tolerance: number | null;
  ignoreCase: boolean;
  /** False where a checker or an interactor judges. */
  canAccept: boolean;
  helpers: Record<string, string>;
  reads: string[];
  problems: { name: string; uri: string }[];
}

export interface ListeningState {
  state: "listening" | "waiting" | "off";
  port?: number;
  message: string;
}

export function isPassing(verdict: string): boolean {
  return verdict === "AC" || verdict === "RAN";
}
