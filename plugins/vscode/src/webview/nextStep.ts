/** What to do next: the server's suggestion for a solution, or how to get a first problem. */
import { ListeningState, Solution } from "../state";
import { TOOLBAR } from "./buttons";
import { button, Child, element, paragraph, prose } from "./elements";
import { Host, tell } from "./host";

const COMPANION = "https://github.com/jmerle/competitive-companion";
/** The panel has a button for each of these in a fixed place. */
const PLACED = [...TOOLBAR.map(({ command }) => command), "kyopro.cancel", "kyopro.addCase"];
const KEYS: Record<string, string> = { "kyopro.statement": "Ctrl+Alt+V" };
const WITH_SHORTHANDS = /\.(c|cc|cpp|cxx|py)$/i;
const TYPING_TIPS = "Type `df` to read the input.\n`Ctrl+Alt+X` expands shorthands.\n`Ctrl+Alt+Y` pastes from the library.\n";

export function nextStep(host: Host, { next, runs, solution }: Solution): Child[] {
  if (!next) {
    return [];
  }
  const { text, title, command } = next;
  if (command === "kyopro.test" && !runs.length) {
    const tips = `${WITH_SHORTHANDS.test(solution) ? TYPING_TIPS : ""}\`Ctrl+Alt+Enter\` runs the cases.`;
    return [element("div", "", ...prose("note", tips))];
  }
  if (hasOwnButton(command)) {
    const own = button("primary", "", host.action(command, ...next.arguments), title);
    return [paragraph("", text), element("div", "buttons", own, element("span", "note", KEYS[command]))];
  }
  return [paragraph("", text)];
}

export function hasOwnButton(command?: string): boolean {
  return command !== undefined && !PLACED.includes(command);
}

/** The page's content while there is no solution to show. */
export function welcome({ state, folder }: ListeningState): Child[] {
  const companion = element("a", "", "Competitive Companion");
  companion.href = COMPANION;
  if (state === "off") {
    const start = button("primary", "", () => tell({ type: "listen", isOn: true }), "Receive problems");
    return [
      element("p", "", "kyopro receives problems and their samples from the browser extension ", companion, "."),
      element("div", "buttons", start),
      paragraph("note", "Or open a solution to see its cases."),
    ];
  }
  return [
    element("p", "", "Open a problem or a contest in your browser, and press the green plus of ", companion, "."),
    paragraph("note", folder && `The files will be saved in ${folder}.`),
  ];
}
