/** Showing a message to the user. */
import { window } from "vscode";

const SHOW = {
  info: window.showInformationMessage,
  warning: window.showWarningMessage,
  error: window.showErrorMessage,
};
/** About this many characters fit in a notification's one line. */
const ONE_LINE = 55;

/** The result is the button that the user chose. VS Code cuts a message off unless it has a button, so a long one gets one. */
export function notify(severity: keyof typeof SHOW, message: string, ...buttons: string[]): Thenable<string | undefined> {
  // A message may quote a compiler or a problem's title, and VS Code would make a link of `[text](command:name)`.
  const plain = message.replaceAll("](", "] (");
  return SHOW[severity](plain, ...(buttons.length || plain.length <= ONE_LINE ? buttons : ["OK"]));
}
