/** The editor's settings, as the server takes them. */
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { workspace } from "vscode";

const EDITOR_ONLY = new Set(["serverPath", "indentOnType", "foldPasted", "trace"]);
const PATHS = new Set(["library", "snippets", "includeDirs", "listenDir"]);
const UNTRUSTED = { folder_settings: false, listen: false, build_ahead: false, test_on_save: false };

/** A setting that the user has not given is null, since a default sent from here would override kyopro's own settings files. */
export function serverOptions(): Record<string, unknown> {
  const configuration = workspace.getConfiguration("kyopro");
  const options: Record<string, unknown> = {};
  for (const key of Object.keys(workspace.getConfiguration().get<object>("kyopro") ?? {})) {
    if (!EDITOR_ONLY.has(key)) {
      const found = configuration.inspect(key);
      const value = (found?.workspaceValue ?? found?.globalValue) === undefined ? null : configuration.get(key);
      options[snakeCase(key)] = PATHS.has(key) ? withAbsolutePaths(value) : value;
    }
  }
  return workspace.isTrusted ? options : { ...options, ...UNTRUSTED };
}

export function chosenServer(): string {
  const chosen = String(workspace.getConfiguration("kyopro").get<string>("serverPath") ?? "").trim();
  // Even the user's own relative path must not start a program that an untrusted workspace supplies.
  return /[\\/]/.test(chosen) ? absolute(chosen, workspace.isTrusted ? workspaceRoot() : homedir()) : chosen;
}

function snakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** A value of the wrong type passes through, for the server to report. */
function withAbsolutePaths(value: unknown): unknown {
  if (Array.isArray(value)) {
    return value.map(withAbsolutePaths);
  }
  return typeof value === "string" ? absolute(value, workspaceRoot()) : value;
}

function workspaceRoot(): string {
  return workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
}

function absolute(path: string, root: string): string {
  const expanded = /^~([\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : path;
  return resolve(root, expanded.split("${workspaceFolder}").join(root));
}
