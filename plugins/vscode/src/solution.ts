/** A solution's cases with their latest results. The case panel and the Testing view are both drawn from this. */
import { CaseResult, ListedCase, Listing, Report, RunEvent } from "./reports";

export interface Case extends ListedCase {
  result?: CaseResult;
  /** The case has changed since its result. */
  isStale?: boolean;
  isRunning?: boolean;
}

export interface Run extends Report {
  kind: "test" | "stress";
  /** A save started it. */
  isUnasked: boolean;
  isOver: boolean;
  /** The cases have changed since, so the verdict no longer holds. */
  isStale: boolean;
  /** Results that belong to no listed case, such as the failure that a stress test is shrinking. */
  unlisted: CaseResult[];
}

export interface Solution extends Listing {
  cases: Case[];
  run?: Run;
}

export function relist(solution: Solution, listing: Listing): void {
  const { run } = solution;
  const before = new Map(solution.cases.map((it) => [it.name, it]));
  const cases = listing.cases.map((listed): Case => {
    const known = before.get(listed.name);
    before.delete(listed.name);
    if (known && (known.input !== listed.input || known.expected !== listed.expected)) {
      outdate(solution, known);
    }
    return Object.assign(known ?? { result: run?.unlisted.find(({ name }) => name === listed.name) }, listed);
  });
  before.forEach((deleted) => outdate(solution, deleted));
  Object.assign(solution, listing, { cases });
  if (run) {
    run.unlisted = run.unlisted.filter((result) => !cases.some((it) => it.result === result));
  }
}

export function outdate({ run }: Solution, changed: Case): void {
  changed.isStale = true;
  if (run?.isOver && changed.result) {
    run.isStale = true;
  }
}

export function begin(solution: Solution, kind: Run["kind"], isUnasked: boolean): Run {
  solution.run = { kind, isUnasked, isOver: false, isStale: false, summary: "starting…", unlisted: [] };
  abandon(solution);
  return solution.run;
}

export function advance(solution: Solution, run: Run, event: RunEvent): void {
  if (event.event === "finding") {
    const results = [...solution.cases.map((it) => it.result), ...run.unlisted];
    results.forEach((result) => result?.name === event.case && (result.finding = event));
  }
  if (run.isOver) {
    return;
  }
  run.summary = event.status;
  if (event.event === "start") {
    run.note = event.note;
    // From here on, an edit makes the coming result stale.
    const started = solution.cases.filter(({ name }) => event.cases?.includes(name));
    started.forEach((it) => Object.assign(it, { isRunning: true, isStale: false }));
  } else if (event.event === "compiled") {
    run.compile = event;
  } else if (event.event === "case") {
    record(solution, run, event);
  } else if (event.event === "progress") {
    run.note = event.note;
    run.unlisted = event.case ? [event.case] : [];
  }
}

/** With no report, the run was cancelled or could not start. */
export function finish(solution: Solution, run: Run, report: Report | null): void {
  const stopped = run.kind === "stress" && run.compile ? `stopped at ${run.summary.replace(/…$/, "")}` : "stopped";
  Object.assign(run, report ? { note: undefined, ...report, cases: undefined, unlisted: [] } : { summary: stopped });
  report?.cases?.forEach((result) => record(solution, run, result));
  abandon(solution);
  run.isOver = true;
}

/** What a case that did not finish still shows came from an older program. */
function abandon({ cases }: Solution): void {
  cases.filter((it) => it.isRunning).forEach((it) => Object.assign(it, { isRunning: false, result: undefined }));
}

function record({ cases }: Solution, run: Run, result: CaseResult): void {
  const listed = cases.find(({ name }) => name === result.name);
  if (listed) {
    Object.assign(listed, { result, isRunning: false });
  } else {
    run.unlisted.push(result);
  }
}
