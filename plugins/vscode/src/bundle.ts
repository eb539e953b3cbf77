/** Bundling a solution into the clipboard. */
import { env, Uri, window } from "vscode";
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
    void window.showInformationMessage(`Copied the bundle (${size} KB).`);
    bundle.warnings.forEach((warning) => void window.showWarningMessage(warning));
  }
  return bundle;
}
