/** Choosing the judge's official tests. Except on macOS, one dialog cannot pick both files and folders. */
import { basename } from "node:path";
import { OpenDialogOptions, QuickPickItem, Uri, window } from "vscode";
import { uriOf } from "./solutions";
import { Solution } from "./state";

const SOURCES: (QuickPickItem & { dialog?: OpenDialogOptions })[] = [
  { label: "A zip…", dialog: { filters: { Zip: ["zip"] } } },
  { label: "A folder…", dialog: { canSelectFiles: false, canSelectFolders: true } },
];

/** The result is undefined if the user cancels. */
export async function askForOfficialTests(solution: Solution): Promise<string | undefined> {
  const last = solution.officialTests;
  const again: typeof SOURCES = last ? [{ label: `${basename(last)} again`, description: last }] : [];
  const choice = await window.showQuickPick([...again, ...SOURCES], { placeHolder: "Where are the official tests?" });
  if (!choice?.dialog) {
    return choice?.description;
  }
  const defaultUri = Uri.joinPath(last ? Uri.file(last) : uriOf(solution), "..");
  const chosen = await window.showOpenDialog({ ...choice.dialog, defaultUri, openLabel: "Run the Tests" });
  return chosen?.[0]?.fsPath;
}
