// For tests only. It runs clangd and debugpy as their own extensions do, and lets a test read and arrange the editor
// by sending a function body to a socket file beside the workspace.
const { createServer } = require("node:net");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const AsyncFunction = (async () => {}).constructor;

exports.activate = (context) => {
  const clangd = new LanguageClient(
    "clangd",
    "clangd",
    { command: "clangd", args: ["--background-index=false", "--pch-storage=memory", "-j=1", "--log=error"] },
    {
      documentSelector: [{ language: "cpp", scheme: "file" }],
      middleware: {
        // Otherwise any punctuation would accept whichever suggestion had arrived in time.
        // A test sets `held` to a promise to stand for a slow clangd.
        provideCompletionItem: async (document, position, context, token, next) => {
          const list = await next(document, position, context, token);
          clangd.asked = true;
          await clangd.held;
          (list?.items ?? list)?.forEach((item) => (item.commitCharacters = []));
          return list;
        },
      },
    },
  );
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let request = "";
    socket.setEncoding("utf8");
    socket.on("data", (text) => (request += text));
    socket.on("error", () => {});
    socket.on("end", async () => {
      const { body, args } = JSON.parse(request);
      try {
        const run = new AsyncFunction("vscode", "editor", "clangd", "args", body);
        socket.end(JSON.stringify({ value: await run(vscode, vscode.window.activeTextEditor, clangd, args) }));
      } catch (error) {
        socket.end(JSON.stringify({ error: String(error.stack) }));
      }
    });
  });
  vscode.debug.registerDebugAdapterDescriptorFactory("debugpy", {
    createDebugAdapterDescriptor: () =>
      new vscode.DebugAdapterExecutable(`${process.env.VIRTUAL_ENV}/bin/python`, ["-m", "debugpy.adapter"]),
  });
  server.listen(`${vscode.workspace.workspaceFolders[0].uri.fsPath}.socket`);
  context.subscriptions.push(clangd, { dispose: () => server.close() });
};
