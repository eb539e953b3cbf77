/** Submitting. The server checks the solution and serves the browser's extension; the clipboard is the editor's. */
import { commands, env, Uri, window } from "vscode";
import type { Context } from "./actionTable";
import { notify } from "./notify";
import { Action } from "./state";

interface Reply {
  outcome: "submitted" | "paste" | "stopped" | "cancelled" | "ignored";
  summary: string;
  warnings: string[];
  /** The offer to submit anyway. */
  action?: Action;
  text?: string;
  url?: string | null;
  withoutClipboard?: string;
}

export async function submit({ server, runs, panel, solution, command, args }: Context): Promise<Reply | null> {
  void panel.reveal(solution);
  if (!(await runs.saveInputs(solution))) {
    return null;
  }
  const replying = server.execute<Reply>(command, solution.solution, ...args);
  const status = window.setStatusBarMessage("$(sync~spin) kyopro: submitting…");
  const reply = await replying.finally(() => void status.dispose());
  if (reply) {
    void show(reply, solution.solution);
  }
  return reply;
}

async function show({ outcome, summary, warnings, action, text, url, withoutClipboard }: Reply, source: string) {
  warnings.forEach((warning) => void notify("warning", `kyopro: ${warning}`));
  if (outcome === "ignored") {
    window.setStatusBarMessage(`kyopro: ${summary}`, 5000);
  } else if (action) {
    if (await notify("warning", `kyopro: ${summary}`, action.title)) {
      await commands.executeCommand(action.command, source, ...action.arguments);
    }
  } else if (text !== undefined && !(await copy(text))) {
    // The form stays closed, or the user would paste whatever the clipboard held before.
    void notify("error", `kyopro: ${withoutClipboard}`);
  } else {
    void notify("info", `kyopro: ${summary}`);
    if (url && !(await env.openExternal(Uri.parse(url)))) {
      void notify("warning", `kyopro: the page did not open; see ${url}`);
    }
  }
}

function copy(text: string): Thenable<boolean> {
  return env.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
}
