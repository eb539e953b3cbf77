/** Fits the server's completions to the way that VS Code keeps its list up to date. */
import {
  commands,
  CompletionItem,
  CompletionItemKind,
  CompletionList,
  CompletionTriggerKind,
  Position,
  Range,
  SnippetString,
  TextDocument,
  window,
} from "vscode";
import { Middleware } from "vscode-languageclient/node";

export const EXPAND_ACCEPTED = "kyopro.expandAccepted";
export const TEMPLATE_ACCEPTED = "kyopro.templateAccepted";

/** What VS Code last asked about, the shorthand that it got, and where we have just told it to ask again. */
export const lastAsked: { place?: string; shorthand?: string; reopenedAt?: string } = {};

let lastSymbols: string[] = [];

export function placeOf({ uri, version }: TextDocument, { line, character }: Position): string {
  return `${uri.toString()} ${version} ${line} ${character}`;
}

type Provider = NonNullable<Middleware["provideCompletionItem"]>;

export const suggest: Provider = async (document, position, context, token, next) => {
  const place = placeOf(document, position);
  const isAskedAgain = context.triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions;
  lastSymbols = isAskedAgain ? lastSymbols : [];
  const isOvertaken = lastAsked.reopenedAt !== undefined && lastAsked.reopenedAt !== place;
  Object.assign(lastAsked, { place, shorthand: undefined, reopenedAt: undefined });
  if (isOvertaken && !document.getWordRangeAtPosition(position)) {
    // Enter came first, and nobody wants the whole library on the new line.
    return [];
  }
  // The line may have grown by the time of the answer.
  const lineEnd = document.lineAt(position).range.end;
  const list = await next(document, position, context, token);
  const items = Array.isArray(list) ? list : (list?.items ?? []);
  lastAsked.shorthand = items.find((item) => item.kind === CompletionItemKind.Snippet && item.preselect)?.filterText;
  const word = document.getWordRangeAtPosition(position);
  withdrawStale(items, word ? document.getText(word) : "");
  // kyopro never completes a member.
  const mayBecomeOurs = word && !/(\.|->)$/.test(document.lineAt(position).text.slice(0, word.start.character));
  if (!items.length && mayBecomeOurs) {
    // VS Code stops asking whoever has no item for `ri`, and would miss `rin`. This item matches nothing.
    return new CompletionList([{ label: "kyopro", filterText: "\0", insertText: "" }], true);
  }
  for (const template of items.filter(({ kind }) => kind === CompletionItemKind.File)) {
    template.command = { title: "", command: TEMPLATE_ACCEPTED };
  }
  // A suggested `df` line is shown for checking. The list then opens on it, so that a second Enter expands it.
  for (const line of items.filter((it) => it.kind === CompletionItemKind.Value && it.insertText !== it.filterText)) {
    line.command = { title: "", command: "editor.action.triggerSuggest", arguments: [{ auto: true }] };
  }
  // Other cursors have other lines, which these columns do not fit.
  if (window.activeTextEditor?.selections.length === 1) {
    items.forEach((item) => guardTypedText(item, position, lineEnd));
  }
  return list;
};

/**
 * The list for `mi` stays up until every provider has answered about `min`, and Enter would paste from it. So it is closed
 * as soon as the server takes back a name that still fits, which it does for a finished word.
 */
function withdrawStale(items: CompletionItem[], word: string): void {
  if (word && !items.length && lastSymbols.some((name) => name.startsWith(word.toLowerCase()))) {
    void commands.executeCommand("hideSuggestWidget");
  }
  const symbols = items.filter(
    ({ kind }) => kind === CompletionItemKind.Function || kind === CompletionItemKind.Struct,
  );
  lastSymbols = symbols.map(({ filterText }) => filterText?.toLowerCase() ?? "");
}

/**
 * Until every server has answered a keystroke, VS Code shows the previous list, and accepting an item overwrites what
 * was typed since: `cout,ans` would become `cout<<an<<endl;`. So an item that stands for the typed text inserts whatever
 * is there by then, and a command expands that.
 */
function guardTypedText(item: CompletionItem, cursor: Position, lineEnd: Position): void {
  const isShorthand = item.kind === CompletionItemKind.Snippet && item.preselect;
  const isEntryName = item.kind === CompletionItemKind.Module;
  if (isShorthand && item.range instanceof Range) {
    const { start, end } = item.range;
    const [before, after] = [start.character, lineEnd.character - end.character];
    // What is typed next on the line, as in `rin {`, must not arrive before the expansion.
    const [word, expansion] = wordAndExpansion(item) ?? ["(?!)", "-"];
    const ofLine = (format: string) => `\${TM_CURRENT_LINE/^.{${before}}(?:(${word})|(.*))(.{${after}})$/${format}/s}`;
    const typed = ofLine(`\${1:+${expansion.replace(/[$}\\]/g, "\\$&")}}$2`);
    // The cursor may yet step over a closing bracket, and only the line's end stops the range from moving with it.
    const takesRest = end.isAfter(cursor);
    item.insertText = new SnippetString(takesRest ? `${typed}$0${ofLine("$3")}` : typed);
    item.range = new Range(start, takesRest ? lineEnd : cursor);
    item.additionalTextEdits = undefined;
  }
  if (isShorthand || isEntryName) {
    item.command = { title: "", command: EXPAND_ACCEPTED, arguments: [cursor.line] };
  }
}

/** The result is null unless the item only replaces one word by plain text. */
function wordAndExpansion({ filterText, insertText, additionalTextEdits }: CompletionItem): [string, string] | null {
  const isPlain = typeof insertText === "string" && !additionalTextEdits?.length;
  return isPlain && filterText && /^\w+$/.test(filterText) ? [filterText, insertText] : null;
}
