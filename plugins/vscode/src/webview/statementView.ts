/** What is known of the problem's input, and the place to paste its statement. */
import { Solution } from "../state";
import { button, element, paragraph, Region } from "./elements";
import { Host, tell } from "./host";
import { Focus } from "./messages";
import { sentences } from "./runView";
import type { Section } from "./solutionView";

const READ = "kyopro.statement";
const FORMS = ["text/html", "text/plain"];

export class StatementView implements Section {
  private readonly known = new Region("notes");
  private readonly pasteBox = element("textarea", "box");
  readonly root = element("div", "notes", this.known.root, this.pasteBox);

  constructor(private readonly host: Host) {
    const box = this.pasteBox;
    Object.assign(box, { hidden: true, rows: 2, placeholder: "Paste the problem's page here", ariaLabel: "Statement" });
    box.addEventListener("blur", () => document.hasFocus() && (box.hidden = true));
    box.addEventListener("keydown", ({ key }) => key === "Escape" && (box.hidden = true));
    box.addEventListener("paste", (event) => {
      event.preventDefault();
      this.send(FORMS.map((form) => event.clipboardData?.getData(form) ?? ""));
    });
  }

  update({ constraints }: Solution, focus?: Focus): void {
    const { host } = this;
    const tooltip = "Select the problem's whole page in your browser and copy it first (Ctrl+Alt+V)";
    this.known.update(constraints, () => [
      element(
        "p",
        "note",
        constraints && button("link", constraints.path, host.action("kyopro.openConstraints"), "Constraints"),
        constraints ? `: ${constraints.summary}. ` : "For the true constraints, copy the problem's page and ",
        button("link", tooltip, host.action(READ), constraints ? "read the statement" : "read it"),
      ),
      paragraph("message", constraints?.error),
      constraints?.unread.length &&
        sentences("kyopro did not understand this, so generated inputs may break it:", constraints.unread),
    ]);
    if (focus?.statement) {
      this.pasteBox.hidden = false;
      this.pasteBox.focus();
      // Where the page may not read the clipboard, the box waits for the user to paste.
      void readClipboard().then(
        (texts) => this.send(texts),
        () => undefined,
      );
    }
  }

  private send(texts: string[]): void {
    const given = texts.filter((text) => text.trim());
    if (given.length && !this.pasteBox.hidden) {
      this.pasteBox.hidden = true;
      this.host.action(READ, ...given)();
      tell({ type: "leave" });
    }
  }
}

/** Chromium would strip the scripts and annotations that hold a formula's TeX. The page is only passed on, as text. */
async function readClipboard(): Promise<string[]> {
  const clipboard: { read(options: object): Promise<ClipboardItems> } = navigator.clipboard;
  const [item] = await clipboard.read({ unsanitized: ["text/html"] });
  return Promise.all(FORMS.map(async (form) => (item?.types.includes(form) ? (await item.getType(form)).text() : "")));
}
