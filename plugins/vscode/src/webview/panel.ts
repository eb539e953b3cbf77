/** The case panel's page: the contest's problems, one solution, and whether problems are being received. */
import { button, element, Region, toneOf } from "./elements";
import { Host, tell } from "./host";
import { PanelState } from "./messages";
import { welcome } from "./nextStep";
import { SolutionView } from "./solutionView";

const problems = new Region("problems");
const main = element("main", "");
const listening = new Region("listening");
const start = new Region("notes welcome");
let view: SolutionView | undefined;

function show(state: PanelState): void {
  problems.update(state.problems, () => (state.problems.length > 1 ? state.problems.map(problemTab) : []));
  if (state.solution?.solution !== view?.host.solution || !main.firstChild) {
    view = state.solution && new SolutionView(new Host(state.solution.solution));
    main.replaceChildren(view?.root ?? start.root);
  }
  if (state.solution) {
    view?.update(state.solution, state.focus);
  }
  start.update(state.listening, () => welcome(state.listening));
  const isOff = state.listening.state === "off";
  listening.update(state.listening, () => [
    element("span", `dot ${state.listening.state === "listening" ? "on" : state.listening.state}`),
    element("span", "sentence", state.listening.message),
    button("link", "Competitive Companion", () => tell({ type: "listen", isOn: isOff }), isOff ? "start" : "stop"),
  ]);
}

function problemTab({ name, uri, isCurrent, verdict }: PanelState["problems"][number]): HTMLElement {
  const index = /^(\w{1,3})(?:[.:)]| -) /.exec(name)?.[1];
  const tooltip = verdict ? `${name}: ${verdict}` : name;
  const tab = button(`problem ${toneOf(verdict)}`, tooltip, () => tell({ type: "openProblem", uri }), index ?? name);
  tab.ariaLabel = tooltip;
  tab.ariaCurrent = String(isCurrent);
  return tab;
}

function moveByKey(event: KeyboardEvent): void {
  const toggles = [...document.querySelectorAll<HTMLElement>(".toolbar button:first-child, button.toggle, button.add")];
  const index = toggles.indexOf(event.target as HTMLElement);
  if (event.key === "Escape" && !event.isComposing) {
    tell({ type: "leave" });
  } else if (index >= 0 && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
    event.preventDefault();
    toggles[index + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  }
}

problems.root.role = "navigation";
problems.root.ariaLabel = "The contest's problems";
document.body.append(problems.root, main, listening.root);
document.addEventListener("keydown", moveByKey);
window.addEventListener("focus", () =>
  // The wait lets a click take the keyboard first.
  setTimeout(() => {
    if (document.hasFocus() && document.activeElement === document.body && !document.querySelector(":active")) {
      document.querySelector<HTMLElement>(".toolbar button")?.focus({ preventScroll: true });
    }
  }),
);
window.addEventListener("message", ({ data }: MessageEvent<PanelState>) => show(data));
tell({ type: "ready" });
