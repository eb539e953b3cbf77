/** Whether this window receives problems, in the status bar, and where typing starts in those that it has received. */
import {
  commands,
  ConfigurationTarget,
  Disposable,
  EventEmitter,
  Position,
  Selection,
  StatusBarAlignment,
  TextEditor,
  ThemeColor,
  Uri,
  window,
  workspace,
} from "vscode";
import { ListeningState } from "./state";
import { checkTrust, isServed, Server } from "./server";

interface Received {
  uri: string;
  cursor: { line: number; character: number } | null;
  isFirst: boolean;
}

const OFF: ListeningState = { state: "off", message: "not listening for problems" };

export class Listening implements Disposable {
  now = OFF;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly received = new EventEmitter<Uri>();
  /** This fires for the first of the problems that one click sent. */
  readonly onDidReceive = this.received.event;
  private readonly item = window.createStatusBarItem("kyopro.listening", StatusBarAlignment.Left);
  /** Where typing starts in each problem that has yet to be opened, by URI. */
  private readonly cursors = new Map<string, Position>();
  private readonly subscriptions: Disposable;

  constructor(private readonly server: Server) {
    this.item.name = "kyopro: Competitive Companion";
    this.subscriptions = Disposable.from(
      this.changed,
      this.received,
      this.item,
      server.onDidStop(() => this.show(OFF)),
      server.onNotification<ListeningState>("kyopro/listening", (state) => this.show(state)),
      server.onNotification<Received>("kyopro/received", ({ uri, cursor, isFirst }) => {
        if (isFirst) {
          this.received.fire(Uri.parse(uri));
        } else if (cursor) {
          this.cursors.set(Uri.parse(uri).toString(), new Position(cursor.line, cursor.character));
        }
      }),
      window.onDidChangeActiveTextEditor((editor) => {
        this.show(this.now);
        this.placeCursor(editor);
      }),
      commands.registerCommand("kyopro.startListening", () => checkTrust() && this.turn(true)),
      commands.registerCommand("kyopro.stopListening", () => this.turn(false)),
    );
    this.show(OFF);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** Only this folder's window listens, so that problems never land in an unrelated project. */
  private async turn(isOn: boolean): Promise<void> {
    const target = workspace.workspaceFolders ? ConfigurationTarget.Workspace : ConfigurationTarget.Global;
    await workspace.getConfiguration("kyopro").update("listen", isOn, target);
    // The setting may be on already, after a failure to listen.
    await this.server.sendSettings();
  }

  private show(now: ListeningState): void {
    const { item } = this;
    const isOff = now.state === "off";
    const labels = { off: "Receive problems", listening: "Listening", waiting: `Port ${now.port} is in use` };
    item.text = `$(${isOff ? "cloud-download" : "broadcast"}) ${labels[now.state]}`;
    item.tooltip = `kyopro: ${now.message}. Click to ${isOff ? "receive them from Competitive Companion" : "stop"}.`;
    item.command = isOff ? "kyopro.startListening" : "kyopro.stopListening";
    item.backgroundColor = now.state === "waiting" ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    const document = window.activeTextEditor?.document;
    if (!isOff || (document && isServed(document))) {
      item.show();
    } else {
      item.hide();
    }
    this.now = now;
    this.changed.fire();
  }

  private placeCursor(editor?: TextEditor): void {
    const key = String(editor?.document.uri);
    const cursor = this.cursors.get(key);
    this.cursors.delete(key);
    if (editor && cursor && editor.selection.active.isEqual(new Position(0, 0))) {
      editor.selection = new Selection(cursor, cursor);
      editor.revealRange(editor.selection);
    }
  }
}
