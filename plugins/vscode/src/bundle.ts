/** Bundling a solution into the clipboard. */
import { env, Uri } from "vscode";
import { notify } from "./notify";
import { Server } from "./server";

interface Bundle {
  text: string;
  warnings: string[];
}

export async function copyBundle(server: Server, command: string, source: Uri): Promise<Bundle | null> {
  const bundle = await server.execute<Bundle>(command, source.toString());
  if (bundle) {
    await env.clipboard.writeText(bundle.text);
    const size = (Buffer.byteLength(bundle.text) / 1024).toFixed(1);
    void notify("info", `Copied the bundle (${size} KB).`);
    bundle.warnings.forEach((warning) => void notify("warning", warning));
  }
  return bundle;
}
