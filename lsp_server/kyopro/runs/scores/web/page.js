// Whatever a solution or a tool printed is added as text. A picture is shown in a frame that can run and load nothing.
"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const editor = globalThis.acquireVsCodeApi?.();
const state = { run: data.chosen, seed: null, column: null, measure: "relative", orders: { runs: ["run", -1] } };
const [WIDTH, HEIGHT, LEFT, BOTTOM] = [560, 200, 90, 34];

const byId = (id) => document.getElementById(id);
const digits = (value) => (Math.abs(value) >= 1000 ? { maximumFractionDigits: 1 } : { maximumSignificantDigits: 5 });
const number = (value) => (typeof value === "number" ? value.toLocaleString("en-US", digits(value)) : (value ?? "-"));
const percent = (value) => `${value.toFixed(2)}%`;
const gain = (value) => (value === null ? "-" : `${value > 0 ? "+" : ""}${percent(value)}`);
const columnName = (column) => (/^\d+$/.test(column) ? `input ${column}` : column);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) node.append(child);
  return node;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A missing value sorts first, and numbers come before words. */
function order(a, b) {
  const kinds = [a, b].map((value) => (value == null ? 0 : typeof value === "number" ? 1 : 2));
  return kinds[0] - kinds[1] || (a < b ? -1 : a > b ? 1 : 0);
}

/** A column has a `title`, a `value` for each row, and may have a `format` and a `style`. */
function showTable(id, columns, rows, isChosen, choose) {
  const [title, direction] = state.orders[id] ?? [];
  const sorter = columns.find((column) => column.title === title);
  const sorted = sorter ? [...rows].sort((a, b) => direction * order(sorter.value(a), sorter.value(b))) : rows;
  const heading = (column, index) => {
    const sort = () => {
      state.orders[id] = [column.title, column === sorter ? -direction : 1];
      showTable(id, columns, rows, isChosen, choose);
      byId(id).querySelectorAll("button")[index].focus();
    };
    const way = column !== sorter ? "none" : direction > 0 ? "ascending" : "descending";
    const style = column.style === words ? "words" : "";
    return html("th", { "aria-sort": way, class: style }, html("button", { onclick: sort }, column.title));
  };
  const line = (row) => {
    const cells = columns.map(({ value, format = number, style }) =>
      html("td", { class: style?.(value(row)) ?? "" }, format(value(row))),
    );
    const onclick = (event) => {
      byId(id).querySelector(".chosen")?.classList.remove("chosen");
      event.currentTarget.classList.add("chosen");
      choose(row);
    };
    const onkeydown = (event) => event.key === "Enter" && onclick(event);
    return html("tr", { class: isChosen(row) ? "chosen" : "", tabindex: 0, onclick, onkeydown }, cells);
  };
  const head = html("thead", {}, html("tr", {}, columns.map(heading)));
  byId(id).replaceChildren(html("table", {}, head, html("tbody", {}, sorted.map(line))));
}

/** Scrolls a table, and not the page, if its chosen row is out of sight. */
function revealChosen(id) {
  const [table, row] = [byId(id), byId(id).querySelector(".chosen")];
  const below = row && row.offsetTop + row.offsetHeight - table.scrollTop;
  if (row && (below < 2 * row.offsetHeight || below > table.clientHeight)) {
    table.scrollTop = row.offsetTop - table.clientHeight / 2;
  }
}

const words = () => "words";
const column = (title, key, format, style) => ({ title, value: (row) => row[key], format, style });

function showChoice(id, choices, label, redraw) {
  if (!choices.includes(state[id])) state[id] = choices[0];
  byId(id).replaceChildren(...choices.map((choice) => html("option", { value: choice }, label(choice))));
  byId(id).value = state[id];
  byId(id).onchange = () => {
    state[id] = byId(id).value;
    redraw();
  };
}

/** Draws the axes. `marks` gets the functions from an index to x and from a value to y. */
function showPlot(id, labels, [low, high], format, marks) {
  const x = (index) => LEFT + ((index + 0.5) * (WIDTH - LEFT)) / labels.length;
  const y = (value) => HEIGHT - BOTTOM - ((value - low) / (high - low || 1)) * (HEIGHT - BOTTOM - 16);
  const grid = [...new Set([low, (low + high) / 2, high])].flatMap((value) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, format(value)),
  ]);
  const names = labels
    .map((label, index) => centred(x(index), HEIGHT - BOTTOM + 16, label))
    .filter((_, index) => index % Math.ceil(labels.length / 12) === 0);
  byId(id).replaceChildren(svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, grid, names, marks(x, y)));
}
const centred = (x, y, text) => svg("text", { x, y, "text-anchor": "middle" }, text);

/** The ends of an axis. It leaves out values far worse than the median, or they would flatten all the others. */
function usefulRange(values, isHigherBetter) {
  if (!values.length) return [0, 0];
  const sorted = [...values].sort((a, b) => (isHigherBetter ? b - a : a - b));
  const [best, median] = [sorted[0], sorted[Math.floor(sorted.length / 2)]];
  const near = sorted.filter((value) => best === median || Math.abs(value - best) <= 10 * Math.abs(median - best));
  return [Math.min(...near), Math.max(...near)];
}

