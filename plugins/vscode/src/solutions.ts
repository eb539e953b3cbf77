/** The latest state of each solution that has been opened. It is asked for again when a file changes. */
import { unwatchFile, watchFile } from "node:fs";
import { dirname, join, sep } from "node:path";
import { commands, Disposable, EventEmitter, Uri, window, workspace } from "vscode";
import { isServed, Server } from "./server";
import { isRunning, Solution } from "./state";

const SETTLE_MS = 150;
const POLL_MS = 1000;

export function uriOf({ solution }: Solution): Uri {
  return Uri.parse(solution);
}

/** Nothing would outdate the results of a server that has stopped. */
function withoutResults(solution: Solution): Solution {
  const cases = solution.cases.map((it) => ({ ...it, result: null, run: null, outdated: false, running: false }));
  const problems = solution.problems.map((it) => ({ ...it, verdict: null }));
  return { ...solution, cases, problems, runs: [], verdict: null, next: null, summary: "the server is not running" };
}

export class Solutions implements Disposable {
  /** The solution that the case panel shows. */
  current?: Solution;
  private readonly known = new Map<string, Solution>();
  private readonly changed = new EventEmitter<Solution | undefined>();
  /** This fires with no solution when one was dropped. */
  readonly onDidChange = this.changed.event;
  private readonly timers = new Map<Solution, NodeJS.Timeout>();
  private readonly polled = new Map<string, () => void>();
  private readonly subscriptions: Disposable;

  constructor(private readonly server: Server) {
    const watcher = workspace.createFileSystemWatcher("**/*");
    this.subscriptions = Disposable.from(
      this.changed,
      watcher,
      watcher.onDidCreate((file) => this.refreshAround(file)),
      watcher.onDidChange((file) => this.refreshAround(file)),
      watcher.onDidDelete((file) => this.deleted(file)),
      window.onDidChangeWindowState(({ focused }) => focused && this.current && this.load(uriOf(this.current))),
      workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri }) => void this.deleted(oldUri))),
      workspace.onDidSaveTextDocument(({ uri }) => this.refreshAround(uri)),
      window.onDidChangeActiveTextEditor(() => this.followEditor()),
      server.onDidStop(() => this.all.forEach((it) => this.take(withoutResults(it)))),
      server.onDidStart(() =>
        Promise.all([...this.all.map((it) => this.load(uriOf(it))), this.discover(), this.followEditor()]),
      ),
      server.onNotification<Solution>("kyopro/stateChanged", (state) => this.take(state)),
      // A renamed solution has its cases only now.
      server.onNotification("kyopro/casesChanged", () => this.followEditor()),
    );
  }

  dispose(): void {
    this.forget(() => true);
    this.subscriptions.dispose();
  }

  private get all(): Solution[] {
    return [...this.known.values()];
  }

  /** The server and the editor may spell a URI differently. */
  get(uri: string): Solution | undefined {
    return this.known.get(Uri.parse(uri).toString());
  }

  touch(solution: Solution): void {
    this.changed.fire(solution);
  }

  show(solution: Solution): void {
    this.current = solution;
    this.touch(solution);
  }

  /** The solution that a source, a case's file or a helper stands for, freshly listed. */
  async load(file: Uri): Promise<Solution | undefined> {
    const client = file.scheme === "file" ? this.server.running : undefined;
    const state = await client?.sendRequest<Solution | null>("kyopro/state", { uri: file.toString() }).catch(() => null);
    return state ? this.take(state) : undefined;
  }

  /** A solution stays one object, by which the other parts of the extension know it. */
  private take(state: Solution): Solution {
    const solution = Object.assign(this.get(state.solution) ?? state, state);
    this.known.set(uriOf(state).toString(), solution);
    this.pollFolders();
    this.touch(solution);
    return solution;
  }

  /** Closing a file does not drop its solution, since a click on one of its cases may take its tab. This does. */
  async rediscover(): Promise<void> {
    this.forget((solution) => solution !== this.current && !isRunning(solution));
    await this.discover();
  }

  private async discover(): Promise<void> {
    await Promise.all(workspace.textDocuments.filter(isServed).map(({ uri }) => this.load(uri)));
  }

  private async followEditor(): Promise<void> {
    const document = window.activeTextEditor?.document;
    const solution = document && (await this.load(document.uri));
    if (document === window.activeTextEditor?.document) {
      void commands.executeCommand("setContext", "kyopro.inSolution", Boolean(solution));
      if (solution) {
        this.show(solution);
      }
    }
  }

  private async deleted(file: Uri): Promise<void> {
    this.refreshAround(file);
    // Some editors save a file by replacing it.
    if (await workspace.fs.stat(file).then(Boolean, () => false)) {
      return;
    }
    this.forget((solution) => join(uriOf(solution).fsPath, sep).startsWith(join(file.fsPath, sep)));
  }

  private forget(isUnwanted: (solution: Solution) => boolean): void {
    for (const [key, solution] of [...this.known].filter(([, it]) => isUnwanted(it))) {
      this.known.delete(key);
      clearTimeout(this.timers.get(solution));
      this.current = this.current === solution ? undefined : this.current;
      this.changed.fire(undefined);
    }
    this.pollFolders();
  }

  /** VS Code's watcher sees only the workspace, and there it can miss folders that are made several at a time. */
  private pollFolders(): void {
    const wanted = new Set(this.all.flatMap(({ cases }) => cases.map(({ inputPath }) => dirname(inputPath))));
    for (const [folder, listener] of [...this.polled].filter(([folder]) => !wanted.has(folder))) {
      unwatchFile(folder, listener);
      this.polled.delete(folder);
    }
    for (const folder of [...wanted].filter((it) => !this.polled.has(it))) {
      const listener = () => this.refreshAround(Uri.file(join(folder, "*")));
      watchFile(folder, { interval: POLL_MS, persistent: false }, listener);
      this.polled.set(folder, listener);
    }
  }

  /** The server hears of the changes to an open document by itself. */
  private isOpenSolution(file: Uri): boolean {
    return Boolean(this.get(file.toString())) && workspace.textDocuments.some(({ uri }) => uri.fsPath === file.fsPath);
  }

  private refreshAround(file: Uri): void {
    for (const solution of this.known.values()) {
      const source = uriOf(solution);
      if (file.fsPath.startsWith(join(dirname(source.fsPath), sep)) && !this.isOpenSolution(file)) {
        clearTimeout(this.timers.get(solution));
        this.timers.set(
          solution,
          setTimeout(() => void this.load(source), SETTLE_MS),
        );
      }
    }
  }
}
