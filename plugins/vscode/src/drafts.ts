/** What the user has typed into the case panel and the server has yet to write. */
import { Server } from "./server";
import { Solutions } from "./solutions";
import { Case, Solution } from "./state";
import { Draft } from "./webview/messages";

const PAUSE_MS = 400;

export class Drafts {
  /** The drafts of each solution, by their cases' names. */
  private readonly unsaved = new Map<Solution, Map<string, Draft>>();
  private timer?: NodeJS.Timeout;
  private saving = Promise.resolve();

  constructor(
    private readonly server: Server,
    private readonly solutions: Solutions,
  ) {}

  /** The case as it will be once its draft is saved. */
  appliedTo(solution: Solution, listed: Case): Case {
    const draft = this.unsaved.get(solution)?.get(listed.name);
    return draft ? { ...listed, ...draft, outdated: listed.result !== null } : listed;
  }

  add(solution: Solution, name: string, draft: Draft): void {
    const drafts = this.unsaved.get(solution) ?? new Map<string, Draft>();
    this.unsaved.set(solution, drafts.set(name, { ...drafts.get(name), ...draft }));
    this.solutions.touch(solution);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), PAUSE_MS);
  }

  /** A draft that cannot be written stays, and the server says why. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.saving = this.saving.then(async () => {
      for (const [solution, drafts] of this.unsaved) {
        for (const [name, draft] of drafts) {
          const isListed = solution.cases.some((it) => it.name === name);
          if ((!isListed || (await this.write(solution, name, draft))) && drafts.get(name) === draft) {
            drafts.delete(name);
            this.solutions.touch(solution);
          }
        }
      }
    });
    return this.saving;
  }

  isSaved(solution: Solution): boolean {
    return !this.unsaved.get(solution)?.size;
  }

  private async write(solution: Solution, name: string, { input, expected }: Draft): Promise<boolean> {
    const reply = await this.server.execute(
      "kyopro.editCase",
      solution.solution,
      name,
      input ?? null,
      expected ?? null,
    );
    return reply !== null;
  }
}
