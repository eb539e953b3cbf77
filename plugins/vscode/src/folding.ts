/** Folding pasted entries, as they are pasted, without displacing any other fold. */
import { setImmediate } from "node:timers/promises";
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
  TextEditor,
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
  /** The insertions whose entries have yet to be folded. */
  private readonly insertions = new WeakMap<TextDocument, Insertion[]>();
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
    if (isAskedMeanwhile()) {
      return null;
    }
    const { version } = document;
    const entries = await this.entriesIn(document);
    if (!entries.length || isAskedMeanwhile()) {
      return null;
    }
    this.fetching.set(document, 0);
    try {
      const others = await commands.executeCommand<FoldingRange[]>("vscode.executeFoldingRangeProvider", document.uri);
      if (document.version === version && this.fetching.get(document) === 1) {
        void this.foldInserted(document, entries);
      }
      return [...entries, ...(others ?? []).filter(({ start }) => !entries.some((it) => it.start === start))];
    } finally {
      if (this.fetching.get(document) !== 1) {
        this.outdated.fire();
      }
      this.fetching.delete(document);
    }
  }

  private changed({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    if (!isServed(document)) {
      return;
    }
    const insertions = this.insertions.get(document) ?? [];
    const known = insertions.length;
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
    if (insertions.length === known) {
      return;
    }
    void this.keepCursorInView(document, insertions);
    if (workspace.getConfiguration("kyopro", document).get("foldPasted", true)) {
      this.insertions.set(document, insertions);
      // Of two folds that start on one line, such as ours and a comment's, the provider registered last wins.
      this.provider.dispose();
      this.provider = this.register();
    }
  }

  /** An entry that is pasted above the cursor pushes it down, and VS Code does not scroll after it. */
  private async keepCursorInView(document: TextDocument, insertions: Insertion[]): Promise<void> {
    // Lets the client send the change before we ask about it.
    await setImmediate();
    const entries = await this.entriesIn(document);
    const editor = window.activeTextEditor;
    if (editor?.document === document && entries.some((entry) => isWithin(entry, insertions))) {
      editor.revealRange(editor.selection);
    }
  }

  /**
   * The fold command waits for the folds that VS Code is collecting, and does nothing if a keystroke cancels those. So it
   * is sent along with each of our answers, until one has taken effect.
   */
  private async foldInserted(document: TextDocument, entries: FoldingRange[]): Promise<void> {
    const editor = window.activeTextEditor;
    const insertions = this.insertions.get(document);
    if (editor?.document !== document || !insertions) {
      return;
    }
    const { version } = document;
    const wanted = entries.filter((entry) => isWithin(entry, insertions) && !holdsCursor(entry, editor));
    if (wanted.length) {
      const selectionLines = wanted.map(({ start }) => start);
      await commands.executeCommand("editor.fold", { selectionLines, levels: 1, direction: "down" });
    }
    if (document.version === version && !wanted.some((entry) => isSeenUnfolded(entry, editor))) {
      this.insertions.delete(document);
    }
  }
}

function isWithin({ start, end }: FoldingRange, insertions: Insertion[]): boolean {
  return insertions.some(({ first, last }) => first <= start && end <= last);
}

function holdsCursor({ start, end }: FoldingRange, { selections }: TextEditor): boolean {
  return selections.some(({ active }) => start < active.line && active.line <= end);
}

function isSeenUnfolded({ start, end }: FoldingRange, { visibleRanges }: TextEditor): boolean {
  return visibleRanges.some((visible) => visible.start.line <= end && start < visible.end.line);
}
