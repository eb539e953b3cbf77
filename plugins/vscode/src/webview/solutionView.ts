/** A solution's part of the page: its buttons, its verdict, its runs, its cases and its helpers. */
import { isPassing, isRunning, Solution } from "../state";
import { Button, MORE, offered, TOOLBAR } from "./buttons";
import { CaseCard, resultCard } from "./caseCard";
import { badge, button, Child, disclosure, element, icon, Region } from "./elements";
import { Host } from "./host";
import { Focus } from "./messages";
import { hasOwnButton, nextStep } from "./nextStep";
import { assumptionsOf, compileErrors, detailsKey, RunCard, runDetails } from "./runView";
import { StatementView } from "./statementView";

const MOST_OPEN_CASES = 5;

export class SolutionView {
  readonly root: HTMLElement;
  private readonly title = new Region("title");
  private readonly toolbar = new Region("buttons toolbar");
  private readonly status = new Region("status");
  private readonly header = element("header", "", this.title.root, this.toolbar.root, this.status.root);
  private readonly next = new Region("notes");
  private readonly statement: StatementView;
  private readonly comparison = new Region("notes");
  private readonly details = new Region("notes");
  private readonly runList = element("div", "cases");
  private readonly list = element("div", "cases");
  private readonly helpers = new Region("more");
  private readonly more = new Region("more");
  private readonly runCards = new Map<number, RunCard>();
  private readonly cards = new Map<string, CaseCard>();
  private readonly addButton: HTMLElement;
  private scrolledFor?: number;

  constructor(readonly host: Host) {
    this.statement = new StatementView(host);
    this.status.root.role = "status";
    this.addButton = button("add", "", host.action("kyopro.addCase"), icon("add"), "Add a case");
    const above = [this.next, this.details, this.statement, this.comparison].map((it) => it.root);
    this.root = element(
      "div",
      "",
      this.header,
      element("div", "notes above", ...above),
      this.runList,
      this.list,
      this.addButton,
      this.helpers.root,
      disclosure("More", false, this.more.root),
    );
    this.root.lastElementChild?.classList.add("rare");
  }

  update(solution: Solution, focus?: Focus): void {
    const { host } = this;
    const { name, url, helpers, verdict, summary, next, tolerance, ignoreCase, runs } = solution;
    const running = isRunning(solution);
    this.title.update([name, url], () => [
      element("h2", "", name),
      url && button("link", url, () => host.tell({ type: "openPage" }), "problem page"),
    ]);
    this.toolbar.update([running, offered(TOOLBAR, solution), next?.command], () => this.tools(solution));
    // A screen reader is spared the running count.
    this.status.root.ariaBusy = String(running);
    this.status.update([verdict, summary, running], () => this.statusOf(solution));
    this.next.update([next, runs.length > 0], () => nextStep(host, solution));
    this.statement.update(solution, focus);
    this.comparison.update([tolerance, ignoreCase], () => this.comparisonOf(solution));
    const test = runs.find((run) => run.name === "test");
    this.details.root.classList.toggle("faded", Boolean(test?.outdated));
    this.details.update(test && [detailsKey(test), test.cases], () =>
      test ? [assumptionsOf(test), ...runDetails(host, test), ...test.cases.map((result) => resultCard(host, result))] : [],
    );
    document.documentElement.style.scrollPaddingTop = `${this.header.offsetHeight}px`;
    this.updateRuns(solution);
    this.updateCases(solution);
    const opener = (path: string) => button("link", path, host.opener(path), path.split(/[\\/]/).at(-1));
    this.helpers.update(helpers, () => [row("Open", Object.values(helpers).map(opener))]);
    const rare = Object.entries(MORE).map(([verb, buttons]) => ({ verb, buttons: offered(buttons, solution) }));
    const link = (it: Button) => this.button("link", it);
    this.more.update(rare, () => rare.map(({ verb, buttons }) => row(verb, buttons.map(link))));
    if (focus?.caseToEdit !== undefined) {
      this.cards.get(focus.caseToEdit)?.edit();
    }
  }

