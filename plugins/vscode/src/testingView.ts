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
import { Runs } from "./runs";
import { checkTrust, Server } from "./server";
import { Solutions, uriOf } from "./solutions";
import { Case, CaseResult, isPassing, Run, Solution } from "./state";

const INPUT_LINES_ABOVE_DIFF = 10;

/** A case's row in the view. */
interface Row {
  item: TestItem;
  /** The number of the run whose result the row shows. */
  run?: number;
  isStarted?: boolean;
}

/** What the view shows of one solution. */
interface Shown {
  file: TestItem;
  rows: Map<string, Row>;
  /** The number of the latest run that it has begun to show. */
  run?: number;
  going?: { view: TestRun; end: () => void };
  /** Whether the file's own row has a failure, such as one on the largest inputs. */
  hasOwnFailure?: boolean;
}

export class TestingView implements Disposable {
  private readonly controller = tests.createTestController("kyopro", "kyopro");
  private readonly shown = new WeakMap<Solution, Shown>();
  private itemCount = 0;
  /** The runs that the user started in the view. */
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
    const [latest] = solution.runs;
    if (!this.shown.has(solution) && !solution.cases.length && !latest) {
      return;
    }
    const shown = this.shown.get(solution) ?? this.addFile(solution);
    const rows = solution.cases.map((it, index) => [it.name, this.rowOf(it, index, shown.rows.get(it.name))] as const);
    shown.rows = new Map(rows);
    shown.file.children.replace(rows.map(([, { item }]) => item));
    const isNewRun = latest?.number !== shown.run;
    if (isNewRun) {
      shown.going?.end();
      shown.run = latest?.number;
    }
    // An undo can make old results current again, and the view takes results only as part of a run.
    const isBack = solution.cases.some((it) => it.result && !it.outdated && shown.rows.get(it.name)?.run !== it.run);
    if (!shown.going && latest && (isNewRun || isBack)) {
      this.begin(solution, shown);
    }
    if (shown.going) {
      showCases(shown.going.view, solution, shown.rows);
    }
    if (shown.going && latest && !latest.running) {
      shown.hasOwnFailure = showEnd(shown.going.view, shown.file, solution, latest);
      shown.going.end();
    } else if (shown.hasOwnFailure && solution.runs.every(({ outdated }) => outdated)) {
      shown.hasOwnFailure = false;
      this.controller.invalidateTestResults(shown.file);
    }
  }

  private addFile(solution: Solution): Shown {
    const source = uriOf(solution);
    const file = this.controller.createTestItem(source.toString(), workspace.asRelativePath(source), source);
    const shown = { file, rows: new Map<string, Row>() };
    this.controller.items.add(file);
    this.shown.set(solution, shown);
    return shown;
  }

  /** The view remembers results by id, so a case whose result is outdated or gone gets a new item. */
  private rowOf({ name, inputPath, result, outdated }: Case, index: number, known?: Row): Row {
    const isKept = known && (known.run === undefined || (result && !outdated));
    const row = isKept
      ? known
      : { item: this.controller.createTestItem(String(++this.itemCount), name, Uri.file(inputPath)) };
    if (result && outdated) {
      row.item.description = `${result.verdict}, outdated`;
    }
    // Without this, the view would put case 10 before case 2.
    row.item.sortText = String(index).padStart(6, "0");
    return row;
  }

  private begin(solution: Solution, shown: Shown): void {
    const [isContinuous, preservesFocus] = [false, true];
    const request = new TestRunRequest([shown.file], [], undefined, isContinuous, preservesFocus);
    const chosen = this.chosen.get(solution);
    const view = chosen ?? this.controller.createTestRun(request, undefined, false);
    const cancelling = view.token.onCancellationRequested(() =>
      this.server.execute("kyopro.cancel", solution.solution),
    );
    const end = () => {
      shown.going = undefined;
      shown.rows.forEach((row) => (row.isStarted = false));
      cancelling.dispose();
      if (!chosen) {
        view.end();
      }
    };
    shown.going = { view, end };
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

function showCases(view: TestRun, solution: Solution, rows: Map<string, Row>): void {
  for (const { name, running, result, outdated, run } of solution.cases) {
    const row = rows.get(name);
    if (row && running && !row.isStarted) {
      row.isStarted = true;
      view.started(row.item);
    } else if (row && !running && result && !outdated && (row.isStarted || row.run !== run)) {
      Object.assign(row, { run, isStarted: false });
      showCase(view, row.item, uriOf(solution), result);
    }
  }
}

/** Returns whether the file's own row has a failure. One that stands is shown again, or this run would hide it. */
function showEnd(view: TestRun, file: TestItem, solution: Solution, latest: Run): boolean {
  const { verdict, summary, note, assumptions, error, input, compile } = latest;
  const title = verdict ? `${verdict}: ${summary}` : summary;
  const assumed = assumptions.map((it) => `assumed: ${it}`);
  const text = [title, error, input && `input:\n${input}`, ...assumed, note, compile?.text].filter(Boolean).join("\n");
  write(view, text);
  // VS Code would keep the old description if it were given undefined.
  file.description = "";
  const unlisted = solution.runs.flatMap(({ cases, outdated }) => (outdated ? [] : cases));
  const failures = unlisted.filter((result) => !isPassing(result.verdict));
  (failures.length ? failures : unlisted).forEach((result) => showCase(view, file, uriOf(solution), result));
  const isBroken = verdict === "CE" || Boolean(error);
  if (isBroken) {
    view.errored(file, new TestMessage(text));
  }
  return isBroken || failures.length > 0;
}

function showCase(view: TestRun, item: TestItem, source: Uri, result: CaseResult): void {
  const { verdict, expected, actual } = result;
  item.description = `${verdict}, ${result.memory_mb} MB`;
  write(view, `${result.name}: ${item.description}, ${result.cpu_ms} ms\n${details(result)}`, item);
  if (isPassing(verdict)) {
    // With no expected output nothing was checked, so there is no green tick.
    return verdict === "AC" ? view.passed(item, result.cpu_ms) : view.skipped(item);
  }
  // The editor shows only the first line beside the code, so the cause goes there if it is known.
  const text = [`${verdict}: ${result.finding?.message ?? result.message}`, result.hint, result.note].filter(Boolean).join("\n");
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
