/** The server's life: found, started when first needed, and started again after a crash or a change of path. */
import { homedir } from "node:os";
import { commands, Disposable, EventEmitter, languages, TextDocument, Uri, window, workspace } from "vscode";
import {
  CloseAction,
  DidChangeConfigurationNotification,
  DocumentOnTypeFormattingRequest,
  DynamicFeature,
  ErrorAction,
  ErrorHandler,
  ExecuteCommandRequest,
  FoldingRangeRequest,
  InitializeParams,
  LanguageClient,
  MessageType,
  RevealOutputChannelOn,
  ShowMessageNotification,
  State,
  StaticFeature,
} from "vscode-languageclient/node";
import { sendIndentUnit } from "./indentUnit";
import { Command, serverCommand } from "./locate";
import { notify } from "./notify";
import { isProbe, withOwnWords } from "./ownWords";
import { chosenServer, serverOptions } from "./settings";
import { suggest } from "./suggestions";

export const SERVED = ["cpp", "c", "python", "java", "rust"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

const NOTIFICATIONS = ["stateChanged", "casesChanged", "listening", "received"].map((it) => `kyopro/${it}`);

export function isServed(document: TextDocument): boolean {
  return languages.match(SERVED, document) > 0;
}

export function checkTrust(): boolean {
  if (!workspace.isTrusted) {
    void window
      .showWarningMessage("kyopro compiles and runs nothing in an untrusted workspace.", "Manage Trust")
      .then((choice) => choice && commands.executeCommand("workbench.trust.manage"));
  }
  return workspace.isTrusted;
}

/** See indentation.ts and folding.ts for why the stock providers are left out. */
const OUR_OWN: string[] = [DocumentOnTypeFormattingRequest.method, FoldingRangeRequest.method];

class KyoproClient extends LanguageClient {
  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if (!("registrationType" in feature && OUR_OWN.includes(feature.registrationType.method))) {
      super.registerFeature(feature);
    }
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    const experimental = { kyopro: { clipboard: true, results: true, state: true, listening: true, expanding: true } };
    params.capabilities = { ...params.capabilities, experimental };
  }

  /** The stock message after repeated crashes does not say how to go on. */
  override createDefaultErrorHandler(maxRestartCount?: number): ErrorHandler {
    const stock = super.createDefaultErrorHandler(maxRestartCount);
    return {
      // A write fails when the server has just crashed. The stock handler would then stop the client for good.
      error: () => ({ action: ErrorAction.Continue, handled: true }),
      closed: async () => {
        const result = await stock.closed();
        if (result.action !== CloseAction.DoNotRestart) {
          return result;
        }
        void this.offerRestart();
        return { ...result, handled: true };
      },
    };
  }

  private async offerRestart(): Promise<void> {
    const message = 'The kyopro server keeps crashing, so it was left stopped. "kyopro: Restart Server" starts it again.';
    const choice = await window.showErrorMessage(message, "Restart Server", "Show the Log");
    if (choice === "Restart Server") {
      await commands.executeCommand("kyopro.restartServer");
    } else if (choice) {
      this.outputChannel.show();
    }
  }
}

export class Server implements Disposable {
  /** The server's commands, as code lenses name them, that need the editor's help. */
  readonly interceptions = new Map<string, (...args: string[]) => Promise<unknown>>();
  private readonly started = new EventEmitter<LanguageClient>();
  /** This fires after a restart too. */
  readonly onDidStart = this.started.event;
  private readonly stopped = new EventEmitter<void>();
  /** After this fires, nothing that the server said holds any longer. It also fires as a new server starts. */
  readonly onDidStop = this.stopped.event;
  private readonly notified = new EventEmitter<{ method: string; params: unknown }>();
  private readonly output = window.createOutputChannel("kyopro", { log: true });
  private client?: LanguageClient;
  private stopping = Promise.resolve();
  private hasSaidMissing = false;

  /** The client if it can answer now. */
  get running(): LanguageClient | undefined {
    return this.client?.isRunning() ? this.client : undefined;
  }

  /** Starts the server without being asked. So a missing server is reported only once, and one that keeps crashing stays stopped. */
  wake(): void {
    if (!this.client && !this.hasSaidMissing) {
      void this.ready();
    }
  }

  /** The started client, or undefined once the user has been told why there is none. */
  async ready(): Promise<LanguageClient | undefined> {
    // Two clients at once would register the same commands.
    await this.stopping;
    if (this.client?.state === State.StartFailed) {
      this.client = undefined;
    }
    if (!this.client) {
      const command = serverCommand(chosenServer());
      if (!command) {
        void this.sayMissing();
        return undefined;
      }
      this.client = this.createClient(command);
    }
    // The client reports its own failure to start.
    await this.client.start().catch(() => undefined);
    return this.running;
  }

