/** Scoring a heuristic solution, and the view of its kept runs. The server makes the view's page. */
import { basename } from "node:path";
import { ViewColumn, WebviewPanel, window } from "vscode";
import type { Context } from "./actionTable";
import { Server } from "./server";
import { uriOf } from "./solutions";

/** What the page asks for: another run, or the picture of one seed. */
interface Wish {
  run: number;
  seed?: string;
}

/** The open views, by their solutions' URIs. */
const views = new Map<string, WebviewPanel>();

export async function score(context: Context): Promise<unknown> {
  const { runs, panel, solution, command, args } = context;
  void panel.reveal(solution);
  const report = (await runs.start(solution, command, args)) as { run?: number } | null;
  if (report?.run) {
    await showScores({ ...context, args: [] });
  }
  return report;
}

export async function showScores({ server, solution, args }: Context): Promise<void> {
  const uri = solution.solution;
  const page = await server.execute<{ html: string }>("kyopro.scorePage", uri, ...args);
  if (page) {
    const view = views.get(uri) ?? openView(server, uri, `Scores of ${basename(uriOf(solution).fsPath)}`);
    view.webview.html = page.html;
    view.reveal(undefined, true);
  }
}

function openView(server: Server, uri: string, title: string): WebviewPanel {
  const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
  const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
  const view = window.createWebviewPanel("kyopro.scores", title, place, options);
  views.set(uri, view);
  view.onDidDispose(() => views.delete(uri));
  view.webview.onDidReceiveMessage(async ({ run, seed }: Wish) => {
    // The zeros keep the number apart from a run's name, which may be a number too.
    const number = `000${run}`;
    const reply = await (seed === undefined
      ? server.execute<{ html: string }>("kyopro.scorePage", uri, number)
      : server.execute<{ html?: string }>("kyopro.scoreSeed", uri, number, seed));
    if (reply && views.get(uri) === view) {
      if (reply.html) {
        view.webview.html = reply.html;
      } else {
        await view.webview.postMessage({ ...reply, run, seed });
      }
    }
  });
  return view;
}
