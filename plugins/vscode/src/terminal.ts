/** Running a solution by hand. A task takes its words with no shell, and its terminal outlives the program. */
import { basename } from "node:path";
import { ProcessExecution, Task, TaskExecution, tasks, TaskScope, Uri } from "vscode";
import { Server } from "./server";

export interface Launch {
  command: [string, ...string[]];
  cwd: string;
  env?: Record<string, string>;
}

export async function runInTerminal(server: Server, source: Uri): Promise<Launch | null> {
  const launch = await server.execute<Launch>("kyopro.run", source.toString());
  if (launch) {
    await openTerminal(basename(source.fsPath), launch);
  }
  return launch;
}

/** The new terminal takes the place of kyopro's last one. */
export async function openTerminal(title: string, launch: Launch): Promise<void> {
  await Promise.all(tasks.taskExecutions.filter(({ task }) => task.definition.type === "kyopro").map(end));
  const [program, ...args] = launch.command;
  const execution = new ProcessExecution(program, args, { cwd: launch.cwd, env: launch.env });
  const task = new Task({ type: "kyopro" }, TaskScope.Workspace, title, "kyopro", execution, []);
  task.presentationOptions = { focus: true, clear: true, echo: false, showReuseMessage: false };
  await tasks.executeTask(task);
}

function end(execution: TaskExecution): Promise<void> {
  return new Promise((resolve) => {
    const waiting = tasks.onDidEndTask((ended) => {
      if (ended.execution === execution) {
        waiting.dispose();
        resolve();
      }
    });
    execution.terminate();
  });
}