function showRunPlot() {
  const runs = data.runs.filter((run) => run[state.measure] !== null);
  const values = runs.map((run) => run[state.measure]);
  const format = state.measure === "relative" ? percent : number;
  const range = usefulRange(values, state.measure === "relative" || data.objective === "max");
  const drawn = values.map((value) => Math.min(Math.max(value, range[0]), range[1]));
  showPlot("run-plot", runs.map((run) => run.run), range, format, (x, y) => [
    svg("polyline", { points: drawn.map((value, index) => `${x(index)},${y(value)}`).join(" ") }),
    ...runs.map((run, index) => {
      const marks = { bad: run.failed, chosen: run.run === state.run, beyond: drawn[index] !== values[index] };
      const style = Object.keys(marks).filter((name) => marks[name]).join(" ");
      const tip = svg("title", {}, `run ${run.run} ${run.name}: ${format(values[index])}, ${run.failed} failed`);
      return svg("circle", { cx: x(index), cy: y(drawn[index]), r: 4, class: style, onclick: () => chooseRun(run) }, tip);
    }),
  ]);
}

function showGroupPlot() {
  const groups = new Map(data.details[state.run].groups).get(state.column);
  // Groups often differ by less than one point, which an axis from 0 would hide.
  const low = Math.max(0, Math.min(99, ...groups.map((group) => Math.floor(2 * group.relative - 100))));
  showPlot("group-plot", groups.map((group) => group.label), [low, 100], percent, (x, y) =>
    groups.flatMap(({ label, seeds, failed, mean, relative, comparison }, index) => {
      const width = Math.min(60, (0.7 * (WIDTH - LEFT)) / groups.length);
      const box = { x: x(index) - width / 2, width, y: y(relative), height: y(low) - y(relative) };
      const change = comparison ? `; ${gain(comparison.gain.mean)}, ${comparison.conclusion}` : "";
      const bar = svg("rect", box, svg("title", {}, `${label}: ${seeds} seeds, ${failed} failed, mean ${number(mean)}${change}`));
      if (groups.length > 12) return [bar];
      return [bar, centred(x(index), y(relative) - 4, relative.toFixed(1)), centred(x(index), HEIGHT - 4, `(${seeds})`)];
    }),
  );
}

function chooseRun({ run }) {
  if (editor && !data.details[run]) return editor.postMessage({ run });
  state.run = run;
  showRun();
}

function showRun() {
  const runColumns = [
    column("run", "run"),
    column("name", "name", String, words),
    column("started", "started", (time) => time.slice(5, 16).replace("T", " ")),
    column("seeds", "seeds"),
    column("failed", "failed", number, (count) => (count ? "bad" : "")),
    column("mean", "mean"),
    column("relative", "relative", percent),
    column("max ms", "slowest_ms"),
  ];
  showTable("runs", runColumns, data.runs, (run) => run.run === state.run, chooseRun);
  revealChosen("runs");
  showRunPlot();
  const missing = `This file has no seeds of run ${state.run}. To see them: kyopro score ${data.source} --html ${state.run}`;
  const { lines, seeds, worst, groups } = data.details[state.run] ?? { lines: [missing], seeds: [], groups: [] };
  byId("lines").replaceChildren(...lines.map((line) => html("p", {}, line)));
  // The worst seed is shown first, unless this file holds pictures only of others.
  const pictured = state.run === data.chosen && !(worst in data.views) ? Object.keys(data.views)[0] : undefined;
  state.seed = seeds.find((seed) => seed.name === (pictured ?? worst)) ?? null;
  const seedColumns = [
    column("seed", "name", String, words),
    column("verdict", "verdict", String, (verdict) => (verdict === "AC" ? "" : "bad")),
    column("score", "score"),
    column("relative", "relative", percent),
    column("gain", "gain", gain, (value) => (value < 0 ? "bad" : value > 0 ? "good" : "")),
    column("ms", "wall_ms"),
    ...groups.map(([name]) => ({ title: columnName(name), value: (seed) => seed.values[name] })),
  ];
  showTable("seeds", seedColumns, seeds, (seed) => seed === state.seed, (seed) => {
    chooseSeed(seed);
    byId("seed").firstChild.scrollIntoView({ block: "nearest" });
  });
  revealChosen("seeds");
  byId("grouping").hidden = !groups.length;
  if (groups.length) {
    // A column that is the same for every seed is a poor first choice.
    state.column ??= groups.find(([, parts]) => parts.length > 1)?.[0];
    showChoice("column", groups.map(([name]) => name), columnName, showGroupPlot);
    showGroupPlot();
  }
  byId("seed").replaceChildren();
  if (state.seed) chooseSeed(state.seed);
}

function chooseSeed(seed) {
  state.seed = seed;
  editor?.postMessage({ run: state.run, seed: seed.name });
  const command = `kyopro score ${data.source} --html ${state.run} --seeds ${seed.name}`;
  const note = editor ? "Drawing…" : `This file has no picture of this seed. To see it: ${command}`;
  showSeed((state.run === data.chosen && data.views[seed.name]) || { note });
}

function showSeed({ picture, note, stderr }) {
  const fitted = "<style>body{margin:0}body>svg{width:100vw;height:100vh;display:block}</style>";
  const parts = [
    html("h2", {}, `Seed ${state.seed.name} of run ${state.run}`),
    state.seed.message && html("pre", { class: "bad" }, state.seed.message),
    note && html("pre", {}, note),
    picture && html("iframe", { sandbox: "", title: "The official visualiser", srcdoc: fitted + picture }),
    stderr && html("h2", {}, "stderr"),
    stderr && html("pre", {}, stderr),
  ];
  byId("seed").replaceChildren(...parts.filter(Boolean));
}

if (editor) {
  addEventListener("message", ({ data: view }) => {
    if (view.run === state.run && view.seed === state.seed?.name) showSeed(view);
  });
}
document.title = `Scores of ${data.source}`;
document.querySelector("h1").textContent = `${document.title} (${data.objective === "max" ? "higher" : "lower"} is better)`;
showChoice("measure", ["relative", "total", "mean"], String, showRunPlot);
showRun();
