-- Turns a solution's state into the rows of the results window.
local M = {}

local MAX_ROWS = 12
local MAX_COLUMNS = 100
local INVALID = 'this input breaks a constraint: '
local OUTDATED = { '  outdated', 'DiagnosticWarn' }
local VERDICT_GROUPS = { AC = 'DiagnosticOk', RAN = 'DiagnosticInfo', TLE = 'DiagnosticWarn', MLE = 'DiagnosticWarn' }
--- For each action, its key in the window, and the Ex command that does the same from the user's file.
local SHORTCUTS = {
  ['kyopro.acceptOutput'] = { key = 'A' },
  ['kyopro.unacceptOutput'] = { key = 'U' },
  ['kyopro.statement'] = { key = 'S', ex = 'KyoproStatement' },
  ['kyopro.test'] = { key = 'R', ex = 'KyoproTest' },
  ['kyopro.debug'] = { key = 'D', ex = 'KyoproDebug' },
  ['kyopro.run'] = { key = 't', ex = 'KyoproRun' },
  ['kyopro.addCase'] = { key = 'a', ex = 'KyoproAddCase' },
  ['kyopro.stress'] = { key = 's', ex = 'KyoproStress' },
  ['kyopro.stressMax'] = { key = 'm', ex = 'KyoproStressMax' },
  ['kyopro.cancel'] = { key = 'x', ex = 'KyoproCancel' },
  ['kyopro.bundle'] = { key = 'B', ex = 'KyoproBundle' },
  ['kyopro.submit'] = { key = 'gS', ex = 'KyoproSubmit' },
  ['kyopro.openConstraints'] = { key = 'C', ex = 'KyoproConstraints' },
  ['kyopro.score'] = { ex = 'KyoproScore' },
  ['kyopro.testOfficial'] = { ex = 'KyoproOfficial' },
  ['kyopro.new'] = { ex = 'KyoproNew' },
  ['kyopro.setTolerance'] = { ex = 'KyoproTolerance' },
}
--- The runs that test a solution harder than its cases do.
local HARDER_RUNS = {
  { name = 'max', title = 'Time the largest inputs', command = 'kyopro.stressMax' },
  { name = 'stress', title = 'Search for a failing input', command = 'kyopro.stress' },
}

--- @class kyopro.Row
--- @field chunks {[1]: string, [2]: string?, path: string?}[] texts, their highlight groups, and the files they open
--- @field case table? the saved case that the row is about
--- @field result table? the result that the row is about
--- @field place {path: string, line: integer?, column: integer?}? where in a file it points
--- @field action table? the server's action that it offers

local function lines_of(text)
  local trimmed = (text or ''):gsub('\r\n', '\n'):gsub('\n+$', '')
  return trimmed == '' and {} or vim.split(trimmed, '\n', { plain = true })
end
M.lines_of = lines_of

local function verdict_chunk(verdict, is_outdated)
  return { ('%-4s '):format(verdict), is_outdated and 'Comment' or VERDICT_GROUPS[verdict] or 'DiagnosticError' }
end

