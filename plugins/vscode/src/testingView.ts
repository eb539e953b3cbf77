/** VS Code's Testing view: each opened solution that has cases, and its runs wherever they were started. */
import {
  CancellationToken,
  Disposable,
  Location,
  Position,
  TestItem,
  TestMessage,
  TestRun,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  Uri,
  workspace,
} from "vscode";
import { CaseResult, isPassing } from "./reports";
import { Runs } from "./runs";
import { checkTrust, Server } from "./server";
import { Case, Run, Solution } from "./solution";
import { Solutions, uriOf } from "./solutions";

const INPUT_LINES_ABOVE_DIFF = 10;

/** One run of ours as the view shows it. */
interface Showing {
  run: Run;
  view: TestRun;
  started: Set<TestItem>;
  end: () => void;
}

export class TestingView implements Disposable {
  private readonly controller = tests.createTestController("kyopro", "kyopro");
  /** The view remembers results by id, so a case that was changed, or deleted and added again, gets a new one. */
  private readonly items = new WeakMap<Case, { item: TestItem; isStale: boolean; result?: CaseResult }>();
  private itemCount = 0;
  private readonly showing = new Map<Solution, Showing>();
  private readonly seen = new WeakSet<Run>();
  /** Of the runs that were started in the view. */
  private readonly chosen = new Map<Solution, TestRun>();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly solutions: Solutions,
    private readonly runs: Runs,
  ) {
    const profile = (label: string, kind: TestRunProfileKind, command: string, isDefault: boolean) =>
      this.controller.createRunProfile(label, kind, (asked, token) => this.runChosen(command, asked, token), isDefault);
    profile("Run Tests", TestRunProfileKind.Run, "kyopro.test", true);
    profile("Stress Test", TestRunProfileKind.Run, "kyopro.stress", false);
    profile("Debug Tests", TestRunProfileKind.Debug, "kyopro.debug", true);
    this.controller.refreshHandler = () => solutions.rediscover();
    this.subscriptions = Disposable.from(
      this.controller,
      solutions.onDidChange((solution) => (solution ? this.update(solution) : this.dropUnknown())),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private dropUnknown(): void {
    const { items } = this.controller;
    [...items].forEach(([id]) => this.solutions.get(id) || items.delete(id));
  }

  private update(solution: Solution): void {
    const { controller } = this;
    const source = uriOf(solution);
    let file = controller.items.get(source.toString());
    if (!file && !solution.cases.length && !solution.run) {
      return;
    }
    if (!file) {
      file = controller.createTestItem(source.toString(), workspace.asRelativePath(source), source);
      controller.items.add(file);
    }
    file.children.replace(solution.cases.map((it, index) => this.itemOf(it, index)));
    const { run } = solution;
    if (run && !this.seen.has(run)) {
      this.seen.add(run);
      this.showing.get(solution)?.end();
      this.showing.set(solution, this.begin(solution, run, file));
    }
    const showing = this.showing.get(solution);
    if (showing) {
      this.showResults(solution, showing, file);
    }
  }

  private itemOf(listed: Case, index: number): TestItem {
    let known = this.items.get(listed);
    if (!known || (listed.isStale && !known.isStale)) {
      const item = this.controller.createTestItem(String(++this.itemCount), listed.name, Uri.file(listed.inputPath));
      known = { item, isStale: false, result: listed.isStale ? listed.result : undefined };
      this.items.set(listed, known);
    }
    known.isStale = Boolean(listed.isStale);
    // Without this, the view would put case 10 before case 2.
    known.item.sortText = String(index).padStart(6, "0");
    return known.item;
  }

  private begin(solution: Solution, run: Run, file: TestItem): Showing {
    const [isContinuous, preservesFocus] = [false, true];
    const request = new TestRunRequest([file], [], undefined, isContinuous, preservesFocus);
    const chosen = this.chosen.get(solution);
    const view = chosen ?? this.controller.createTestRun(request, undefined, false);
    const cancelling = view.token.onCancellationRequested(() =>
      this.server.execute("kyopro.cancel", solution.solution),
    );
    const end = () => {
      this.showing.delete(solution);
      cancelling.dispose();
      if (!chosen) {
        view.end();
      }
    };
    return { run, view, started: new Set(), end };
  }

  private showResults(solution: Solution, { run, view, started, end }: Showing, file: TestItem): void {
    const source = uriOf(solution);
    for (const listed of solution.cases) {
      const known = this.items.get(listed);
      if (known && listed.isRunning && !started.has(known.item)) {
        known.item.description = undefined;
        view.started(known.item);
        started.add(known.item);
      } else if (known && listed.result && !listed.isStale && listed.result !== known.result) {
        // The report repeats what the events have told.
        if (started.delete(known.item) || !known.result) {
          showCase(view, known.item, source, listed.result);
        }
        known.result = listed.result;
      }
    }
    if (run.isOver) {
      run.unlisted.forEach((result) => showCase(view, file, source, result));
      showEnd(view, file, run);
      end();
    }
  }

  private async runChosen(command: string, request: TestRunRequest, token: CancellationToken): Promise<void> {
    if (!checkTrust()) {
      return;
    }
    const chosen = request.include ?? [...this.controller.items].map(([, file]) => file);
    const view = this.controller.createTestRun(request);
    for (const file of new Set(chosen.map((item) => item.parent ?? item))) {
      const cases = [...file.children].map(([, item]) => item);
      const wanted = cases.filter(
        (item) => (chosen.includes(file) || chosen.includes(item)) && !request.exclude?.includes(item),
      );
      const isLeftOut = request.exclude?.includes(file) || (cases.length > 0 && !wanted.length);
      const solution = file.uri && (await this.solutions.load(file.uri));
      if (solution && !isLeftOut && !token.isCancellationRequested) {
        const isWhole = command === "kyopro.stress" || (chosen.includes(file) && wanted.length === cases.length);
        this.chosen.set(solution, view);
        await this.runs.start(solution, command, isWhole ? [] : wanted.map((item) => item.label));
        this.chosen.delete(solution);
      }
    }
    view.end();
  }
}

function write(view: TestRun, text: string | undefined, item?: TestItem): void {
  if (text) {
    // The output is shown in a terminal, which would obey a program's escape sequences.
    const visible = text.replace(/\r\n/g, "\n").replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
    view.appendOutput(`${visible.replace(/\n$/, "")}\n`.replace(/\n/g, "\r\n"), undefined, item);
  }
}

function showEnd(view: TestRun, file: TestItem, { verdict, summary, note, error, input, compile }: Run): void {
  const title = verdict ? `${verdict}: ${summary}` : summary;
  const text = [title, error, input && `input:\n${input}`, note, compile?.text].filter(Boolean).join("\n");
  write(view, text);
  if (verdict === "CE" || error) {
    view.errored(file, new TestMessage(text));
  }
}

function showCase(view: TestRun, item: TestItem, source: Uri, result: CaseResult): void {
  const { verdict, expected, actual } = result;
  item.description = `${verdict}, ${result.memory_mb} MB`;
  write(view, `${result.name}: ${item.description}, ${result.cpu_ms} ms\n${details(result)}`, item);
  if (isPassing(verdict)) {
    // With no expected output nothing was checked, so there is no green tick.
    return verdict === "AC" ? view.passed(item, result.cpu_ms) : view.skipped(item);
  }
  const text = [`${verdict}: ${result.message}`, result.hint, result.note].filter(Boolean).join("\n");
  const isDiff = verdict === "WA" && expected !== null;
  const message = isDiff ? TestMessage.diff(text, expected, actual) : new TestMessage(`${text}\n${result.stderr}`);
  if (result.line) {
    message.location = new Location(source, new Position(result.line - 1, 0));
  } else if (item.uri && item.parent) {
    // A click on the case then shows the diff under its input.
    const shownLines = Math.min(result.input.trimEnd().split("\n").length, INPUT_LINES_ABOVE_DIFF);
    message.location = new Location(item.uri, new Position(shownLines - 1, 0));
  }
  return verdict === "FAIL" ? view.errored(item, message, result.cpu_ms) : view.failed(item, message, result.cpu_ms);
}

function details(result: CaseResult): string {
  const blocks = {
    input: result.verdict === "AC" ? "" : result.input,
    expected: result.verdict === "AC" ? "" : result.expected,
    output: result.verdict === "AC" ? "" : result.actual,
    stderr: result.stderr,
    transcript: result.transcript.map(({ from, text }) => `${from}: ${text}`).join("\n"),
  };
  const shown = Object.entries(blocks).flatMap(([title, text]) =>
    text ? [`${title}:\n${text.replace(/\n$/, "").replace(/^/gm, "  ")}`] : [],
  );
  return [result.message, result.note, result.hint, ...shown].filter(Boolean).join("\n");
}
