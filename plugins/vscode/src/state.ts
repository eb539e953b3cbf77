/** What the server knows of a solution, as docs/runs-protocol.md gives it. The extension only lays this out. */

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
  invalid: string;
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

export interface Case {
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
  /** The constraint that the input breaks, if any. */
  invalid: string;
  result: CaseResult | null;
  /** The number of the run that gave the result. */
  run: number | null;
  outdated: boolean;
  running: boolean;
}

export interface Run {
  number: number;
  name: string;
  title: string;
  running: boolean;
  outdated: boolean;
  /** True if a save started the run. */
  unasked: boolean;
  verdict: string | null;
  summary: string;
  /** The results that belong to no saved case, such as the failure that a stress test is shrinking. */
  cases: CaseResult[];
  compile?: {
    text: string;
    diagnostics: { file: string; line: number; column: number; severity: string; message: string }[];
  };
  error?: string;
  /** The input on which a helper broke. */
  input?: string;
  note: string;
  assumptions: string[];
  groups?: { name: string; verdict: string; passed: number; total: number; cpu_ms: number }[];
  /** The official tests that failed after those of `cases`, each as a verdict and a name. */
  furtherFailures?: string[];
  actions: Action[];
}

export interface Solution {
  /** The URI of the source. */
  solution: string;
  name: string;
  url: string | null;
  /** The verdict on the present text, from all that was run on it. */
  verdict: string | null;
  summary: string;
  next: (Action & { text: string }) | null;
  cases: Case[];
  /** The latest run comes first. */
  runs: Run[];
  tolerance: number | null;
  ignoreCase: boolean;
  /** False where a checker or an interactor judges. */
  canAccept: boolean;
  constraints: { path: string; summary: string; isKnown: boolean; unread: string[]; error: string | null } | null;
  helpers: Record<string, string>;
  /** The zip or folder of the official tests that were run last. */
  officialTests: string | null;
  reads: string[];
  problems: { name: string; uri: string; verdict: string | null }[];
}

export interface ListeningState {
  state: "listening" | "waiting" | "off";
  port?: number;
  /** The folder into which problems are received. */
  folder?: string | null;
  message: string;
}

export function isPassing(verdict: string): boolean {
  return verdict === "AC" || verdict === "RAN";
}

export function isRunning({ runs }: Solution): boolean {
  return runs[0]?.running ?? false;
}
