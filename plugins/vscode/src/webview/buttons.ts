/** The panel's buttons that run one of the server's commands. A new button is one row here. */
import { Solution } from "../state";
import { IconName } from "./elements";

export interface Button {
  title: string;
  tooltip: string;
  command: string;
  arguments?: string[];
  icon?: IconName;
  /** Without this the button is always there. */
  when?: (solution: Solution) => unknown;
}

/** The steps of a contest, in their order. The one that the server suggests next is highlighted. */
export const TOOLBAR: Button[] = [
  { title: "Run all", tooltip: "Run all cases (Ctrl+Alt+Enter)", command: "kyopro.test", icon: "run" },
  { title: "Stress", tooltip: "Search for an input on which the solution fails", command: "kyopro.stress" },
  { title: "Largest", tooltip: "Check the time, the memory and overflow on the largest inputs", command: "kyopro.stressMax" },
  { title: "Bundle", tooltip: "Bundle into one file and copy it", command: "kyopro.bundle", when: ({ url }) => !url },
  {
    title: "Submit",
    tooltip: "Run the cases, bundle, and submit through your browser",
    command: "kyopro.submit",
    when: ({ url }) => url,
  },
];

/** The icons in a case's heading. Each command gets the case's name, and the name follows the tooltip. */
export const CASE_BUTTONS: { tooltip: string; command: string; icon: IconName }[] = [
  { tooltip: "Run", command: "kyopro.test", icon: "run" },
  { tooltip: "Debug", command: "kyopro.debug", icon: "debug" },
  { tooltip: "Step through", command: "kyopro.step", icon: "step" },
];

function newHelper(kind: string, title: string, tooltip: string): Button {
  return { title, tooltip, command: "kyopro.new", arguments: [kind], when: ({ helpers }) => !helpers[kind] };
}

/** The rare steps, which are folded away under "More". Each row starts with its verb. */
export const MORE: Record<string, Button[]> = {
  Run: [
    { title: "in a debug build", tooltip: "Run all cases with every check turned on", command: "kyopro.debug" },
    { title: "in the terminal", tooltip: "Type the input, or play an interactive problem", command: "kyopro.run" },
    { title: "the official tests", tooltip: "Choose the judge's zip or folder", command: "kyopro.testOfficial" },
  ],
  Copy: [{ title: "the bundle", tooltip: "Bundle into one file", command: "kyopro.bundle", when: ({ url }) => url }],
  Write: [
    newHelper("brute", "brute force", "A slow solution for the stress test to compare with"),
    newHelper("gen", "generator", "It prints the stress test's random inputs"),
    newHelper("checker", "checker", "It judges a problem that has several right answers"),
    newHelper("interactor", "interactor", "It plays the judge in an interactive problem"),
  ],
  Read: [
    {
      title: "the statement again",
      tooltip: "Read the problem's page from the clipboard (Ctrl+Alt+V)",
      command: "kyopro.statement",
      when: ({ constraints }) => constraints?.isKnown,
    },
  ],
  Edit: [{ title: "the constraints", tooltip: "The rules that generated inputs keep", command: "kyopro.openConstraints" }],
  Allow: [
    {
      title: "an error in numbers",
      tooltip: "Set the tolerance",
      command: "kyopro.setTolerance",
      when: ({ tolerance }) => tolerance === null,
    },
    {
      title: "any letter case",
      tooltip: "Let YES equal Yes",
      command: "kyopro.ignoreCase",
      when: ({ ignoreCase }) => !ignoreCase,
    },
  ],
};

export function offered(buttons: Button[], solution: Solution): Button[] {
  return buttons.filter(({ when }) => !when || when(solution));
}
