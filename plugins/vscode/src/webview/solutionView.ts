/** A solution's part of the page: its buttons, the state of its run, its cases and its helpers. */
import { isPassing } from "../reports";
import { Run, Solution } from "../solution";
import { actionButtons, CaseCard, resultCard } from "./caseCard";
import { badge, button, Child, disclosure, element, icon, paragraph, Region } from "./elements";
import { Host } from "./host";
import { labelled, textBox } from "./texts";

const HELPERS = { brute: "brute force", gen: "generator", checker: "checker", interactor: "interactor" };
const MOST_OPEN_CASES = 5;

export class SolutionView {
  readonly root: HTMLElement;
  private readonly title = new Region("title");
  private readonly toolbar = new Region("buttons toolbar");
  private readonly status = new Region("status");
  private readonly header = element("header", "", this.title.root, this.toolbar.root, this.status.root);
  private readonly comparison = new Region("notes");
  private readonly details = new Region("notes");
  private readonly unlisted = new Region("cases");
  private readonly list = element("div", "cases");
  private readonly more = new Region("more");
  private readonly cards = new Map<string, CaseCard>();
  private readonly addButton: HTMLElement;
  private scrolledFor?: string;

  constructor(readonly host: Host) {
    this.status.root.role = "status";
    this.addButton = button("add", "", host.action("kyopro.addCase"), icon("add"), "Add a case");
    this.root = element(
      "div",
      "",
      this.header,
      this.comparison.root,
      this.details.root,
      this.unlisted.root,
      this.list,
      this.addButton,
      this.more.root,
    );
  }

  update(solution: Solution, file: string, caseToEdit?: string): void {
    const { name, url, helpers, run } = solution;
    const isRunning = run?.isOver === false;
    this.title.update([name, url, file], () => [
      element("h2", "", name || file),
      url && button("link", url, () => this.host.tell({ type: "openPage" }), "statement"),
    ]);
    this.toolbar.update([isRunning, url], () => this.tools(isRunning, Boolean(url)));
    // A screen reader is spared the running count.
    this.status.root.ariaBusy = String(isRunning);
    this.status.update([run?.verdict, run?.summary, run?.isStale, isRunning, solution.cases.length], () =>
      this.statusOf(solution),
    );
    this.comparison.update([solution.tolerance, solution.ignoreCase], () => this.comparisonOf(solution));
    const { note, error, input, compile, actions, verdict } = run ?? {};
    this.details.update([note, error, input, compile?.text, actions, verdict], () => (run ? this.detailsOf(run) : []));
    this.unlisted.update(run?.unlisted, () => run?.unlisted.map((result) => resultCard(this.host, result)) ?? []);
    document.documentElement.style.scrollPaddingTop = `${this.header.offsetHeight}px`;
    this.updateCases(solution);
    this.more.update(helpers, () => this.moreTools(helpers));
    if (caseToEdit !== undefined) {
      this.cards.get(caseToEdit)?.edit();
    }
  }

  private updateCases({ cases, run, canAccept }: Solution): void {
    for (const [name, card] of [...this.cards].filter(([name]) => !cases.some((it) => it.name === name))) {
      const hadFocus = document.hasFocus() && card.root.contains(document.activeElement);
      const neighbour = card.root.nextElementSibling?.querySelector("button") ?? this.addButton;
      card.root.remove();
      this.cards.delete(name);
      if (hadFocus) {
        neighbour.focus();
      }
    }
    const failed = cases.find(({ result }) => result && !isPassing(result.verdict));
    cases.forEach((shown, index) => {
      const card = this.cards.get(shown.name) ?? new CaseCard(this.host, shown.name);
      this.cards.set(shown.name, card);
      card.update(shown, Boolean(failed) || cases.length > MOST_OPEN_CASES, canAccept);
      if (this.list.children[index] !== card.root) {
        this.list.insertBefore(card.root, this.list.children[index] ?? null);
      }
    });
    const toSee = run?.isOver ? failed?.name : undefined;
    if (toSee !== undefined && toSee !== this.scrolledFor && !this.list.contains(document.activeElement)) {
      this.cards.get(toSee)?.root.scrollIntoView({ block: "nearest" });
    }
    this.scrolledFor = toSee;
  }

  private tools(isRunning: boolean, hasPage: boolean): Child[] {
    const { host } = this;
    const bundling = `Bundle into one file and copy it${hasPage ? ", then open the problem's page" : ""}`;
    return [
      isRunning
        ? button("primary", "Stop the run", host.action("kyopro.cancel"), icon("stop"), "Stop")
        : button("primary", "Run all cases (Ctrl+Alt+B)", host.action("kyopro.test"), icon("run"), "Run all"),
      button("secondary", "Run all cases in a debug build", host.action("kyopro.debug"), "Debug"),
      button("secondary", "Search for a failing input", host.action("kyopro.stress"), "Stress"),
      button("secondary", bundling, host.action(hasPage ? "kyopro.bundleAndOpen" : "kyopro.bundle"), "Bundle"),
    ];
  }

  private statusOf({ run, cases }: Solution): Child[] {
    if (!run || run.isStale) {
      const idle = cases.length ? "Ctrl+Alt+B runs the cases." : "No cases yet.";
      return [element("span", "note", run ? "The cases have changed since the last run." : idle)];
    }
    const [error] = run.verdict === "CE" ? compileErrors(run.compile) : [];
    return [
      run.isOver ? run.verdict && badge(run.verdict) : element("span", "spinner"),
      error
        ? button("link", error.file, this.host.opener(error.file, error.line, error.column), run.summary)
        : element("span", "", run.summary),
    ];
  }

  /** What the problem has saved that makes the comparison of outputs more lenient. */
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

  private detailsOf({ note, error, input, compile, actions, verdict, summary }: Run): Child[] {
    const errors = compileErrors(compile);
    return [
      error !== summary && paragraph("message", error),
      input && labelled("Input", textBox(input)),
      paragraph("note", note),
      actionButtons(this.host, actions),
      ...errors
        .slice(1, 5)
        .map(({ file, line, column, message }) =>
          element(
            "p",
            "finding",
            button("link", file, this.host.opener(file, line, column), `Line ${line}`),
            ": ",
            message,
          ),
        ),
      compile?.text && disclosure("Compiler output", verdict === "CE" && !errors.length, textBox(compile.text)),
    ];
  }

  private moreTools(helpers: Solution["helpers"]): Child[] {
    const { host } = this;
    const row = (title: string, ...links: Child[]) =>
      links.length && element("div", "row", element("span", "label", title), element("div", "links", ...links));
    const missing = Object.entries(HELPERS).filter(([kind]) => !helpers[kind]);
    return [
      row(
        "Run",
        button("link", "Type the input, or play an interactive problem", host.action("kyopro.run"), "in the terminal"),
        button("link", "Is it fast enough?", host.action("kyopro.stressMax"), "on the largest inputs"),
      ),
      row(
        "Open",
        ...Object.values(helpers).map((path) => button("link", path, host.opener(path), path.split(/[\\/]/).at(-1))),
      ),
      row("Write", ...missing.map(([kind, title]) => button("link", "", host.action("kyopro.new", kind), title))),
    ];
  }
}

/** The first is in the run's summary. */
function compileErrors(compile: Run["compile"]) {
  return compile?.diagnostics.filter(({ severity }) => severity === "error") ?? [];
}
