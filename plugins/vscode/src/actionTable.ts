/** The server's commands that act on a solution, and what the editor adds to each. A new command is one row here. */
import { window } from "vscode";
import { copyBundle } from "./bundle";
import type { CasePanel } from "./casePanel";
import { askForOfficialTests } from "./official";
import { Runs } from "./runs";
import { score, showScores } from "./scores";
import { Server } from "./server";
import { uriOf } from "./solutions";
import { Solution } from "./state";
import { readStatement } from "./statement";
import { step } from "./step";
import { submit } from "./submit";
import { runInTerminal } from "./terminal";

export interface Context {
  server: Server;
  runs: Runs;
  panel: CasePanel;
  solution: Solution;
  command: string;
  /** The arguments that follow the solution's URI. */
  args: string[];
}

export interface ActionRow {
  /** The command's name in package.json, which must differ from the server's. */
  palette?: string;
  /** Does all the work. Without this the command is sent to the server, and its summary is shown. */
  perform?: (context: Context) => Promise<unknown>;
  /** Gives the arguments where the caller gave none, or undefined if the user cancels. */
  ask?: (solution: Solution) => Promise<string[] | undefined> | string[];
  /** The command to run once this one has succeeded. */
  afterwards?: string;
}

const HELPERS = [
  { label: "checker", description: "Judges a problem that has several right answers" },
  { label: "interactor", description: "Plays the judge in an interactive problem" },
  { label: "scorer", description: "Scores an output in a heuristic contest that has no official tools" },
  { label: "brute", description: "A slow solution for the stress test to compare with" },
  { label: "gen", description: "Prints the stress test's random inputs" },
];

export const ACTIONS: Record<string, ActionRow> = {
  "kyopro.test": { palette: "kyopro.runTests", perform: run },
  "kyopro.debug": { palette: "kyopro.debugTests", perform: run },
  "kyopro.stress": { palette: "kyopro.runStress", perform: run },
  "kyopro.stressMax": { palette: "kyopro.runStressMax", perform: run },
  "kyopro.score": { palette: "kyopro.runScore", perform: score },
  "kyopro.showScores": { palette: "kyopro.openScores", perform: showScores },
  "kyopro.testOfficial": { palette: "kyopro.runOfficialTests", perform: runOfficial },
  "kyopro.step": { palette: "kyopro.stepThroughCase", perform: step },
  "kyopro.submit": { palette: "kyopro.submitSolution", perform: submit },
  "kyopro.run": { palette: "kyopro.runInTerminal", perform: runByHand },
  "kyopro.bundle": { palette: "kyopro.copyBundle", perform: bundle },
  "kyopro.bundleAndOpen": { palette: "kyopro.copyBundleAndOpen", perform: bundle },
  "kyopro.addCase": { palette: "kyopro.addTestCase", perform: addCase },
  "kyopro.new": { palette: "kyopro.newHelper", ask: askForHelper },
  "kyopro.setTolerance": { palette: "kyopro.chooseTolerance", ask: askForTolerance, afterwards: "kyopro.test" },
  "kyopro.ignoreCase": {
    palette: "kyopro.toggleIgnoreCase",
    ask: ({ ignoreCase }) => [ignoreCase ? "off" : "on"],
    afterwards: "kyopro.test",
  },
  "kyopro.statement": { palette: "kyopro.readStatement", perform: readStatement },
  "kyopro.openConstraints": { palette: "kyopro.editConstraints" },
  "kyopro.confirmGuess": { afterwards: "kyopro.stress" },
  "kyopro.keepInput": { afterwards: "kyopro.test" },
  "kyopro.acceptOutput": { afterwards: "kyopro.test" },
  "kyopro.unacceptOutput": { afterwards: "kyopro.test" },
  "kyopro.extractTest": { afterwards: "kyopro.test" },
  "kyopro.expand": { afterwards: "kyopro.test" },
};

function run({ runs, panel, solution, command, args }: Context) {
  void panel.reveal(solution);
  return runs.start(solution, command, args);
}

async function runOfficial(context: Context) {
  const path = context.args[0] ?? (await askForOfficialTests(context.solution));
  return path ? run({ ...context, args: [path] }) : null;
}

async function runByHand(context: Context) {
  const { server, runs, solution, args } = context;
  if (args.length) {
    return run(context);
  }
  return (await runs.saveInputs(solution)) ? runInTerminal(server, uriOf(solution)) : null;
}

function bundle({ server, command, solution }: Context) {
  return copyBundle(server, command, uriOf(solution));
}

async function addCase({ server, panel, solution, command, args }: Context) {
  // Given an input, even an empty one, the server leaves the opening to us.
  const added = await server.execute<{ name: string }>(command, solution.solution, ...(args.length ? args : ["", ""]));
  if (added && !args.length) {
    await panel.focus(solution, { caseToEdit: added.name });
  }
  return added;
}

async function askForHelper() {
  const helper = await window.showQuickPick(HELPERS, { placeHolder: "Write a helper for this problem" });
  return helper && [helper.label];
}

async function askForTolerance({ tolerance }: Solution) {
  const error = await window.showInputBox({
    prompt: "The absolute or relative error to allow. Leave it empty to remove a saved one.",
    value: tolerance?.toExponential() ?? "1e-6",
  });
  return error === undefined ? undefined : [error.trim() || "none"];
}
