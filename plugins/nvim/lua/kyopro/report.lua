-- Turns a solution's state into the rows of the results window.
local M = {}

local MAX_ROWS = 12
local INVALID = 'this input breaks a constraint: '
local OUTDATED = { '  outdated', 'DiagnosticWarn' }
local VERDICT_GROUPS = { AC = 'DiagnosticOk', RAN = 'DiagnosticInfo', TLE = 'DiagnosticWarn', MLE = 'DiagnosticWarn' }
local ACTION_KEYS = {
  ['kyopro.acceptOutput'] = 'A',
  ['kyopro.unacceptOutput'] = 'U',
  ['kyopro.debug'] = 'D',
  ['kyopro.run'] = 't',
  ['kyopro.addCase'] = 'a',
  ['kyopro.stress'] = 's',
  ['kyopro.stressMax'] = 'm',
  ['kyopro.bundle'] = 'B',
  ['kyopro.submit'] = 'gS',
  ['kyopro.openConstraints'] = 'C',
}

--- @class kyopro.Row
--- @field chunks {[1]: string, [2]: string?}[] texts and their highlight groups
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
  for _, line in ipairs(lines_of(text)) do
    add({ { '  ' .. (label or '') .. line, group } })
  end
end

local function add_block(add, title, text)
  local lines = lines_of(text)
  if #lines > 0 then
    add({ { '  ' .. title, 'Title' } })
  end
  for _, line in ipairs(vim.list_slice(lines, 1, MAX_ROWS)) do
    add({ { '    ' .. line } })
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
    local key = ACTION_KEYS[action.command] or '<CR>'
    add({ { '  ▸ ' }, { action.title, 'Underlined' }, { '  ' .. key, 'Special' } }, { action = action })
  end
end

local function add_texts(add, texts)
  add_block(add, 'input', texts.input)
  if texts.difference then
    add_diff(add, texts)
  else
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

local function add_explanation(add, result, source)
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
  add_actions(add, result.actions)
  if result.wrong_test then
    add_text(add, result.wrong_test.title, 'DiagnosticWarn')
  end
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
    add_explanation(add, result, source)
  end
end

--- What a run says beyond its saved cases. An earlier run gets only its heading, unless it has failed.
local function add_run(rows, run, source, is_latest)
  local add = adder(rows, {})
  if run.name ~= 'test' then
    local title = { run.title .. ': ' .. (run.running and 'running…' or run.summary) }
    add({ verdict_chunk(run.verdict or '', run.outdated), title, run.outdated and OUTDATED or nil })
  end
  for _, assumption in ipairs(not run.outdated and run.assumptions or {}) do
    add_text(add, assumption, 'DiagnosticWarn', 'assumed: ')
  end
  if not is_latest and (run.outdated or #run.cases == 0) then
    return
  end
  for kind, path in vim.spairs(run.helpers) do
    local text = ('  %s: %s'):format(kind, vim.fs.relpath(vim.fs.dirname(source), path) or path)
    add({ { text, 'Comment' } }, { place = { path = path } })
  end
  add_text(add, run.error ~= run.summary and run.error or nil, 'DiagnosticError')
  add_block(add, 'input', run.input)
  add_text(add, run.note, 'DiagnosticInfo', 'note: ')
  add_actions(add, run.actions)
  for _, group in ipairs(run.groups or {}) do
    local figures = { ('  %d of %d  %d ms'):format(group.passed, group.total, group.cpu_ms), 'Comment' }
    add({ { '  ' }, verdict_chunk(group.verdict, run.outdated), { group.name }, figures })
  end
  for _, result in ipairs(run.cases) do
    local add_to_result = adder(rows, { result = result })
    add_to_result({ verdict_chunk(result.verdict, run.outdated), { result.name }, measures(result) })
    add_text(add_to_result, result.invalid, 'DiagnosticWarn', INVALID)
    add_explanation(add_to_result, result, source)
  end
  add_text(add, table.concat(run.furtherFailures or {}, ', '), 'DiagnosticError', 'also failed: ')
end

local function add_constraints(add, constraints)
  if constraints then
    local place = { place = { path = constraints.path } }
    add({ { '  constraints: ' .. constraints.summary, 'Comment' }, { '  C', 'Special' } }, place)
    add_text(add, constraints.error, 'DiagnosticError')
    for _, sentence in ipairs(constraints.unread) do
      add({ { '  not understood: ' .. sentence, 'DiagnosticWarn' } }, place)
    end
  end
end

local function add_contest(add, problems)
  local chunks = { { ' ' } }
  for _, problem in ipairs(problems) do
    local name = vim.fn.fnamemodify(vim.uri_to_fname(problem.uri), ':t:r')
    name = problem.name:match('^(%w%w?%w?)[.:)] ') or problem.name:match('^(%w%w?%w?) %- ') or name
    local verdict = problem.verdict
    local group = verdict and verdict_chunk(verdict)[2] or 'Comment'
    table.insert(chunks, { (' %s %s '):format(name, verdict or '·'), group })
  end
  if #problems > 1 then
    add(chunks)
  end
end

--- @return kyopro.Row[]
function M.rows(state)
  local source, latest, rows = vim.uri_to_fname(state.solution), state.runs[1], {}
  local add = adder(rows, {})
  local title = { vim.fs.basename(source) .. ': ' .. state.summary, 'Title' }
  add(state.verdict and not (latest and latest.running) and { verdict_chunk(state.verdict), title } or { title })
  add_contest(add, state.problems)
  add_constraints(add, state.constraints)
  add_comparison(add, state)
  for _, run in ipairs(state.runs) do
    add_run(rows, run, source, run == latest)
  end
  for _, case in ipairs(state.cases) do
    add_case(rows, case, source)
  end
  add_compiler_text(rows, latest and (latest.compile or {}).text, source)
  if state.next then
    add({})
    add_text(add, state.next.text, 'Comment')
    add_actions(add, { state.next })
  end
  return rows
end

return M
