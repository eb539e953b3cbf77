/**
 * Suggests the file's own words where no other extension completes its language.
 *
 * VS Code offers them only while no provider has an item, so ours would displace them. We ask what it would offer without
 * us, and pass those words on.
 */
import {
  commands,
  CompletionContext,
  CompletionItem,
  CompletionItemKind,
  CompletionList,
  Position,
  TextDocument,
} from "vscode";

type Suggestions = CompletionItem[] | CompletionList | null | undefined;

/** Nobody types this trigger character, so it marks our own question. */
const PROBE = "\0";
/** The languages that another extension has been seen to complete. */
const completedByOthers = new Set<string>();

export function isProbe({ triggerCharacter }: CompletionContext): boolean {
  return triggerCharacter === PROBE;
}

export async function withOwnWords(document: TextDocument, position: Position, ours: Suggestions): Promise<Suggestions> {
  const items = Array.isArray(ours) ? ours : (ours?.items ?? []);
  if (!items.length || completedByOthers.has(document.languageId) || !document.getWordRangeAtPosition(position)) {
    return ours;
  }
  const others = await commands.executeCommand<CompletionList>(
    "vscode.executeCompletionItemProvider",
    document.uri,
    position,
    PROBE,
  );
  if (others.items.some((item) => !isWord(item) && item.kind !== CompletionItemKind.Snippet)) {
    completedByOthers.add(document.languageId);
    return ours;
  }
  const taken = new Set(items.map(({ label }) => label));
  const words = others.items.filter((item) => isWord(item) && !taken.has(item.label));
  return new CompletionList([...items, ...words.map(({ label, kind }) => new CompletionItem(label, kind))], true);
}

/** clangd has plain words too while it starts, but it ranks them. */
function isWord({ kind, label, sortText }: CompletionItem): boolean {
  return kind === CompletionItemKind.Text && (sortText ?? label) === label;
}
