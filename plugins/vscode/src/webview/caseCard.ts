/** One case: its verdict, its three texts, and why it failed. */
import { Action, Case, CaseResult, isPassing } from "../state";
import { CASE_BUTTONS } from "./buttons";
import { badge, button, Child, disclosure, element, icon, paragraph, prose, Region, toneOf } from "./elements";
import { Host } from "./host";
import { EditableBox, isNarrow, labelled, textBox } from "./texts";

const ACCEPT = "kyopro.acceptOutput";
const UNACCEPT = "kyopro.unacceptOutput";
const LONG_OUTPUT = /^(.*\n){8}|.{80}/;

export class CaseCard {
  readonly root = element("section", "case");
  private readonly head = new Region("head");
  private readonly inputLinks = new Region("links");
  private readonly expectedLinks = new Region("links");
  private readonly output = new Region("output-slot");
  private readonly notes = new Region("notes");
  private readonly input: EditableBox;
  private readonly expected: EditableBox;
  private readonly texts: HTMLElement;
  private readonly body: HTMLElement;
  private last?: [shown: Case, isCrowded: boolean, canAccept: boolean];
  /** Whether the user has unfolded or folded it since its verdict last changed. */
  private choice?: boolean;
  private isDeleting = false;

  constructor(
    private readonly host: Host,
    private readonly name: string,
  ) {
    this.input = new EditableBox("", (input) => host.tell({ type: "edit", name, draft: { input } }));
    this.expected = new EditableBox("none: only run", (expected) =>
      host.tell({ type: "edit", name, draft: { expected } }),
    );
    this.texts = element(
      "div",
      "texts",
      labelled("Input", this.input.area, this.inputLinks.root),
      labelled("Expected", this.expected.area, this.expectedLinks.root),
      this.output.root,
    );
    this.body = element("div", "body", this.texts, this.notes.root);
    this.root.append(this.head.root, this.body);
    this.root.ariaLabel = name;
    this.root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.altKey) {
        event.preventDefault();
        event.stopPropagation();
        host.action(event.shiftKey ? "kyopro.debug" : "kyopro.test", name)();
      }
    });
    this.root.addEventListener("mouseleave", () => this.isDeleting && this.change(() => (this.isDeleting = false)));
  }

  edit(): void {
    this.change(() => (this.choice = true));
    this.input.area.focus();
    this.root.scrollIntoView({ block: "nearest" });
  }

  /** In a crowded list, a case that needs no attention is folded. */
  update(shown: Case, isCrowded: boolean, canAccept: boolean): void {
    const { result, outdated, running, inputShortened, expectedShortened, accepted, invalid } = shown;
    const fresh = outdated || running ? null : result;
    if (result?.verdict !== this.last?.[0].result?.verdict) {
      this.choice = this.body.contains(document.activeElement) || undefined;
    }
    this.last = [shown, isCrowded, canAccept];
    const isLong = inputShortened || expectedShortened;
    const isOpen = this.choice ?? !(isCrowded && !invalid && (result?.verdict === "AC" || (!result && isLong)));
    this.root.className = `case ${toneOf(fresh?.verdict)} ${result && !fresh ? "outdated" : ""}`;
    this.body.hidden = !isOpen;
    this.texts.classList.toggle("narrow", isNarrow(shown.expected, result?.actual));
    const canEditInput = shown.editable && !inputShortened;
    const canEditExpected = shown.editable && !expectedShortened;
    this.input.update(shown.input, canEditInput);
    this.expected.update(shown.expected ?? "", canEditExpected, fresh?.difference?.expected.line);
    this.inputLinks.update([canEditInput, shown.inputPath], () => [!canEditInput && this.fileLink(shown.inputPath)]);
    this.expectedLinks.update([canEditExpected, shown.expectedPath], () => [
      !canEditExpected && this.fileLink(shown.expectedPath),
    ]);
    const measures = result && [result.verdict, result.cpu_ms, result.memory_mb];
    this.head.update([isOpen, measures, outdated, running, this.isDeleting], () => this.headParts(shown, isOpen));
    this.output.update([result, shown.expectedPath, canAccept], () => [
      result &&
        labelled("Output", textBox(result.actual, result.difference?.actual), this.outputLinks(shown, canAccept)),
    ]);
    // An outdated failure is still explained, since the user reads it while mending the code.
    this.notes.update([result, accepted, invalid], () => [
      invalidNote(invalid),
      accepted && this.acceptedNote(accepted, result),
      ...(result ? explanation(this.host, result, result.actions) : []),
    ]);
  }

  private change(act: () => void): void {
    act();
    if (this.last) {
      this.update(...this.last);
    }
  }

  private headParts({ result, outdated, running, editable }: Case, isOpen: boolean): Child[] {
    const { host, name } = this;
    const toggle = button(
      "toggle",
      "",
      () => this.change(() => (this.choice = !isOpen)),
      icon("fold"),
      running ? element("span", "spinner") : result && badge(result.verdict, outdated),
      element("span", "name", name),
      result && !running && (outdated ? element("span", "measures", "outdated") : measures(result)),
    );
    toggle.ariaExpanded = String(isOpen);
    const remove = this.isDeleting
      ? button("danger", `Delete ${name} for good`, host.action("kyopro.deleteCase", name), "Delete?")
      : button("icon", `Delete ${name}`, () => this.change(() => (this.isDeleting = true)), icon("delete"));
    remove.addEventListener(
      "keydown",
      ({ key }) => key === "Tab" && setTimeout(() => this.change(() => (this.isDeleting = false))),
    );
    return [
      toggle,
      ...CASE_BUTTONS.map((it) => button("icon", `${it.tooltip} ${name}`, host.action(it.command, name), icon(it.icon))),
      editable && remove,
    ];
  }

  private acceptedNote(count: number, result: CaseResult | null): Child {
    const text = count === 1 ? "1 other output is accepted too. " : `${count} other outputs are accepted too. `;
    // Where the server offers the undo, there is a button below.
    const hasButton = result?.actions.some(({ command }) => command === UNACCEPT);
    const undo = button("link", "Take back the output accepted last", this.host.action(UNACCEPT, this.name), "undo");
    return element("p", "note", text, !hasButton && undo);
  }

  private fileLink(path: string | null): Child {
    return path && button("link", `Open ${path}`, this.host.opener(path), "open");
  }

  private outputLinks({ expectedPath: expected, inputPath, result }: Case, canAccept: boolean): Child {
    if (!result) {
      return null;
    }
    const { host, name } = this;
    const { verdict, actions, actual: text } = result;
    const actual = LONG_OUTPUT.test(text) ? result.actual_path : null;
    const title = `${name}: expected ↔ output`;
    const compare =
      actual && expected && expected !== inputPath && (() => host.tell({ type: "compare", expected, actual, title }));
    // Where the server suggests accepting, there is a button below.
    const offersAccept =
      canAccept && (verdict === "WA" || verdict === "RAN") && !actions.some(({ command }) => command === ACCEPT);
    return element(
      "div",
      "links",
      offersAccept && button("link", "Take this output as a right answer", host.action(ACCEPT, name), "accept"),
      compare && verdict === "WA" && button("link", title, compare, "diff"),
      this.fileLink(actual),
    );
  }
}

