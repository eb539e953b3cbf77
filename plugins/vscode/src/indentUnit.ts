/** Keeps the server and the editor agreed on one level of indentation. */
import { commands, TextDocument, TextEditor, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

export function indentationOf({ options }: TextEditor): { tabSize: number; insertSpaces: boolean } {
  return { tabSize: Number(options.indentSize ?? options.tabSize), insertSpaces: Boolean(options.insertSpaces) };
}

/** Completions and quick fixes write code, but the protocol's requests for them do not say how to indent it. */
export function sendIndentUnit(client: LanguageClient, document: TextDocument): void {
  const editor = window.activeTextEditor;
  if (editor?.document === document) {
    const params = { uri: document.uri.toString(), ...indentationOf(editor) };
    client.sendRequest("kyopro/indentUnit", params).catch(() => undefined);
  }
}

/** VS Code detects a file's indentation on opening it, which is too early for a template of the user's own. */
export async function followTemplate({ document }: TextEditor): Promise<void> {
  if (workspace.getConfiguration("editor", document).get("detectIndentation")) {
    await commands.executeCommand("editor.action.detectIndentation");
  }
}
