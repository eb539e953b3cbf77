/** The page's building blocks. Strings become text nodes, so nothing that a program prints is ever markup. */
import { isPassing } from "../state";

export type Child = Node | string | false | 0 | null | undefined;

const ICONS = {
  run: "M4.5 2.5v11l9-5.5z",
  stop: "M3.5 3.5h9v9h-9z",
  add: "M8 2.5v11M2.5 8h11",
  delete: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9M6.8 7v4M9.2 7v4",
  debug:
    "M5 6.5h6v4a3 3 0 0 1-6 0zM6 6.5V5a2 2 0 0 1 4 0v1.5M2 9h3m6 0h3M2.7 4.7 5 7m8.3-2.3L11 7M2.7 13.3 5 11.5m8.3 1.8L11 11.5",
  step: "M8 2v7M5 6.5l3 3 3-3M8 12.2a.9.9 0 1 0 0 1.8.9.9 0 0 0 0-1.8",
  fold: "M6 3.5l4.5 4.5L6 12.5",
};

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...present(children));
  return made;
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const create = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [create("svg"), create("path")];
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", name);
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function button(className: string, tooltip: string, onClick: (click: MouseEvent) => void, ...children: Child[]) {
  const made = element("button", className, ...children);
  made.title = tooltip;
  made.ariaLabel = made.textContent ? null : tooltip;
  made.addEventListener("click", onClick);
  return made;
}

export function toneOf(verdict?: string | null): string {
  return !verdict ? "" : verdict === "AC" ? "passed" : isPassing(verdict) ? "ran" : "failed";
}

export function badge(verdict: string, isOutdated = false): HTMLElement {
  return element("span", `badge ${isOutdated ? "old" : toneOf(verdict)}`, verdict);
}

export function paragraph(className: string, text?: string | null): Child {
  return text && element("p", className, text);
}

/** One paragraph for each line of kyopro's own wording, in which backticks mark code. */
export function prose(className: string, text?: string | null): Child[] {
  const withCode = (line: string) => line.split(/`([^`]+)`/).map((it, index) => (index % 2 ? element("code", "", it) : it));
  return text ? text.split("\n").map((line) => element("p", className, ...withCode(line))) : [];
}

export function disclosure(title: string, isOpen: boolean, ...children: Child[]): HTMLElement {
  const made = element("details", "", element("summary", "", title), ...children);
  made.open = isOpen;
  return made;
}

/** A part of the page that is rebuilt only when what it shows has changed, and keeps the keyboard's place. */
export class Region {
  readonly root: HTMLElement;
  private shown?: string;

  constructor(className: string) {
    this.root = element("div", className);
  }

  update(data: unknown, build: () => Child[]): void {
    const wanted = JSON.stringify(data) ?? "";
    if (wanted !== this.shown) {
      const stops = () => [...this.root.querySelectorAll<HTMLElement>("button, summary, pre")];
      const index = document.hasFocus() ? stops().indexOf(document.activeElement as HTMLElement) : -1;
      this.shown = wanted;
      this.root.replaceChildren(...present(build()));
      if (index >= 0) {
        (stops()[index] ?? stops().at(-1) ?? this.root.closest("section")?.querySelector("button"))?.focus();
      }
    }
  }
}
