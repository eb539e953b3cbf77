/** What is known of the problem's input, and the place to paste its statement. */
import { Solution } from "../state";
import { button, element, paragraph, Region } from "./elements";
import { Host, tell } from "./host";
import { Focus } from "./messages";
import { sentences } from "./runView";

const READ = "kyopro.statement";
const OPEN = "kyopro.openConstraints";
const FORMS = ["text/html", "text/plain"];

export class StatementView {
  private readonly known = new Region("notes");
  private readonly pasteBox = element("textarea", "box");
  readonly root = element("div", "notes", this.known.root, this.pasteBox);

  constructor(private readonly host: Host) {
    const box = this.pasteBox;
    Object.assign(box, { hidden: true, rows: 2, placeholder: "Copy the problem's whole page, and paste it here", ariaLabel: "Statement" });
    box.addEventListener("blur", () => document.hasFocus() && (box.hidden = true));
    box.addEventListener("keydown", ({ key }) => key === "Escape" && (box.hidden = true));
    box.addEventListener("paste", (event) => {
      event.preventDefault();
      this.send(FORMS.map((form) => event.clipboardData?.getData(form) ?? ""));
    });
  }

  update({ constraints, next }: Solution, focus?: Focus): void {
    const { host } = this;
    const tooltip = "First select the problem's whole page in your browser, and copy it (Ctrl+Alt+V)";
    const isSuggested = next?.command === READ;
    this.known.update([constraints, isSuggested], () => [
      !isSuggested &&
        element(
          "p",
          "note",
          constraints ? button("link", constraints.path, host.action(OPEN), "Constraints") : "Constraints",
          `: ${constraints?.summary ?? "not known"}. `,
          !constraints?.isKnown && button("link", tooltip, host.action(READ), "Read the statement"),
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
