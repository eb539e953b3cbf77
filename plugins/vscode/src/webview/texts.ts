/** The boxes that hold a case's input, expected output and output. */
import { Token } from "../state";
import { Child, element } from "./elements";

const MOST_ROWS = 10;

function withoutLastNewline(text: string): string {
  return text.replace(/\n$/, "");
}

export function labelled(title: string, box: HTMLElement, ...links: Child[]): HTMLElement {
  box.ariaLabel = title;
  return element("div", `field ${title.toLowerCase()}`, element("div", "label", title, ...links), box);
}

/** Tints the line and scrolls to it. */
function markLine(box: HTMLElement, text: string, line?: number): void {
  const isMarked = line !== undefined && line <= text.split("\n").length;
  box.classList.toggle("marked", isMarked);
  if (isMarked) {
    box.style.setProperty("--line", String(line - 1));
    requestAnimationFrame(() => (box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight)));
  }
}

/** Read-only text, with the first wrong token marked. */
export function textBox(whole: string, wrong?: Token): HTMLElement {
  const text = withoutLastNewline(whole);
  const lines = text.split("\n");
  const box = element("pre", "box", text);
  box.tabIndex = 0;
  markLine(box, text, wrong?.line);
  const characters = [...(lines[(wrong?.line ?? 0) - 1] ?? "")];
  if (wrong?.text && wrong.column <= characters.length) {
    const before = [...lines.slice(0, wrong.line - 1), characters.slice(0, wrong.column - 1).join("")].join("\n");
    const token = /^\S*/.exec(text.slice(before.length))?.[0] ?? "";
    const mark = element("mark", "", token);
    box.replaceChildren(before, mark, text.slice(before.length + token.length));
    requestAnimationFrame(
      () => (box.scrollLeft = mark.offsetLeft + mark.offsetWidth > box.clientWidth ? mark.offsetLeft - 40 : 0),
    );
  }
  return box;
}

export class EditableBox {
  readonly area = element("textarea", "box");
  private text = "";
  private markedLine?: number;

  constructor(placeholder: string, onEdit: (text: string) => void) {
    Object.assign(this.area, { placeholder, spellcheck: false, wrap: "off" });
    this.area.addEventListener("input", () => {
      this.text = this.area.value;
      this.fit();
      onEdit(/(^|\n)$/.test(this.text) ? this.text : `${this.text}\n`);
    });
  }

  /** What is being typed is never replaced. */
  update(whole: string, isEditable: boolean, wrongLine?: number): void {
    const text = withoutLastNewline(whole);
    if (!(document.hasFocus() && document.activeElement === this.area) && text !== withoutLastNewline(this.text)) {
      this.area.value = this.text = text;
    }
    this.area.readOnly = !isEditable;
    this.fit();
    if (wrongLine !== this.markedLine) {
      this.markedLine = wrongLine;
      markLine(this.area, text, wrongLine);
    }
  }

  private fit(): void {
    this.area.rows = Math.min(this.text.split("\n").length, MOST_ROWS);
  }
}

/** Whether two outputs are narrow enough to stand side by side in a side bar. */
export function isNarrow(...texts: (string | null | undefined)[]): boolean {
  return texts.every((text) => !/.{17}/.test(text ?? ""));
}
