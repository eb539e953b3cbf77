/** Folding pasted entries, as they are pasted, without displacing any other fold. */
import {
  commands,
  Disposable,
  DocumentSelector,
  EventEmitter,
  FoldingRange,
  FoldingRangeKind,
  languages,
  TextDocument,
  TextDocumentChangeEvent,
  window,
  workspace,
} from "vscode";
import { FoldingRangeRequest } from "vscode-languageclient/node";
import { isServed, Server } from "./server";

/** Lines that were inserted together, and may hold entries. */
interface Insertion {
  first: number;
  last: number;
}

const FEWEST_LINES = 4;

export class Folding implements Disposable {
  private readonly outdated = new EventEmitter<void>();
  /** For each document whose other folds are being fetched, how often we were asked meanwhile. */
  private readonly fetching = new Map<TextDocument, number>();
  private readonly insertions = new Map<TextDocument, Insertion[]>();
  private provider: Disposable;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly selector: DocumentSelector,
  ) {
    this.provider = this.register();
    this.subscriptions = Disposable.from(
      this.outdated,
      server.onDidStart(() => this.outdated.fire()),
      workspace.onDidChangeTextDocument((event) => this.changed(event)),
    );
  }

  dispose(): void {
    this.provider.dispose();
    this.subscriptions.dispose();
  }

  private register(): Disposable {
    return languages.registerFoldingRangeProvider(this.selector, {
      onDidChangeFoldingRanges: this.outdated.event,
      provideFoldingRanges: (document) => this.provide(document),
    });
  }

  private async entriesIn({ uri }: TextDocument): Promise<FoldingRange[]> {
    const params = { textDocument: { uri: uri.toString() } };
    const ranges = await this.server.running?.sendRequest(FoldingRangeRequest.type, params).catch(() => null);
    return ranges?.map((it) => new FoldingRange(it.startLine, it.endLine, FoldingRangeKind.Imports)) ?? [];
  }

  /**
   * VS Code folds by indentation only while every provider answers null. So we ask it for the folds that it would have
   * without us, answering null to that question, and add ours.
   */
  private async provide(document: TextDocument): Promise<FoldingRange[] | null> {
    const isAskedMeanwhile = () => {
      const count = this.fetching.get(document);
      return count !== undefined && Boolean(this.fetching.set(document, count + 1));
    };
    const entries = isAskedMeanwhile() ? [] : await this.entriesIn(document);
    if (!entries.length || isAskedMeanwhile()) {
      return null;
    }
    this.fetching.set(document, 0);
    try {
      const others = await commands.executeCommand<FoldingRange[]>("vscode.executeFoldingRangeProvider", document.uri);
      return [...entries, ...(others ?? []).filter(({ start }) => !entries.some((it) => it.start === start))];
    } finally {
      if (this.fetching.get(document) !== 1) {
        this.outdated.fire();
      }
      this.fetching.delete(document);
    }
  }

  private changed({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    const waiting = this.insertions.get(document);
    const insertions = waiting ?? [];
    for (const { range, text } of contentChanges) {
      const added = text.split("\n").length - 1;
      const growth = added - (range.end.line - range.start.line);
      for (const earlier of insertions) {
        earlier.first += earlier.first > range.end.line ? growth : 0;
        earlier.last += earlier.last >= range.start.line ? growth : 0;
      }
      if (added >= FEWEST_LINES && reason === undefined) {
        insertions.push({ first: range.start.line, last: range.start.line + added });
      }
    }
    const isWanted = () => isServed(document) && workspace.getConfiguration("kyopro", document).get("foldPasted", true);
    if (!waiting && insertions.length && isWanted()) {
      this.insertions.set(document, insertions);
      void this.fold(document, insertions);
    }
  }

  private async fold(document: TextDocument, insertions: Insertion[]): Promise<void> {
    let entries: FoldingRange[], version: number;
    do {
      // Lets the client send the change before we ask about it.
      await new Promise(setImmediate);
      version = document.version;
      entries = await this.entriesIn(document);
    } while (document.version !== version);
    this.insertions.delete(document);
    const editor = window.activeTextEditor;
    const selectionLines = entries
      .filter(({ start, end }) => insertions.some(({ first, last }) => first <= start && end <= last))
      .filter(({ start, end }) => !editor?.selections.some(({ active }) => start < active.line && active.line <= end))
      .map(({ start }) => start);
    if (editor?.document === document && selectionLines.length) {
      // Of two folds that start on one line, such as ours and a comment's, the provider registered last wins.
      this.provider.dispose();
      this.provider = this.register();
      await commands.executeCommand("editor.fold", { selectionLines, levels: 1, direction: "down" });
    }
  }
}
