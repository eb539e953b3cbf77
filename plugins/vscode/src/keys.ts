/** Competitive Programming Helper binds Ctrl+Alt+B too. Which binding wins is left to chance, so ours gives way. */
import { commands, Disposable, extensions } from "vscode";

const CPH = "DivyanshuAgrawal.competitive-programming-helper";

export function yieldKeyToCph(): Disposable {
  const update = () => void commands.executeCommand("setContext", "kyopro.hasCph", Boolean(extensions.getExtension(CPH)));
  update();
  return extensions.onDidChange(update);
}
