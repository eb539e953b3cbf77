/** What the user can do with a solution. The palette, the code lenses and the case panel all come here. */
import { commands, Disposable, Uri, window, workspace } from "vscode";
import { copyBundle } from "./bundle";
import { CasePanel } from "./casePanel";
import { Drafts } from "./drafts";
import { Runs } from "./runs";
import { checkTrust, isServed, Server } from "./server";
import { Solution } from "./solution";
import { Solutions, uriOf } from "./solutions";
import { runInTerminal } from "./terminal";

/** The palette's name for each of the server's commands. */
const PALETTE = {
  "kyopro.runTests": "kyopro.test",
  "kyopro.debugTests": "kyopro.debug",
  "kyopro.runInTerminal": "kyopro.run",
  "kyopro.runStress": "kyopro.stress",
  "kyopro.runStressMax": "kyopro.stressMax",
  "kyopro.addTestCase": "kyopro.addCase",
  "kyopro.newHelper": "kyopro.new",
  "kyopro.chooseTolerance": "kyopro.setTolerance",
  "kyopro.toggleIgnoreCase": "kyopro.ignoreCase",
  "kyopro.copyBundle": "kyopro.bundle",
  "kyopro.copyBundleAndOpen": "kyopro.bundleAndOpen",
};
const RUNS = ["kyopro.test", "kyopro.debug", "kyopro.run", "kyopro.stress", "kyopro.stressMax"];
const TESTED_AFTERWARDS = [
  "kyopro.acceptOutput",
  "kyopro.unacceptOutput",
  "kyopro.expand",
  "kyopro.extractTest",
  "kyopro.setTolerance",
  "kyopro.ignoreCase",
];
const HELPERS = [
  { label: "checker", description: "Judges a problem that has several right answers" },
  { label: "interactor", description: "Plays the judge in an interactive problem" },
  { label: "brute", description: "A slow solution for the stress test to compare with" },
  { label: "gen", description: "Prints the stress test's random inputs" },
];

interface Reply {
  name?: string;
  summary?: string;
}

export class Actions implements Disposable {
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly solutions: Solutions,
    private readonly drafts: Drafts,
    private readonly runs: Runs,
    private readonly panel: CasePanel,
  ) {
    const active = () => window.activeTextEditor?.document.uri;
    for (const command of Object.values(PALETTE)) {
      server.interceptions.set(command, (file, ...args) => this.perform(command, file ? asUri(file) : active(), args));
    }
    this.subscriptions = Disposable.from(
      ...Object.entries(PALETTE).map(([name, command]) =>
        commands.registerCommand(name, () => this.perform(command, active(), [])),
      ),
      commands.registerCommand("kyopro.cancelRun", () => server.execute("kyopro.cancel")),
      panel.onAction(({ solution, command, args }) => this.perform(command, uriOf(solution), args)),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async perform(command: string, given: Uri | undefined, args: string[]): Promise<unknown> {
    if (!checkTrust() || !(await this.server.ready())) {
      return null;
    }
    const isBundle = command.startsWith("kyopro.bundle");
    const isSource = workspace.textDocuments.some((it) => isServed(it) && it.uri.toString() === given?.toString());
    if (given && isSource && isBundle) {
      return copyBundle(this.server, command, given);
    }
    const file = given?.scheme === "untitled" && isSource ? await workspace.save(given) : given;
    const solution = (file && (await this.solutions.load(file))) ?? (isSource ? undefined : this.solutions.current);
    if (solution) {
      return isBundle ? copyBundle(this.server, command, uriOf(solution)) : this.act(command, solution, args);
    }
    if (file && isSource) {
      // Its cases cannot be listed, and the server says why.
      return this.server.execute(command, file.toString(), ...args);
    }
    void window.showWarningMessage("Open a solution first.");
    return null;
  }

  private async act(command: string, solution: Solution, args: string[]): Promise<unknown> {
    if (command === "kyopro.run" && !args.length) {
      return (await this.runs.saveInputs(solution)) ? runInTerminal(this.server, uriOf(solution)) : null;
    }
    if (RUNS.includes(command)) {
      void this.panel.reveal(solution);
      return this.runs.start(solution, command, args);
    }
    const filled = args.length ? args : await askForArguments(command, solution);
    if (!filled) {
      return null;
    }
    await this.drafts.save();
    const reply = await this.server.execute<Reply>(command, solution.solution, ...filled);
    await this.solutions.load(uriOf(solution));
    if (reply?.summary) {
      window.setStatusBarMessage(`kyopro: ${reply.summary}`, 5000);
    }
    if (reply?.name && command === "kyopro.addCase" && !args.length) {
      await this.panel.edit(solution, reply.name);
    } else if (reply && TESTED_AFTERWARDS.includes(command)) {
      void this.act("kyopro.test", solution, []);
    }
    return reply;
  }
}

/** Undefined if the user cancels. */
async function askForArguments(command: string, solution: Solution): Promise<string[] | undefined> {
  if (command === "kyopro.new") {
    const helper = await window.showQuickPick(HELPERS, { placeHolder: "Write a helper for this problem" });
    return helper && [helper.label];
  }
  if (command === "kyopro.setTolerance") {
    const error = await window.showInputBox({
      prompt: "The absolute or relative error to allow. Leave it empty to remove a saved one.",
      value: solution.tolerance?.toExponential() ?? "1e-6",
    });
    return error === undefined ? undefined : [error.trim() || "none"];
  }
  if (command === "kyopro.ignoreCase") {
    return [solution.ignoreCase ? "off" : "on"];
  }
  // Given an input, even an empty one, the server leaves the opening to us.
  return command === "kyopro.addCase" ? ["", ""] : [];
}

function asUri(file: string): Uri {
  return /^(file|untitled):/.test(file) ? Uri.parse(file) : Uri.file(file);
}
