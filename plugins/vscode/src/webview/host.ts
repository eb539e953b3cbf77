/** The page's way to the extension. */
import { AboutSolution, FromPage } from "./messages";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const api = acquireVsCodeApi();

export function tell(message: FromPage): void {
  api.postMessage(message);
}

/** Each message names its solution, since the editor may have moved to another by the time that it arrives. */
export class Host {
  constructor(readonly solution: string) {}

  tell(message: AboutSolution): void {
    tell({ ...message, solution: this.solution });
  }

  /**
   * A click handler that runs one of the server's commands. After a click with the mouse, the keyboard returns to the code.
   * Otherwise the next space that the user typed would press the button again.
   */
  action(command: string, ...args: (string | number)[]): (click?: MouseEvent) => void {
    return (click) => {
      if (click?.detail) {
        tell({ type: "leave" });
      }
      this.tell({ type: "act", command, args: args.map(String) });
    };
  }

  opener(path?: string, line?: number, column?: number): () => void {
    return () => this.tell({ type: "openFile", path, line, column });
  }
}
