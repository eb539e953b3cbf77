/** Reading the problem's statement from the clipboard. */
import { env, window } from "vscode";
import type { Context } from "./actionTable";
import { notify } from "./notify";

interface Reply {
  /** True if the server's machine has no clipboard to read. */
  needs_text?: boolean;
  summary: string;
  /** The rules that a sample breaks. */
  dropped: string[];
}

/**
 * Only the clipboard's HTML keeps the formulas, and VS Code gives extensions only its plain text. So the server reads the
 * clipboard where that is the user's own. Elsewhere the panel's page does, and comes back here with the texts as `args`.
 */
export async function readStatement({ server, panel, solution, command, args }: Context): Promise<Reply | null> {
  const needsPage = !args.length && env.remoteName !== undefined;
  const reply = needsPage ? null : await server.execute<Reply>(command, solution.solution, ...args);
  if (needsPage || reply?.needs_text) {
    await panel.focus(solution, { statement: true });
    return null;
  }
  if (reply) {
    await panel.reveal(solution);
    window.setStatusBarMessage(`kyopro: ${reply.summary}`, 15_000);
    reply.dropped.forEach((reason) => void notify("warning", `A rule was dropped: ${reason}`));
  }
  return reply;
}
