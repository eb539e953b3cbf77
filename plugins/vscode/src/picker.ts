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

/** The row that says that nothing matches has no entry. */
type Item = QuickPickItem & { entry?: Entry; isBest?: boolean };

/** The list opens at once, so that keys typed ahead go to it and not into the solution. */
export function pickEntry(server: Server, { uri, languageId }: TextDocument): Promise<Entry | undefined> {
  const picker: QuickPick<Item> & { sortByLabel?: boolean } = window.createQuickPick();
  // Otherwise VS Code puts suffix_array before dsu for `uf`. It has this property, but does not declare it.
  picker.sortByLabel = false;
  picker.placeholder = "Paste a library entry";
  picker.matchOnDescription = picker.matchOnDetail = true;

  async function search(query: string): Promise<Entry[]> {
    picker.busy = true;
    const found = (await server.request<Entry[]>("kyopro/entries", { uri: uri.toString(), languageId, query })) ?? [];
    if (picker.value === query) {
      picker.items = found.length ? found.map(itemOf) : [{ label: "No entry or snippet matches", alwaysShow: true }];
      picker.busy = false;
    }
    return found;
  }

  let latest = search("");
  return new Promise((resolve) => {
    picker.onDidChangeValue((query) => (latest = search(query)));
    picker.onDidAccept(async () => {
      // The top row may belong to an earlier query, so it stands for the best answer to the latest one.
      const [selected] = picker.selectedItems;
      const chosen = selected?.entry && !selected.isBest ? selected.entry : (await latest)[0];
      if (chosen) {
        resolve(chosen);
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

function itemOf(entry: Entry, index: number): Item {
  return {
    entry,
    isBest: index === 0,
    label: entry.name,
    description: entry.snippet ? "snippet" : entry.otherNames.join(", "),
    detail: entry.summary,
    alwaysShow: true,
  };
}
