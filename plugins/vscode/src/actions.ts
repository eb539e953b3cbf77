/** Performing an action on a solution. The palette, the code lenses and the case panel all come here. */
import { commands, Disposable, Uri, window, workspace } from "vscode";
import { ACTIONS } from "./actionTable";
import { copyBundle } from "./bundle";
import { CasePanel } from "./casePanel";
import { Drafts } from "./drafts";
import { Runs } from "./runs";
import { checkTrust, isServed, Server } from "./server";
import { Solutions, uriOf } from "./solutions";
import { Solution } from "./state";

/** These act on the buffer itself, which need not be saved, nor have a file. */
const BUNDLING = ["kyopro.bundle", "kyopro.bundleAndOpen"];

export class Actions implements Disposable {
  private readonly subscriptions: Disposable[];

  constructor(
    private readonly server: Server,
    private readonly solutions: Solutions,
    private readonly drafts: Drafts,
    private readonly runs: Runs,
    private readonly panel: CasePanel,
  ) {
    const active = () => window.activeTextEditor?.document.uri;
    this.subscriptions = [
      commands.registerCommand("kyopro.cancelRun", () => server.execute("kyopro.cancel")),
      panel.onAction(({ solution, command, args }) => this.perform(command, uriOf(solution), args)),
    ];
    for (const [command, { palette }] of Object.entries(ACTIONS)) {
      if (palette) {
        server.interceptions.set(command, (file, ...args) => this.perform(command, file ? asUri(file) : active(), args));
        this.subscriptions.push(commands.registerCommand(palette, () => this.perform(command, active(), [])));
      }
    }
  }

  dispose(): void {
    Disposable.from(...this.subscriptions).dispose();
  }

  private async perform(command: string, given: Uri | undefined, args: string[]): Promise<unknown> {
    if (!checkTrust() || !(await this.server.ready())) {
      return null;
    }
    const isSource = workspace.textDocuments.some((it) => isServed(it) && it.uri.toString() === given?.toString());
    if (given && isSource && BUNDLING.includes(command)) {
      return copyBundle(this.server, command, given);
    }
    const file = given?.scheme === "untitled" && isSource ? await workspace.save(given) : given;
    const { current } = this.solutions;
    const isItsHeader = current?.reads.some((path) => Uri.file(path).fsPath === file?.fsPath);
    const solution = (file && (await this.solutions.load(file))) ?? (isSource && !isItsHeader ? undefined : current);
    if (solution) {
      return this.act(command, solution, args);
    }
    if (file && isSource) {
      // The file belongs to no one solution, and the server says why.
      return this.server.execute(command, file.toString(), ...args);
    }
    void window.showWarningMessage("Open a solution first.");
    return null;
  }

  private async act(command: string, solution: Solution, args: string[]): Promise<unknown> {
    const { server, runs, panel } = this;
    const { perform, ask, afterwards } = ACTIONS[command] ?? {};
    if (perform) {
      return perform({ server, runs, panel, solution, command, args });
    }
    const filled = args.length || !ask ? args : await ask(solution);
    if (!filled) {
      return null;
    }
    await this.drafts.save();
    const reply = await server.execute<{ summary?: string }>(command, solution.solution, ...filled);
    if (reply?.summary) {
      window.setStatusBarMessage(`kyopro: ${reply.summary}`, 5000);
    }
    if (reply && afterwards) {
      void this.act(afterwards, solution, []);
    }
    return reply;
  }
}

function asUri(file: string): Uri {
  return /^(file|untitled):/.test(file) ? Uri.parse(file) : Uri.file(file);
}
