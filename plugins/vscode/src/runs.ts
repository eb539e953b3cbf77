/** Starting runs, once all that they read is saved. Their results arrive in the solution's state. */
import { dirname, join, sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Disposable, Tab, TabInputText, TextDocument, Uri, window, workspace } from "vscode";
import { Drafts } from "./drafts";
import { notify } from "./notify";
import { Server } from "./server";
import { Solutions, uriOf } from "./solutions";
import { isRunning, Solution } from "./state";

const SAVE_PATIENCE_MS = 5000;

export class Runs implements Disposable {
  private readonly subscription: Disposable;

  constructor(
    private readonly server: Server,
    private readonly solutions: Solutions,
    private readonly drafts: Drafts,
  ) {
    this.subscription = window.tabGroups.onDidChangeTabs(({ closed }) => this.stopClosed(closed));
  }

  dispose(): void {
    this.subscription.dispose();
  }

  async start(solution: Solution, command: string, args: string[]): Promise<unknown> {
    if (!(await this.saveInputs(solution))) {
      return null;
    }
    const reply = await this.server.execute<{ created?: string[]; summary: string }>(command, solution.solution, ...args);
    if (reply?.created) {
      void notify("info", `kyopro: ${reply.summary}`);
    }
    return reply;
  }

  /** Runs read the disk, so this saves what the server lists, and to be safe all that is beside or below the solution. */
  async saveInputs(solution: Solution): Promise<boolean> {
    const folder = join(dirname(uriOf(solution).fsPath), sep);
    const reads = new Set(solution.reads.map((path) => Uri.file(path).fsPath));
    const unsaved = workspace.textDocuments.filter(
      ({ isDirty, uri }) =>
        isDirty && uri.scheme === "file" && (uri.fsPath.startsWith(folder) || reads.has(uri.fsPath)),
    );
    await Promise.all([this.drafts.save(), ...unsaved.map(save)]);
    return this.drafts.isSaved(solution);
  }

  /** VS Code may keep a document open for minutes after its last tab has gone. */
  private stopClosed(closed: readonly Tab[]): void {
    const shown = ({ input }: Tab) =>
      input instanceof TabInputText ? this.solutions.get(input.uri.toString()) : undefined;
    const open = window.tabGroups.all.flatMap(({ tabs }) => tabs.map(shown));
    for (const solution of closed.map(shown)) {
      if (solution && isRunning(solution) && !open.includes(solution)) {
        void this.server.execute("kyopro.cancel", solution.solution);
      }
    }
  }
}

/** If VS Code is saving the document already, as it does for the Testing view, `save` returns before the file is written. */
async function save(document: TextDocument): Promise<void> {
  let listening: Disposable | undefined;
  const written = new Promise<void>((resolve) => {
    listening = workspace.onDidSaveTextDocument((saved) => saved === document && resolve());
  });
  await document.save();
  if (document.isDirty) {
    await Promise.race([written, setTimeout(SAVE_PATIENCE_MS)]);
  }
  listening?.dispose();
}
