import { ExtensionContext } from "vscode";
import { Actions } from "./actions";
import { CasePanel } from "./casePanel";
import { Drafts } from "./drafts";
import { editingCommands } from "./editing";
import { Folding } from "./folding";
import { Indenter } from "./indentation";
import { yieldKeyToCph } from "./keys";
import { Listening } from "./listening";
import { Runs } from "./runs";
import { SERVED, Server, tend } from "./server";
import { reopenForShorthands } from "./shorthandList";
import { Solutions } from "./solutions";
import { supportStepping } from "./step";
import { TestingView } from "./testingView";

let finish: (() => Promise<void>) | undefined;

export function activate(context: ExtensionContext): void {
  const server = new Server();
  const solutions = new Solutions(server);
  const drafts = new Drafts(server, solutions);
  const runs = new Runs(server, solutions, drafts);
  const listening = new Listening(server);
  const panel = new CasePanel(context.extensionUri, solutions, drafts, listening);
  context.subscriptions.push(
    server,
    solutions,
    runs,
    listening,
    panel,
    new TestingView(server, solutions, runs),
    new Actions(server, solutions, drafts, runs, panel),
    editingCommands(server),
    reopenForShorthands(server),
    new Indenter(server),
    new Folding(server, SERVED),
    supportStepping(),
    yieldKeyToCph(),
    tend(server),
  );
  finish = () => drafts.save().then(() => server.stop());
}

export function deactivate(): Promise<void> | undefined {
  return finish?.();
}
