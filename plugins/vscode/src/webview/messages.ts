/** What the case panel's page and the extension tell each other. */
import type { ListeningState } from "../reports";
import type { Solution } from "../solution";

export interface PanelState {
  solution?: Solution;
  file: string;
  problems: { name: string; uri: string; isCurrent: boolean; verdict?: string }[];
  listening: ListeningState;
  caseToEdit?: string;
}

export type AboutSolution =
  | { type: "act"; command: string; args: string[] }
  | { type: "edit"; name: string; draft: { input?: string; expected?: string } }
  | { type: "openFile"; path?: string; line?: number; column?: number }
  | { type: "compare"; expected: string; actual: string; title: string }
  | { type: "openPage" };

export type FromPage =
  | { type: "ready" }
  | { type: "leave" }
  | { type: "listen"; isOn: boolean }
  | { type: "openProblem"; uri: string }
  | (AboutSolution & { solution: string });
