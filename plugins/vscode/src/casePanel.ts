/** The extension's side of the case panel: it sends the page what to show, and does what the page asks. */
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { commands, Disposable, env, EventEmitter, Range, Uri, WebviewView, window } from "vscode";
import { Drafts } from "./drafts";
import { Listening } from "./listening";
import { checkTrust } from "./server";
import { Solutions, uriOf } from "./solutions";
import { isPassing, Solution } from "./state";
import { Focus, FromPage, PanelState } from "./webview/messages";

const VIEW = "kyopro.cases";
const REDRAW_MS = 30;

export class CasePanel implements Disposable {
  private readonly acted = new EventEmitter<{ solution: Solution; command: string; args: string[] }>();
  readonly onAction = this.acted.event;
  private view?: WebviewView;
  private isReady = false;
  private timer?: NodeJS.Timeout;
  private wantedFocus?: Focus;
  private announced?: number;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly extension: Uri,
    private readonly solutions: Solutions,
    private readonly drafts: Drafts,
    private readonly listening: Listening,
  ) {
    this.subscriptions = Disposable.from(
      this.acted,
      window.registerWebviewViewProvider(
        VIEW,
        { resolveWebviewView: (view) => this.fill(view) },
        { webviewOptions: { retainContextWhenHidden: true } },
      ),
      solutions.onDidChange((solution) => {
        this.redraw();
        return solution && this.announce(solution);
      }),
      listening.onDidChange(() => this.redraw()),
      listening.onDidReceive(async (source) => {
        const solution = await solutions.load(source);
        return solution && this.reveal(solution);
      }),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  /** Shows the solution, and leaves the cursor in the code. */
  async reveal(solution: Solution): Promise<void> {
    this.solutions.show(solution);
    if (!this.view?.visible) {
      await commands.executeCommand(`${VIEW}.focus`, { preserveFocus: true });
    }
  }

  /** Gives the keyboard to a place in the panel. */
  async focus(solution: Solution, place: Focus): Promise<void> {
    await commands.executeCommand(`${VIEW}.focus`);
    this.wantedFocus = place;
    this.solutions.show(solution);
  }

  private fill(view: WebviewView): void {
    const read = (name: string) => readFileSync(Uri.joinPath(this.extension, "dist", name).fsPath, "utf8");
    const nonce = randomUUID();
    const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
    this.view = view;
    this.isReady = false;
    view.webview.options = { enableScripts: true, localResourceRoots: [] };
    view.webview.html = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <style nonce="${nonce}">${read("panel.css")}</style></head>
      <body><script nonce="${nonce}">${read("panel.js")}</script></body></html>`;
    view.webview.onDidReceiveMessage((message: FromPage) => this.receive(message));
    view.onDidChangeVisibility(() => this.redraw());
    view.onDidDispose(() => (this.view = undefined));
  }

  private redraw(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.view?.visible && this.isReady) {
        void this.view.webview.postMessage(this.state());
        this.wantedFocus = undefined;
      }
    }, REDRAW_MS);
  }

  /** A run that a save started does not open the panel. */
  private announce({ runs: [run], verdict, summary }: Solution): void {
    if (run?.unasked && !run.running && verdict && run.number !== this.announced) {
      this.announced = run.number;
      if (!this.view?.visible) {
        window.setStatusBarMessage(`$(${isPassing(verdict) ? "pass" : "error"}) ${verdict}: ${summary}`, 15_000);
      }
    }
  }

  private state(): PanelState {
    const { current } = this.solutions;
    return {
      solution: current && { ...current, cases: current.cases.map((it) => this.drafts.appliedTo(current, it)) },
      problems: (current?.problems ?? []).map((it) => ({ ...it, isCurrent: this.solutions.get(it.uri) === current })),
      listening: this.listening.now,
      focus: this.wantedFocus,
    };
  }

  private async receive(message: FromPage): Promise<unknown> {
    const solution = "solution" in message ? this.solutions.get(message.solution) : undefined;
    switch (message.type) {
      case "ready":
        this.isReady = true;
        return this.redraw();
      case "leave":
        return commands.executeCommand("workbench.action.focusActiveEditorGroup");
      case "listen":
        return commands.executeCommand(message.isOn ? "kyopro.startListening" : "kyopro.stopListening");
      case "openProblem":
        return window.showTextDocument(Uri.parse(message.uri), { preview: false });
      case "openPage":
        return solution?.url && env.openExternal(Uri.parse(solution.url));
      case "openFile":
        return solution && openFile(solution, message);
      case "compare":
        return commands.executeCommand(
          "vscode.diff",
          Uri.file(message.expected),
          Uri.file(message.actual),
          message.title,
        );
      case "edit":
        return solution && checkTrust() && this.drafts.add(solution, message.name, message.draft);
      case "act":
        return solution && this.acted.fire({ solution, command: message.command, args: message.args });
    }
  }
}

/** With no path, this opens the solution. Lines and columns count from 1. */
function openFile(solution: Solution, { path, line, column }: { path?: string; line?: number; column?: number }) {
  const source = uriOf(solution);
  const file = path ? Uri.file(resolve(dirname(source.fsPath), path)) : source;
  const [row, offset] = [(line ?? 1) - 1, Math.max((column ?? 1) - 1, 0)];
  const selection = line ? new Range(row, offset, row, offset) : undefined;
  return commands.executeCommand("vscode.open", file, { selection, preview: false });
}
