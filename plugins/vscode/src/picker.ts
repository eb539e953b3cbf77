/** Choosing a library entry, in the server's order. */
import { QuickPick, QuickPickItem, TextDocument, window } from "vscode";
import { Server } from "./server";

interface Entry {
  name: string;
  summary: string;
  otherNames: string[];
  /** Set for a snippet, which is inserted and not pasted. */
  snippet?: string;
}

type Item = QuickPickItem & { entry: Entry };

/** The list opens at once, so that keys typed ahead go to it and not into the solution. */
export function pickEntry(server: Server, { uri, languageId }: TextDocument): Promise<Entry | undefined> {
  const search = async (query: string) =>
    (await server.request<Entry[]>("kyopro/entries", { uri: uri.toString(), languageId, query })) ?? [];
  const picker: QuickPick<Item> & { sortByLabel?: boolean } = window.createQuickPick();
  // Otherwise VS Code puts suffix_array before dsu for `uf`. It has this property, but does not declare it.
  picker.sortByLabel = false;
  picker.placeholder = "Paste a library entry";
  picker.matchOnDescription = picker.matchOnDetail = true;
  const all = search("");
  let shownFor: string | undefined;

  async function show(query: string): Promise<Item[]> {
    const found = await (query ? search(query) : all);
    const names = new Set(found.map(({ name }) => name));
    // VS Code's own loose matching picks from the rest.
    const rest = (await all).filter(({ name }) => !names.has(name));
    const items = [...found, ...rest].map((entry) => ({
      entry,
      label: entry.name,
      description: entry.snippet ? "snippet" : entry.otherNames.join(", "),
      detail: entry.summary,
      alwaysShow: names.has(entry.name),
    }));
    if (picker.value === query) {
      picker.items = items;
      shownFor = query;
    }
    return items.slice(0, found.length);
  }

  let latest = show("");
  return new Promise((resolve) => {
    picker.onDidChangeValue((query) => (latest = show(query)));
    picker.onDidAccept(async () => {
      // Enter may come before the answer to what was typed.
      const [best] = shownFor === picker.value ? [] : await latest;
      const chosen = best ?? picker.selectedItems[0];
      if (chosen) {
        resolve(chosen.entry);
        picker.hide();
      }
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}
