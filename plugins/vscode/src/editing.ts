/** The commands that change the text: expand, paste, number and indent. */
import { commands, Disposable, Position, Range, Selection, SnippetString, TextEditor, window } from "vscode";
import { Position as WirePosition, TextEdit } from "vscode-languageclient/node";
import { followTemplate, indentationOf } from "./indentUnit";
import { notify } from "./notify";
import { pickEntry } from "./picker";
import { isServed, Server } from "./server";
import { EXPAND_ACCEPTED, TEMPLATE_ACCEPTED } from "./suggestions";

interface Change {
  edits: TextEdit[];
  cursor: WirePosition | null;
  messages: { message: string; isError: boolean; line: number | null }[];
}

const ATTEMPTS = 3;
const MESSAGES_SHOWN = 3;

export function editingCommands(server: Server): Disposable {
  const command = (name: string, run: (editor: TextEditor, argument: unknown) => unknown) =>
    commands.registerCommand(name, async (argument: unknown) => {
      const editor = window.activeTextEditor;
      return editor && (await server.ready()) && run(editor, argument);
    });
  return Disposable.from(
    command("kyopro.expandShorthands", (editor) =>
      change(server, editor, "kyopro/expand", () => ({ line: editor.selection.active.line })),
    ),
    command(EXPAND_ACCEPTED, (editor, line) => change(server, editor, "kyopro/expand", () => ({ line }))),
    command(TEMPLATE_ACCEPTED, followTemplate),
    command("kyopro.numberCursors", (editor) =>
      change(server, editor, "kyopro/number", () => ({
        ranges: editor.selections.map((selection) => server.running?.code2ProtocolConverter.asRange(selection)),
      })),
    ),
    command("kyopro.pasteLibrary", (editor, name) => paste(server, editor, name, "")),
    command("kyopro.pasteLibraryAtCursor", (editor, name) => paste(server, editor, name, ";")),
    command("kyopro.indentFile", (editor) => server.execute("kyopro.indent", editor.document.uri.toString())),
  );
}

/** A key binding may give the entry's name as its argument. */
async function paste(server: Server, editor: TextEditor, given: unknown, suffix: string): Promise<void> {
  const chosen = typeof given === "string" ? undefined : await pickEntry(server, editor.document);
  const name = typeof given === "string" ? given : chosen?.name;
  if (chosen?.snippet) {
    await editor.insertSnippet(new SnippetString(chosen.snippet));
  } else if (name) {
    await change(server, editor, "kyopro/paste", () => ({ name: name + suffix, line: editor.selection.active.line }));
  }
}

/** Edits fit only the text that they were made for, so typing before the reply means asking again. */
async function change(server: Server, editor: TextEditor, method: string, params: () => object): Promise<void> {
  const { document } = editor;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { version, languageId } = document;
    const wasEmpty = !document.getText().trim();
    const content = isServed(document) ? {} : { text: document.getText(), languageId };
    const uri = document.uri.toString();
    const asked = params();
    const reply = await server.request<Change>(method, { uri, ...indentationOf(editor), ...content, ...asked });
    if (!reply) {
      return;
    }
    // Whoever has typed on keeps their place.
    const hasTypedOn = attempt > 0 || ("line" in asked && asked.line !== editor.selection.active.line);
    if (document.version === version && (await apply(editor, hasTypedOn ? { ...reply, cursor: null } : reply))) {
      showMessages(reply);
      return wasEmpty && reply.edits.length ? followTemplate(editor) : undefined;
    }
  }
  void notify("warning", "kyopro changed nothing: the text is read-only, or kept changing.");
}

async function apply(editor: TextEditor, { edits, cursor }: Change): Promise<boolean> {
  const { document } = editor;
  const { version } = document;
  const offset = endOfEditAroundCursor(editor, edits);
  if (edits.length && !(await applyEdits(editor, edits))) {
    return false;
  }
  const position = cursor ? asPosition(cursor) : offset !== undefined && document.positionAt(offset);
  if (position && document.version <= version + 1 && !editor.selection.active.isEqual(position)) {
    editor.selection = new Selection(position, position);
    editor.revealRange(editor.selection);
  }
  return true;
}

/** The result is an offset in the edited text. VS Code would leave the cursor of `[kmp|]` in the middle of the entry. */
function endOfEditAroundCursor({ document, selections }: TextEditor, edits: TextEdit[]): number | undefined {
  const spans = edits.map(({ range, newText }) => {
    const [start, end] = [document.offsetAt(asPosition(range.start)), document.offsetAt(asPosition(range.end))];
    return { start, end, growth: newText.length - (end - start) };
  });
  const cursors = selections.map(({ active }) => document.offsetAt(active));
  const around = spans.find(({ start, end }) => cursors.every((cursor) => start < cursor && cursor < end));
  if (!around || cursors.length > 1) {
    return undefined;
  }
  return spans.reduce((offset, { start, growth }) => offset + (start < around.end ? growth : 0), around.end);
}

export function applyEdits(
  editor: TextEditor,
  edits: TextEdit[],
  undoStops = { undoStopBefore: true, undoStopAfter: true },
): Thenable<boolean> {
  return editor.edit((builder) => {
    for (const edit of edits) {
      const range = new Range(asPosition(edit.range.start), asPosition(edit.range.end));
      // A cursor moves past an insertion, but would select a replacement.
      if (range.isEmpty) {
        builder.insert(range.start, edit.newText);
      } else {
        builder.replace(range, edit.newText);
      }
    }
  }, undoStops);
}

function asPosition({ line, character }: WirePosition): Position {
  return new Position(line, character);
}

function showMessages({ messages }: Change): void {
  const errorsFirst = [...messages].sort((a, b) => Number(b.isError) - Number(a.isError));
  for (const { message, isError, line } of errorsFirst.slice(0, MESSAGES_SHOWN)) {
    const text = line === null ? message : `Line ${line + 1}: ${message}`;
    void notify(isError ? "error" : "warning", text);
  }
}