/**
 * A result with no case of its own: the failure that a stress test is shrinking, or a run on no saved input.
 * Its texts may be huge, so its cause comes first.
 */
export function resultCard(host: Host, result: CaseResult): HTMLElement {
  const head = element("div", "toggle", badge(result.verdict), element("span", "name", result.name || "not saved"), measures(result));
  const body = element(
    "div",
    "body",
    element("div", "notes", invalidNote(result.invalid), ...explanation(host, result, [])),
    comparison(result, result.difference),
  );
  return element("section", `case ${toneOf(result.verdict)}`, element("div", "head", head), body);
}

export function actionButtons(host: Host, actions: Action[] = []): Child {
  const buttons = actions.map((it) => button("secondary", "", host.action(it.command, ...it.arguments), it.title));
  return buttons.length && element("div", "buttons", ...buttons);
}

function invalidNote(invalid: string): Child {
  return invalid && element("p", "caution", `This input breaks a constraint: ${invalid}`);
}

function measures({ cpu_ms, memory_mb }: CaseResult): HTMLElement {
  return element(
    "span",
    "measures",
    element("span", "", `${cpu_ms} ms`),
    element("span", "", `${memory_mb.toFixed(1)} MB`),
  );
}

function comparison(texts: Pick<CaseResult, "input" | "expected" | "actual">, difference?: CaseResult["difference"]) {
  return element(
    "div",
    `texts ${isNarrow(texts.expected, texts.actual) ? "narrow" : ""}`,
    labelled("Input", textBox(texts.input)),
    texts.expected !== null && labelled("Expected", textBox(texts.expected, difference?.expected)),
    labelled("Output", textBox(texts.actual, difference?.actual)),
  );
}

function explanation(host: Host, result: CaseResult, actions: Action[]): Child[] {
  const { finding, wrong_test: wrongTest, transcript, stderr } = result;
  const line = finding?.line ?? result.line;
  const link = (number: number, text: string) => button("link", "Go to this line", host.opener(undefined, number), text);
  const place = line && link(line, `Line ${line}`);
  const inner = finding?.inner_line;
  const dialogue = transcript.map(({ from, text }) => `${from === "solution" ? ">" : "<"} ${text}`).join("\n");
  return [
    paragraph(isPassing(result.verdict) ? "note" : "message", result.message),
    (finding ?? place) && element("p", "finding", place, place && finding && ": ", finding?.message),
    inner && element("p", "finding", "It happened at ", link(inner, `line ${inner}`), ", inside a pasted entry."),
    result.hint && element("div", "hint", ...prose("", result.hint)),
    ...prose("note", result.note),
    wrongTest && element("div", "wrong-test", element("h3", "", wrongTest.title), comparison(wrongTest)),
    actionButtons(host, actions),
    dialogue && disclosure("Dialogue (> yours, < the judge's)", result.verdict !== "AC", textBox(dialogue)),
    stderr && disclosure("Standard error", true, textBox(stderr)),
    finding?.text && !stderr.includes(finding.text.trim()) && disclosure("Full report", false, textBox(finding.text)),
  ];
}