local function add_text(add, text, group, label)
  label = label or ''
  for number, line in ipairs(lines_of(text)) do
    add({ { '  ' .. (number == 1 and label or (' '):rep(#label)) .. line, group } })
  end
end

local function add_block(add, title, text)
  local lines = lines_of(text)
  if #lines > 0 then
    add({ { '  ' .. title, 'Title' } })
  end
  for _, line in ipairs(vim.list_slice(lines, 1, MAX_ROWS)) do
    local start = vim.fn.strcharpart(line, 0, MAX_COLUMNS)
    add({ { '    ' .. start .. (#start < #line and '…' or '') } })
  end
  if #lines > MAX_ROWS then
    add({ { ('    … %d more lines'):format(#lines - MAX_ROWS), 'Comment' } })
  end
end

--- One side of a differing line, with the first wrong token marked.
local function side_chunks(sign, group, number, line, token)
  local margin = { ('%5d %s '):format(number, sign), group }
  if token.line ~= number or not token.text then
    return { margin, { line, group } }
  end
  local start = vim.str_byteindex(line, 'utf-32', token.column - 1, false)
  local stop = line:find('%s', start + 1) or #line + 1
  local before, wrong, after = line:sub(1, start), line:sub(start + 1, stop - 1), line:sub(stop)
  return { margin, { before, group }, { wrong, 'DiffText' }, { after, group } }
end

--- The lines of both outputs from just before the first difference.
local function add_diff(add, case)
  local expected, actual, difference = lines_of(case.expected), lines_of(case.actual), case.difference
  local first = math.max(1, math.min(difference.expected.line, difference.actual.line) - 2)
  local last = math.min(first + MAX_ROWS - 1, math.max(#expected, #actual))
  if first <= last then
    add({ { '  diff ', 'Title' }, { '- expected ', 'Removed' }, { '+ actual', 'Added' } })
  end
  for number = first, last do
    local wanted, printed = expected[number], actual[number]
    if wanted and printed and vim.trim(wanted) == vim.trim(printed) and number ~= difference.actual.line then
      add({ { ('%5d   '):format(number), 'LineNr' }, { printed } })
    else
      if wanted then
        add(side_chunks('-', 'Removed', number, wanted, difference.expected))
      end
      if printed then
        add(side_chunks('+', 'Added', number, printed, difference.actual))
      end
    end
  end
end

local function transcript_text(transcript)
  return table.concat(
    vim.tbl_map(function(turn)
      return (turn.from == 'solution' and '> ' or '< ') .. turn.text
    end, transcript),
    '\n'
  )
end

local function add_actions(add, actions)
  for _, action in ipairs(actions or {}) do
    local shortcut = SHORTCUTS[action.command] or {}
    local chunks = { { '  ▸ ' }, { action.title, 'Underlined' }, { '  ' .. (shortcut.key or '<CR>'), 'Special' } }
    if shortcut.ex then
      local line = table.concat({ ':' .. shortcut.ex, unpack(action.arguments or {}) }, ' ')
      vim.list_extend(chunks, { { ' or ', 'Comment' }, { line, 'Special' } })
    end
    add(chunks, { action = action })
  end
end

--- A diff comes before the input, which may fill the window.
local function add_texts(add, texts)
  if texts.difference then
    add_diff(add, texts)
  end
  add_block(add, 'input', texts.input)
  if not texts.difference then
    add_block(add, 'expected', texts.expected)
    add_block(add, 'output', texts.actual)
  end
end

--- What the problem has saved that makes the comparison of outputs more lenient.
local function add_comparison(add, state)
  local function add_setting(text, title, command, argument)
    local chunks = { { '  ' .. text .. '  ▸ ', 'Comment' }, { title, 'Underlined' }, { '  <CR>', 'Special' } }
    add(chunks, { action = { command = command, arguments = { argument } } })
  end
  if state.tolerance then
    add_setting(('numbers may be off by %g'):format(state.tolerance), 'Remove', 'kyopro.setTolerance', 'none')
  end
  if state.ignoreCase then
    add_setting('letter case is ignored', 'Turn off', 'kyopro.ignoreCase', 'off')
  end
end

--- A function that adds rows, each with these fields.
local function adder(rows, fields)
  return function(chunks, more)
    table.insert(rows, vim.tbl_extend('error', { chunks = chunks }, fields, more or {}))
  end
end

local function measures(result)
  return { ('  %d ms  %.1f MB'):format(result.cpu_ms, result.memory_mb), 'Comment' }
end

local function add_explanation(add, result, source, is_outdated)
  add_text(add, result.message, 'DiagnosticError')
  local finding = result.finding or {}
  local line = finding.line or result.line
  if line or finding.message then
    local text = table.concat(vim.list_extend({ line and ('at line %d'):format(line) }, { finding.message }), ': ')
    add({ { '  ' .. text, 'DiagnosticWarn' } }, { place = line and { path = source, line = line } })
  end
  if finding.inner_line then
    local text = ('  it happened at line %d, inside a pasted entry'):format(finding.inner_line)
    add({ { text, 'DiagnosticWarn' } }, { place = { path = source, line = finding.inner_line } })
  end
  add_text(add, result.note, 'DiagnosticInfo', 'note: ')
  add_text(add, result.hint, 'DiagnosticHint', 'hint: ')
  add_text(add, (result.wrong_test or {}).title, 'DiagnosticWarn')
  add_actions(add, not is_outdated and result.actions)
  if result.verdict ~= 'AC' then
    add_texts(add, result.wrong_test or result)
    add_block(add, 'transcript', transcript_text(result.transcript))
  end
  add_block(add, 'stderr', result.stderr)
end

local function add_compiler_text(rows, text, source)
  local folder = vim.fs.dirname(source)
  for _, line in ipairs(lines_of(text)) do
    local path, number, column = line:match('^(%a?:?[^:]+):(%d+):(%d+):')
    local is_absolute = path and (path:match('^%a?:?[/\\]') ~= nil)
    local group = line:find(' error: ') and 'DiagnosticError' or line:find(' warning: ') and 'DiagnosticWarn' or nil
    table.insert(rows, {
      chunks = { { (line:gsub('^' .. vim.pesc(folder) .. '/', '')), group } },
      place = path and {
        path = is_absolute and path or vim.fs.joinpath(folder, path),
        line = tonumber(number),
        column = tonumber(column),
      },
    })
  end
end

--- An outdated failure is still explained, since the user reads it while mending the code.
local function add_case(rows, case, source)
  local result = case.result
  local add = adder(rows, { case = case, result = result })
  if case.running or not result then
    add({ { case.running and '…    ' or '     ', 'Comment' }, { case.name } })
  else
    local remark = case.outdated and OUTDATED or measures(result)
    add({ verdict_chunk(result.verdict, case.outdated), { case.name }, remark })
  end
  add_text(add, case.invalid, 'DiagnosticWarn', INVALID)
  if case.accepted > 0 then
    local outputs = case.accepted == 1 and '1 other output is' or case.accepted .. ' other outputs are'
    add_text(add, outputs .. ' accepted too', 'Comment')
  end
  if result and not case.running then
    add_explanation(add, result, source, case.outdated)
  end
end

--- What a run says beyond its saved cases. With `is_brief`, that is only its heading and its assumptions.
local function add_run(rows, run, source, is_brief)
  local add = adder(rows, {})
  -- The first line of the window already speaks for the cases, and for a compile error in the present text.
  local has_heading = run.name ~= 'test'
  if run.verdict == 'CE' then
    has_heading = run.outdated and not is_brief
  end
  if has_heading then
    local title = { run.title .. ': ' .. (run.running and 'running…' or run.summary) }
    add({ verdict_chunk(run.verdict or '', run.outdated), title, run.outdated and OUTDATED or nil })
  end
  add_text(add, not run.outdated and table.concat(run.assumptions or {}, '\n'), 'DiagnosticWarn', 'assumed: ')
  if is_brief then
    return
  end
  add_text(add, run.error ~= run.summary and run.error, 'DiagnosticError')
  add_block(add, 'input', run.input)
  for _, group in ipairs(run.groups or {}) do
    local figures = { ('  %d of %d  %d ms'):format(group.passed, group.total, group.cpu_ms), 'Comment' }
    add({ { '  ' }, verdict_chunk(group.verdict, run.outdated), { group.name }, figures })
  end
  for _, result in ipairs(run.cases) do
    local add_to_result = adder(rows, { result = result })
    add_to_result({ verdict_chunk(result.verdict, run.outdated), { result.name }, measures(result) })
    add_text(add_to_result, result.invalid, 'DiagnosticWarn', INVALID)
    add_explanation(add_to_result, result, source, run.outdated)
  end
  add_text(add, table.concat(run.furtherFailures or {}, ', '), 'DiagnosticError', 'also failed: ')
  if not run.outdated then
    add_text(add, run.note, 'DiagnosticInfo', 'note: ')
    add_actions(add, run.actions)
  end
end

local function add_next_steps(add, state)
  local step = state.next
  if state.runs[1] and state.runs[1].running then
    step = { title = 'Stop', command = 'kyopro.cancel' }
  end
  if not step then
    return
  end
  add_text(add, step.text, 'Comment')
  add_actions(add, { step })
  if step.command == 'kyopro.submit' or step.command == 'kyopro.bundle' then
    local function is_left_to_do(harder)
      return not vim.iter(state.runs):any(function(run)
        -- A heuristic solution is judged by its score alone.
        return run.name == 'score' or (run.name == harder.name and not run.outdated)
      end)
    end
    add_actions(add, vim.tbl_filter(is_left_to_do, HARDER_RUNS))
  end
end

local function add_doubts(add, constraints)
  add_text(add, constraints.error, 'DiagnosticError')
  for _, sentence in ipairs(constraints.unread) do
    add({ { '  not understood: ' .. sentence, 'DiagnosticWarn' } }, { place = { path = constraints.path } })
  end
end

local function add_contest(add, problems)
  local chunks = { { '  contest:', 'Comment' } }
  for _, problem in ipairs(problems) do
    local path, verdict = vim.uri_to_fname(problem.uri), problem.verdict
    local index = problem.name:match('^(%w%w?%w?)[.:)] ') or problem.name:match('^(%w%w?%w?) %- ')
    local text = (' %s %s '):format(index or vim.fn.fnamemodify(path, ':t:r'), verdict or '·')
    table.insert(chunks, { text, verdict and verdict_chunk(verdict)[2] or 'Comment', path = path })
  end
  if #problems > 1 then
    add(chunks)
  end
end

--- The rows that seldom change: the contest, and what the problem has beside its cases.
local function add_problem(add, state, source)
  add_contest(add, state.problems)
  if state.constraints then
    local chunks = { { '  constraints: ' .. state.constraints.summary, 'Comment' }, { '  C', 'Special' } }
    add(chunks, { place = { path = state.constraints.path } })
  elseif state.url and (state.next or {}).command ~= 'kyopro.statement' then
    add_actions(add, { { title = 'Read the statement, once you have copied its page', command = 'kyopro.statement' } })
  end
  add_comparison(add, state)
  -- A run may use helpers that the user has named, in place of the problem's own.
  for kind, path in vim.spairs(vim.tbl_extend('force', state.helpers or {}, (state.runs[1] or {}).helpers or {})) do
    local text = ('  %s: %s'):format(kind, vim.fs.relpath(vim.fs.dirname(source), path) or path)
    add({ { text, 'Comment' } }, { place = { path = path } })
  end
end

--- The verdict and the next step come first, since a small window shows little more.
--- @return kyopro.Row[]
function M.rows(state)
  local source, latest, rows = vim.uri_to_fname(state.solution), state.runs[1], {}
  local add = adder(rows, {})
  local title = { vim.fs.basename(source) .. ': ' .. state.summary, 'Title' }
  add(state.verdict and not (latest and latest.running) and { verdict_chunk(state.verdict), title } or { title })
  add_next_steps(add, state)
  add_doubts(add, state.constraints or { unread = {} })
  local compiler_text = latest and (latest.compile or {}).text
  local is_unbuilt = latest and (latest.verdict == 'CE' or latest.verdict == 'FAIL')
  -- Earlier runs with no failure to explain go below the cases.
  local brief_rows = {}
  for _, run in ipairs(state.runs) do
    local is_brief = run ~= latest and (run.outdated or #run.cases == 0)
    add_run(is_brief and brief_rows or rows, run, source, is_brief)
    add_compiler_text(rows, is_unbuilt and run == latest and compiler_text, source)
  end
  for _, case in ipairs(state.cases) do
    add_case(rows, case, source)
  end
  vim.list_extend(rows, brief_rows)
  add_compiler_text(rows, not is_unbuilt and compiler_text, source)
  add({})
  add_problem(add, state, source)
  return rows
end

return M
