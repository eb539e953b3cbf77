/** What the case panel's page and the extension tell each other. */
import type { ListeningState, Solution } from "../state";

/** The place in the panel that is to get the keyboard. */
export interface Focus {
  caseToEdit?: string;
  /** The box for pasting the statement. */
  statement?: boolean;
}

export interface PanelState {
  solution?: Solution;
  problems: (Solution["problems"][number] & { isCurrent: boolean })[];
  listening: ListeningState;
  focus?: Focus;
}

export interface Draft {
  input?: string;
  expected?: string;
}

export type AboutSolution =
  | { type: "act"; command: string; args: string[] }
  | { type: "edit"; name: string; draft: Draft }
  | { type: "openFile"; path?: string; line?: number; column?: number }
  | { type: "compare"; expected: string; actual: string; title: string }
  | { type: "openPage" };

export type FromPage =
  | { type: "ready" }
  | { type: "leave" }
  | { type: "listen"; isOn: boolean }
  | { type: "openProblem"; uri: string }
  | (AboutSolution & { solution: string });
