/** What the user has typed into the case panel and the server has yet to write. */
import { Server } from "./server";
import { outdate, Solution } from "./solution";
import { Solutions, uriOf } from "./solutions";

export interface Draft {
  input?: string;
  expected?: string;
}

const PAUSE_MS = 400;

export class Drafts {
  /** By the case's name. */
  private readonly unsaved = new Map<Solution, Map<string, Draft>>();
  private timer?: NodeJS.Timeout;
  private saving = Promise.resolve();

  constructor(
    private readonly server: Server,
    private readonly solutions: Solutions,
  ) {}

  of(solution: Solution, name: string): Draft | undefined {
    return this.unsaved.get(solution)?.get(name);
  }

  add(solution: Solution, name: string, draft: Draft): void {
    const drafts = this.unsaved.get(solution) ?? new Map<string, Draft>();
    this.unsaved.set(solution, drafts.set(name, { ...drafts.get(name), ...draft }));
    solution.cases.filter((it) => it.name === name).forEach((it) => outdate(solution, it));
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
    await this.solutions.load(uriOf(solution));
    return reply !== null;
  }
}
