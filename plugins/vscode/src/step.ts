/** Stepping through a case, with whichever debug adapter there is, or else in the terminal. */
import {
  commands,
  debug,
  DebugAdapterExecutable,
  DebugAdapterTracker,
  DebugSession,
  DebugStackFrame,
  Disposable,
  extensions,
  SourceBreakpoint,
  Uri,
  workspace,
} from "vscode";
import type { Context } from "./actionTable";
import { uriOf } from "./solutions";
import { Launch, openTerminal } from "./terminal";

interface Plan {
  title: string;
  source: string;
  /** The first and last line of each pasted entry. */
  pasted: [number, number][];
  adapters: { name: string; configuration: object; command: string[] }[];
  terminal: Launch;
}

/** What kyopro adds to a launch configuration, under the key `kyopro`. */
type Ours = Pick<Plan, "source" | "pasted"> & { command: string[] };

interface Frame {
  id: number;
  line: number;
  source?: { path?: string };
}

interface Message {
  event?: string;
  command?: string;
  body?: { reason?: string; stackFrames?: Frame[] };
}

/** The debug type that each adapter's own extension registers. */
const TYPES: Record<string, string> = { cppdbg: "cppdbg", codelldb: "lldb", "lldb-dap": "lldb-dap", debugpy: "debugpy" };
/** The debug type that starts an adapter which the server has found. */
const OWN_TYPE = "kyopro";

let current: DebugSession | undefined;

export async function step({ server, runs, panel, solution, command, args }: Context): Promise<Plan | null> {
  void panel.reveal(solution);
  if (!(await runs.saveInputs(solution))) {
    return null;
  }
  const source = uriOf(solution);
  const lines = breakpointLines(source.fsPath).map(String);
  const plan = await server.execute<Plan>(command, solution.solution, args[0] ?? "", ...lines);
  if (!plan) {
    return null;
  }
  if (current) {
    await debug.stopDebugging(current);
  }
  const installed = plan.adapters.find(({ name }) => isInstalled(TYPES[name]));
  const adapter = installed ?? plan.adapters.find((it) => it.command.length);
  if (!adapter) {
    await openTerminal(plan.title, plan.terminal);
    return plan;
  }
  const ours: Ours = { source: plan.source, pasted: plan.pasted, command: adapter.command };
  const type = (installed && TYPES[installed.name]) ?? OWN_TYPE;
  const configuration = { ...adapter.configuration, type, request: "launch", name: plan.title, kyopro: ours };
  await debug.startDebugging(workspace.getWorkspaceFolder(source), configuration, { suppressSaveBeforeStart: true });
  return plan;
}

function isInstalled(wanted?: string): boolean {
  return extensions.all.some(({ packageJSON }) => {
    const { contributes } = packageJSON as { contributes?: { debuggers?: { type: string }[] } };
    return contributes?.debuggers?.some(({ type }) => type === wanted);
  });
}

function isSameFile(first: string | undefined, second: string): boolean {
  return first !== undefined && Uri.file(first).fsPath === Uri.file(second).fsPath;
}

function breakpointLines(path: string): number[] {
  return debug.breakpoints.flatMap((it) =>
    it instanceof SourceBreakpoint && it.enabled && isSameFile(it.location.uri.fsPath, path)
      ? [it.location.range.start.line + 1]
      : [],
  );
}

function oursIn(session: DebugSession): Ours | undefined {
  return session.configuration.kyopro as Ours | undefined;
}

export function supportStepping(): Disposable {
  const finders = new WeakMap<DebugSession, OwnFrameFinder>();
  return Disposable.from(
    debug.registerDebugAdapterDescriptorFactory(OWN_TYPE, {
      createDebugAdapterDescriptor: (session) => {
        const [program, ...args] = oursIn(session)?.command ?? [];
        return program ? new DebugAdapterExecutable(program, args) : undefined;
      },
    }),
    debug.registerDebugAdapterTrackerFactory("*", {
      createDebugAdapterTracker: (session) => {
        const ours = oursIn(session);
        if (ours) {
          current = session;
          finders.set(session, new OwnFrameFinder(ours));
        }
        return finders.get(session);
      },
    }),
    debug.onDidTerminateDebugSession((session) => (current = session === current ? undefined : current)),
    debug.onDidChangeActiveStackItem(() => finders.get(debug.activeStackItem?.session as DebugSession)?.advance()),
  );
}

/** After a crash, this moves VS Code from the library's frame in which the program stands to the user's own. */
class OwnFrameFinder implements DebugAdapterTracker {
  private frames: Frame[] = [];
  /** Why the program stopped. It is undefined once the right frame is shown. */
  private reason?: string;
  private readonly left = new Set<number>();

  constructor(private readonly ours: Ours) {}

  onDidSendMessage({ event, command, body }: Message): void {
    if (event === "stopped") {
      this.frames = [];
      this.left.clear();
      this.reason = body?.reason === "step" ? undefined : body?.reason;
    } else if (command === "stackTrace" && this.reason) {
      this.frames.push(...(body?.stackFrames ?? []));
      this.advance();
    }
  }

  /** VS Code loads the top frame first and the others later, so this is called until both are known. */
  advance(): void {
    const item = debug.activeStackItem;
    const index = item instanceof DebugStackFrame ? this.frames.findIndex(({ id }) => id === item.frameId) : -1;
    const frame = this.frames[index];
    if (!this.reason || !frame || this.left.has(frame.id)) {
      return;
    }
    const isAtBreakpoint = this.reason === "breakpoint" && breakpointLines(frame.source?.path ?? "").length > 0;
    if (this.isOwn(frame) || (index === 0 && isAtBreakpoint)) {
      this.reason = undefined;
    } else if (this.frames.slice(index).some((it) => this.isOwn(it))) {
      this.left.add(frame.id);
      void commands.executeCommand("workbench.action.debug.callStackDown");
    }
  }

  private isOwn({ source, line }: Frame): boolean {
    const isPasted = this.ours.pasted.some(([first, last]) => first <= line && line <= last);
    return isSameFile(source?.path, this.ours.source) && !isPasted;
  }
}