  private updateRuns({ runs }: Solution): void {
    const shown = runs.filter((run) => run.name !== "test");
    for (const [number, card] of [...this.runCards].filter(([number]) => !shown.some((it) => it.number === number))) {
      card.root.remove();
      this.runCards.delete(number);
    }
    shown.forEach((run, index) => {
      const card = this.runCards.get(run.number) ?? new RunCard(this.host);
      this.runCards.set(run.number, card);
      card.update(run, run === runs[0]);
      placeAt(this.runList, index, card.root);
    });
  }

  private updateCases({ cases, runs: [latest], canAccept }: Solution): void {
    for (const [name, card] of [...this.cards].filter(([name]) => !cases.some((it) => it.name === name))) {
      const hadFocus = document.hasFocus() && card.root.contains(document.activeElement);
      const neighbour = card.root.nextElementSibling?.querySelector("button") ?? this.addButton;
      card.root.remove();
      this.cards.delete(name);
      if (hadFocus) {
        neighbour.focus();
      }
    }
    const failed = cases.filter(({ result }) => result && !isPassing(result.verdict));
    cases.forEach((shown, index) => {
      const card = this.cards.get(shown.name) ?? new CaseCard(this.host, shown.name);
      this.cards.set(shown.name, card);
      card.update(shown, failed.length > 0 || cases.length > MOST_OPEN_CASES, canAccept);
      placeAt(this.list, index, card.root);
    });
    if (latest && latest.number !== this.scrolledFor && !this.list.contains(document.activeElement)) {
      const toSee = latest.running ? undefined : failed.find(({ run }) => run === latest.number);
      (toSee ? this.cards.get(toSee.name) : this.runCards.get(latest.number))?.root.scrollIntoView({ block: "nearest" });
    }
    this.scrolledFor = latest?.running ? undefined : latest?.number;
  }

  private button(className: string, { title, tooltip, command, arguments: args = [], icon: name }: Button) {
    return button(className, tooltip, this.host.action(command, ...args), name && icon(name), title);
  }

  /** The buttons keep their places, so that a habit never hits the wrong one. */
  private tools(solution: Solution): Child[] {
    const buttons = offered(TOOLBAR, solution);
    if (isRunning(solution)) {
      buttons[0] = { title: "Stop", tooltip: "Stop the run", command: "kyopro.cancel", icon: "stop" };
    }
    const wanted = solution.next?.command;
    const next = hasOwnButton(wanted) ? undefined : (buttons.find(({ command }) => command === wanted) ?? buttons[0]);
    return buttons.map((it) => this.button(it === next ? "primary" : "secondary", it));
  }

  private statusOf(solution: Solution): Child[] {
    const { verdict, summary, runs } = solution;
    const [error] = verdict === "CE" && runs[0] ? compileErrors(runs[0]) : [];
    return [
      isRunning(solution) ? element("span", "spinner") : verdict && badge(verdict),
      error
        ? button("link", error.file, this.host.opener(error.file, error.line, error.column), summary)
        : element("span", verdict || isRunning(solution) ? "" : "note", summary),
    ];
  }

  /** The problem's settings that make the comparison of outputs more lenient. */
  private comparisonOf({ tolerance, ignoreCase }: Solution): Child[] {
    const { host } = this;
    return [
      tolerance !== null &&
        element(
          "p",
          "note",
          `Numbers may be off by ${tolerance.toExponential()}. `,
          button("link", "Change the tolerance", host.action("kyopro.setTolerance"), "change"),
          " ",
          button("link", "Remove the tolerance", host.action("kyopro.setTolerance", "none"), "remove"),
        ),
      ignoreCase &&
        element(
          "p",
          "note",
          "Letter case is ignored. ",
          button("link", "Tell YES from Yes again", host.action("kyopro.ignoreCase", "off"), "turn off"),
        ),
    ];
  }
}

function row(title: string, links: HTMLElement[]): Child {
  return links.length && element("div", "row", element("span", "label", title), element("div", "links", ...links));
}

/** An element that is in its place already is not moved, since that would take the keyboard from it. */
function placeAt(list: HTMLElement, index: number, child: HTMLElement): void {
  if (list.children[index] !== child) {
    list.insertBefore(child, list.children[index] ?? null);
  }
}