  /** The result is null after a failure, and the user has been told of it. A command that threw would get a modal dialog. */
  async request<Result>(method: string, params: object): Promise<Result | null> {
    try {
      return (await (await this.ready())?.sendRequest<Result | null>(method, params)) ?? null;
    } catch (error) {
      void notify("error", `The server gave no answer: ${error instanceof Error ? error.message : "see its log"}`);
      return null;
    }
  }

  execute<Result>(command: string, ...args: (string | null)[]): Promise<Result | null> {
    return this.request(ExecuteCommandRequest.method, { command, arguments: args });
  }

  onNotification<Params>(wanted: string, listener: (params: Params) => unknown): Disposable {
    return this.notified.event(({ method, params }) => method === wanted && listener(params as Params));
  }

  async sendSettings(): Promise<void> {
    await this.client?.start().catch(() => undefined);
    await this.running?.sendNotification(DidChangeConfigurationNotification.type, {
      settings: { kyopro: serverOptions() },
    });
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.ready();
  }

  stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    this.stopping = this.stopping.then(async () => {
      if (client?.state === State.Starting) {
        await client.start().catch(() => undefined);
      }
      await client?.dispose().catch(() => undefined);
    });
    return this.stopping;
  }

  dispose(): void {
    Disposable.from(this.started, this.stopped, this.notified, this.output).dispose();
  }

  private createClient([command, ...args]: Command): LanguageClient {
    const client: LanguageClient = new KyoproClient(
      "kyopro",
      "kyopro",
      // With no folder open, received problems go to the server's own folder.
      { command, args, options: workspace.workspaceFolders ? {} : { cwd: homedir() } },
      {
        documentSelector: SERVED,
        initializationOptions: serverOptions,
        outputChannel: this.output,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: {
          executeCommand: (name, given, next): unknown =>
            this.interceptions.get(name)?.(...given.map(String)) ?? next(name, given),
          provideCompletionItem: async (document, position, context, token, next) => {
            if (isProbe(context)) {
              return null;
            }
            sendIndentUnit(client, document);
            return withOwnWords(document, position, await suggest(document, position, context, token, next));
          },
          provideCodeActions: (document, range, context, token, next) => {
            sendIndentUnit(client, document);
            return next(document, range, context, token);
          },
          window: {
            // The stock handler opens a preview, which the next file replaces.
            showDocument: async (params, token, next) => {
              if (params.external) {
                return next(params, token);
              }
              const selection = client.protocol2CodeConverter.asRange(params.selection);
              const shown = window.showTextDocument(Uri.parse(params.uri), { preview: false, selection });
              return { success: await shown.then(Boolean, () => false) };
            },
          },
        },
      },
    );
    client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
      void notify(type === MessageType.Error ? "error" : type === MessageType.Warning ? "warning" : "info", message);
    });
    for (const method of NOTIFICATIONS) {
      client.onNotification(method, (params: unknown) => this.notified.fire({ method, params }));
    }
    client.onDidChangeState(({ newState }) => {
      if (newState !== State.Running) {
        this.stopped.fire();
      } else {
        // The state changes just before the handshake ends.
        client.start().then(
          () => this.started.fire(client),
          () => undefined,
        );
      }
    });
    return client;
  }

  private async sayMissing(): Promise<void> {
    this.hasSaidMissing = true;
    const chosen = chosenServer();
    const problem = chosen ? `kyopro.serverPath is ${chosen}, which is not a program.` : "kyopro was not found.";
    const remedy = 'To install it, run "pipx install ." or "uv tool install ." in its source folder.';
    const choice = await window.showErrorMessage(`${problem} ${remedy}`, "Try Again", "Set the Path");
    if (choice === "Try Again") {
      await this.ready();
    } else if (choice) {
      await commands.executeCommand("workbench.action.openSettings", "kyopro.serverPath");
    }
  }
}

/** Starts the server when there is work for it, and keeps its settings current. */
export function tend(server: Server): Disposable {
  const wakeIfNeeded = (): void => {
    if (serverOptions().listen === true || workspace.textDocuments.some(isServed)) {
      server.wake();
    }
  };
  const update = (): void => {
    void server.sendSettings();
    wakeIfNeeded();
  };
  wakeIfNeeded();
  return Disposable.from(
    workspace.onDidOpenTextDocument((document) => isServed(document) && server.wake()),
    workspace.onDidGrantWorkspaceTrust(update),
    workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("kyopro.serverPath")) {
        void server.restart();
      } else if (event.affectsConfiguration("kyopro")) {
        update();
      }
    }),
    commands.registerCommand("kyopro.restartServer", () => server.restart()),
  );
}
