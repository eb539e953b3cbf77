/**
 * Opens the list for a shorthand where VS Code would not.
 *
 * When a slow provider answers, VS Code keeps what every provider said about the earlier text, and does not ask them
 * about the word that has begun since. Our item for `df n` does not match `df n,m`, so no list opens.
 */
import { commands, Disposable, TextEditor, window, workspace } from "vscode";
import { CompletionItemKind, CompletionRequest } from "vscode-languageclient/node";
import { isServed, Server } from "./server";
import { lastAsked, placeOf } from "./suggestions";

const PAUSE_MS = 80;

export function reopenForShorthands(server: Server): Disposable {
  let timer: NodeJS.Timeout | undefined;
  const watching = workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
    const editor = window.activeTextEditor;
    if (document === editor?.document && contentChanges.length) {
      clearTimeout(timer);
      // One character, perhaps with its closing bracket.
      if (reason === undefined && contentChanges.every(({ text }) => /^\S{1,2}$/.test(text)) && isServed(document)) {
        timer = setTimeout(() => void check(server, editor).catch(() => undefined), PAUSE_MS);
      }
    }
  });
  return Disposable.from(watching, { dispose: () => clearTimeout(timer) });
}

async function check({ running }: Server, editor: TextEditor): Promise<void> {
  const { document, selection } = editor;
  const here = () => placeOf(document, editor.selection.active);
  const place = here();
  if (!running || lastAsked.place === place || editor.selections.length > 1 || !opensWhileTyping(editor)) {
    return;
  }
  const params = running.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
  const list = await running.sendRequest(CompletionRequest.type, params);
  const [first] = Array.isArray(list) ? list : (list?.items ?? []);
  const isMissing =
    first?.kind === CompletionItemKind.Snippet && first.preselect && first.label !== lastAsked.shorthand;
  if (isMissing && editor === window.activeTextEditor && here() === place && lastAsked.place !== place) {
    lastAsked.reopenedAt = place;
    void commands.executeCommand("hideSuggestWidget");
    await commands.executeCommand("editor.action.triggerSuggest", { auto: true });
  }
}

function opensWhileTyping({ document }: TextEditor): boolean {
  const setting = workspace.getConfiguration("editor", document).get<unknown>("quickSuggestions");
  const inCode = typeof setting === "object" && setting && "other" in setting ? setting.other : setting;
  return inCode !== false && inCode !== "off" && inCode !== "inline";
}
