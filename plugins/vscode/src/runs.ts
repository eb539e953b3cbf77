/** Starting test and stress runs, and following them and those that the server starts on a save. */
import { dirname, join, sep } from "node:path";
import { Disposable, Tab, TabInputText, Uri, window, workspace } from "vscode";
import { Drafts } from "./drafts";
import { Report, RunEvent } from "./reports";
import { Server } from "./server";
import { advance, begin, finish, Solution } from "./solution";
import { Solutions, uriOf } from "./solutions";

interface Notice {
  uri: string;
  unasked: boolean;
}

export class Runs implements Disposable {
  private readonly latest = new Map<Solution, Promise<unknown>>();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly solutions: Solutions,
    private readonly drafts: Drafts,
  ) {
    const follow = <Params extends Notice>(method: string, act: (solution: Solution, params: Params) => void) =>
      server.onNotification<Params>(method, (params) => {
        const solution = solutions.get(params.uri);
        // The save before a run may start one too, which ours then replaces.
        if (solution && !(params.unasked && this.latest.has(solution))) {
          act(solution, params);
          solutions.touch(solution);
        }
      });
    this.subscriptions = Disposable.from(
      window.tabGroups.onDidChangeTabs(({ closed }) => this.stopClosed(closed)),
      follow<Notice & { event: RunEvent }>("kyopro/runEvent", (solution, { event, unasked }) => {
        const run = unasked && event.event === "start" ? begin(solution, "test", true) : solution.run;
        if (run?.isUnasked === unasked) {
          advance(solution, run, event);
        }
      }),
      follow<Notice & { report: Report | null }>("kyopro/runFinished", (solution, { report, unasked }) => {
        if (unasked && solution.run?.isUnasked && !solution.run.isOver) {
          finish(solution, solution.run, report);
        }
      }),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** A new run of a file stops the last and waits for it, so that their results never mix. */
  start(solution: Solution, command: string, args: string[]): Promise<Report | null> {
    const earlier = this.latest.get(solution);
    const turn: Promise<Report | null> = (async () => {
      if (earlier) {
        await this.server.execute("kyopro.cancel", solution.solution);
        await earlier;
      }
      const isLatest = () => this.latest.get(solution) === turn;
      return (await this.saveInputs(solution)) && isLatest() ? this.run(solution, command, args) : null;
    })().finally(() => this.latest.get(solution) === turn && this.latest.delete(solution));
    this.latest.set(solution, turn);
    return turn;
  }

  /** Runs read the disk: what the server lists, and to be safe everything beside or below the solution. */
  async saveInputs(solution: Solution): Promise<boolean> {
    const folder = join(dirname(uriOf(solution).fsPath), sep);
    const reads = new Set(solution.reads.map((path) => Uri.file(path).fsPath));
    const unsaved = workspace.textDocuments.filter(
      ({ isDirty, uri }) =>
        isDirty && uri.scheme === "file" && (uri.fsPath.startsWith(folder) || reads.has(uri.fsPath)),
    );
    await Promise.all([this.drafts.save(), ...unsaved.map(async (document) => document.save())]);
    if (unsaved.length) {
      await this.solutions.load(uriOf(solution));
    }
    return this.drafts.isSaved(solution);
  }

  /** VS Code may keep a document open for minutes after its last tab has gone. */
  private stopClosed(closed: readonly Tab[]): void {
    const shown = ({ input }: Tab) =>
      input instanceof TabInputText ? this.solutions.get(input.uri.toString()) : undefined;
    const open = window.tabGroups.all.flatMap(({ tabs }) => tabs.map(shown));
    for (const solution of closed.map(shown)) {
      if (solution?.run?.isOver === false && !open.includes(solution)) {
        void this.server.execute("kyopro.cancel", solution.solution);
      }
    }
  }

  private async run(solution: Solution, command: string, args: string[]): Promise<Report | null> {
    const run = begin(solution, command.startsWith("kyopro.stress") ? "stress" : "test", false);
    this.solutions.touch(solution);
    const report = await this.server.execute<Report>(command, solution.solution, ...args);
    finish(solution, run, report);
    if (run.kind === "stress") {
      // Its failure is a case by now.
      await this.solutions.load(uriOf(solution));
    }
    this.solutions.touch(solution);
    return report;
  }
}
