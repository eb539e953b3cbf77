/** What a run says beyond its saved cases: its notes, what it assumed, and the compiler's errors. */
import { Run } from "../state";
import { actionButtons, resultCard } from "./caseCard";
import { badge, button, Child, disclosure, element, icon, paragraph, prose, Region, toneOf } from "./elements";
import { Host } from "./host";
import { labelled, textBox } from "./texts";

/** A run on other inputs than the saved cases, as a card. It is unfolded while it is the latest run. */
export class RunCard {
  readonly root = element("section", "case");
  private readonly head = new Region("head");
  private readonly summary = new Region("notes");
  private readonly details = new Region("notes");
  private readonly results = new Region("cases");
  private readonly body = element("div", "body", this.summary.root, this.results.root, this.details.root);
  private last?: [run: Run, isLatest: boolean];
  /** Whether the user has unfolded or folded the card. */
  private choice?: boolean;

  constructor(private readonly host: Host) {
    this.root.append(this.head.root, this.body);
  }

  update(run: Run, isLatest: boolean): void {
    const { title, verdict, outdated, running, summary, cases, groups, furtherFailures: further } = run;
    const isOpen = this.choice ?? isLatest;
    this.last = [run, isLatest];
    this.root.ariaLabel = title;
    this.root.className = `case run ${outdated ? "outdated" : toneOf(verdict)}`;
    this.body.hidden = !isOpen;
    this.head.update([isOpen, verdict, outdated, running], () => {
      const toggle = button(
        "toggle",
        "",
        () => {
          this.choice = !isOpen;
          return this.last && this.update(...this.last);
        },
        icon("fold"),
        running ? element("span", "spinner") : verdict && badge(verdict, outdated),
        element("span", "name", title),
        outdated && element("span", "measures", "outdated"),
      );
      toggle.ariaExpanded = String(isOpen);
      return [toggle];
    });
    // The status line above has the progress.
    this.summary.update([running || summary, groups, run.assumptions], () => [
      !running && paragraph("summary", summary),
      assumptionsOf(run),
      groups && element("table", "groups", ...groups.map(groupRow)),
    ]);
    this.details.update(detailsKey(run), () => runDetails(this.host, run));
    this.results.update([cases, further], () => [
      ...cases.map((result) => resultCard(this.host, result)),
      further?.length && paragraph("message", `Also failed: ${further.join(", ")}`),
    ]);
  }
}

function groupRow({ name, verdict, passed, total, cpu_ms }: NonNullable<Run["groups"]>[number]): HTMLElement {
  const cells = [badge(verdict), name, `${passed} of ${total}`, `${cpu_ms} ms`];
  return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
}

export function assumptionsOf({ assumptions }: Run): Child {
  return assumptions.length && sentences("This rests on what kyopro assumed:", assumptions);
}

/** All that `runDetails` and `assumptionsOf` show. */
export function detailsKey({ note, assumptions, error, input, compile, actions, verdict, outdated }: Run): unknown {
  return [note, assumptions, error, input, compile?.text, actions, verdict, outdated];
}

export function runDetails(host: Host, run: Run): Child[] {
  const { note, error, input, compile, actions, verdict, summary, outdated } = run;
  const errors = compileErrors(run);
  // The first error is in the status line, until an edit outdates the run.
  const listed = errors.slice(outdated ? 0 : 1, 5).map(({ file, line, column, message }) => {
    const place = button("link", file, host.opener(file, line, column), `Line ${line}`);
    return element("p", "finding", place, ": ", message);
  });
  return [
    error !== summary && paragraph("message", error),
    input && labelled("Input", textBox(input)),
    ...prose(verdict === "CE" ? "hint" : "note", note),
    actionButtons(host, actions),
    ...listed,
    compile?.text && disclosure("Compiler output", verdict === "CE" && !errors.length, textBox(compile.text)),
  ];
}

/** A list that the user should not overlook. */
export function sentences(title: string, items: string[]): HTMLElement {
  return element("div", "caution", title, element("ul", "", ...items.map((item) => element("li", "", item))));
}

export function compileErrors({ compile, verdict }: Run) {
  return verdict === "CE" ? (compile?.diagnostics.filter(({ severity }) => severity === "error") ?? []) : [];
}
