/**
 * Indentation while typing.
 *
 * VS Code's own on-type formatting needs `editor.formatOnType` and asks one provider only, so turning it on lets clangd
 * reformat the user's lines whenever clangd registered last. It also drops a reply that the next key overtakes. So we
 * watch the changes and send the same request ourselves, and ask again if the text has moved on.
 */
import { setImmediate } from "node:timers/promises";
import {
  Disposable,
  Position,
  TextDocument,
  TextDocumentChangeEvent,
  TextDocumentContentChangeEvent,
  TextEditor,
  window,
  workspace,
} from "vscode";
import { DocumentOnTypeFormattingRequest, LanguageClient } from "vscode-languageclient/node";
import { applyEdits } from "./editing";
import { indentationOf } from "./indentUnit";
import { isServed, Server } from "./server";

/** A typed character whose line the server has yet to check. */
interface Keystroke {
  character: string;
  line: number;
  /** The cursor's distance from the end of the indentation, which stays the same when the line is indented. */
  offset: number;
  time: number;
}

/** Later than this, a moving line would only surprise. */
const PATIENCE_MS = 10_000;
/** Enter between brackets makes two lines, and leaves the cursor on the first. */
const ENTER = /^(\r?\n[ \t]*){1,2}$/;
const CLOSER = /^[ \t]*[)\]}]/;
/** This matches one typed character. The editor may have closed its bracket, or re-indented its line. */
const CHARACTER = /^[ \t]*(\S|\{\})$/;

export class Indenter implements Disposable {
  private document?: TextDocument;
  private waiting: Keystroke[] = [];
  private isBusy = false;
  private readonly subscription = workspace.onDidChangeTextDocument((event) => this.changed(event));

  constructor(private readonly server: Server) {}

  dispose(): void {
    this.subscription.dispose();
  }

  private changed({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    const editor = window.activeTextEditor;
    if (!contentChanges.length || (document !== editor?.document && document !== this.document)) {
      return;
    }
    const client = this.server.running;
    const isUndoOrRedo = reason !== undefined;
    if (!client || document !== editor?.document || isUndoOrRedo || !wantsIndenting(editor)) {
      this.waiting = [];
      return;
    }
    // Enter may also trim the blank line that it leaves, which moves nothing.
    const [change, ...others] = [...contentChanges].sort((a, b) => b.text.length - a.text.length);
    if (!change || others.some((other) => other.text || !other.range.isSingleLine)) {
      this.waiting = [];
      return;
    }
    this.waiting = document === this.document ? this.waiting.filter((key) => survives(key, change, document)) : [];
    this.waiting.forEach((key) => follow(key, change));
    this.document = document;
    const typed = keystrokes(change, document).filter((key) => triggers(client).includes(key.character));
    if (typed.length) {
      this.waiting.push(...typed);
      void this.work(client);
    }
  }

  private async work(client: LanguageClient): Promise<void> {
    if (this.isBusy) {
      return;
    }
    this.isBusy = true;
    try {
      for (;;) {
        // Lets the client send the change before we ask about it.
        await setImmediate();
        const key = this.waiting[0];
        const editor = window.activeTextEditor;
        if (!key || !editor || editor.document !== this.document) {
          this.waiting = [];
          return;
        }
        if (Date.now() - key.time > PATIENCE_MS || (await indent(client, editor, key))) {
          this.waiting = this.waiting.filter((other) => other !== key);
        }
      }
    } catch (error) {
      this.waiting = [];
      client.warn("Could not indent", error, false);
    } finally {
      this.isBusy = false;
    }
  }
}

function wantsIndenting({ document, selections }: TextEditor): boolean {
  return (
    isServed(document) &&
    ["cpp", "c"].includes(document.languageId) &&
    selections.length === 1 &&
    workspace.getConfiguration("kyopro", document).get("indentOnType", true)
  );
}

function triggers(client: LanguageClient): string[] {
  const options = client.initializeResult?.capabilities.documentOnTypeFormattingProvider;
  return options ? [options.firstTriggerCharacter, ...(options.moreTriggerCharacter ?? [])] : [];
}

function keystrokes({ range, text }: TextDocumentContentChangeEvent, document: TextDocument): Keystroke[] {
  const time = Date.now();
  if (ENTER.test(text)) {
    const [first, last] = [range.start.line + 1, range.start.line + lineBreaks(text)];
    // The closing bracket got the indentation of its opener's line, which may not have been corrected yet.
    const lines = last > first && CLOSER.test(document.lineAt(last).text) ? [first, last] : [first];
    return lines.map((line) => ({ character: "\n", line, offset: 0, time }));
  }
  const character = CHARACTER.exec(text)?.[1]?.[0];
  if (character) {
    const { line } = range.start;
    const column = range.start.character + text.indexOf(character) + 1;
    return [{ character, line, offset: column - indentationWidth(document, line), time }];
  }
  return [];
}

/** Typing on is harmless. A line whose indentation the user has touched is left alone. */
function survives(key: Keystroke, { range, text }: TextDocumentContentChangeEvent, document: TextDocument): boolean {
  if (range.start.line !== key.line) {
    return range.start.line > key.line || range.end.line < key.line;
  }
  const before = document.lineAt(key.line).text.slice(0, range.start.character);
  return /\S/.test(before) || (range.isEmpty && /^\S/.test(text));
}

function follow(key: Keystroke, { range, text }: TextDocumentContentChangeEvent): void {
  if (range.end.line < key.line) {
    key.line += lineBreaks(text) - (range.end.line - range.start.line);
  }
}

function lineBreaks(text: string): number {
  return text.split("\n").length - 1;
}

function indentationWidth(document: TextDocument, line: number): number {
  return document.lineAt(line).firstNonWhitespaceCharacterIndex;
}

/** The result is false if the text changed first. VS Code refuses an edit made for an older version, so a late one cannot land. */
async function indent(client: LanguageClient, editor: TextEditor, { character, line, offset }: Keystroke) {
  const { document } = editor;
  const { version } = document;
  const position = document.validatePosition(new Position(line, indentationWidth(document, line) + offset));
  const edits = await client.sendRequest(DocumentOnTypeFormattingRequest.type, {
    textDocument: { uri: document.uri.toString() },
    position: client.code2ProtocolConverter.asPosition(position),
    ch: character,
    options: indentationOf(editor),
  });
  if (!edits?.length) {
    return true;
  }
  const withTheKeystroke = { undoStopBefore: false, undoStopAfter: false };
  return document.version === version && applyEdits(editor, edits, withTheKeystroke);
}
