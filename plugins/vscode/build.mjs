// Bundles the extension into one file, beside the case panel's page and the licences of the packages in it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});

await build({
  entryPoints: ["src/webview/panel.ts", "src/webview/panel.css"],
  outdir: "dist",
  bundle: true,
  minify: true,
});

const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const folders = new Set(Object.keys(metafile.inputs).flatMap((input) => packageFolder.exec(input)?.[0] ?? []));
const notices = [...folders].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
});
writeFileSync("dist/third-party-notices.txt", notices.join("\n\n"));
