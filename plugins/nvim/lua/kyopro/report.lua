-- Turns a run into the rows of the results window.
local M = {}

local MAX_ROWS = 12
local VERDICT_GROUPS = { AC = 'DiagnosticOk', RAN = 'DiagnosticInfo', TLE = 'DiagnosticWarn', MLE = 'DiagnosticWarn' }
local ACTION_KEYS = {
  ['kyopro.acceptOutput'] = 'A',
  ['kyopro.unacceptOutput'] = 'U',
  ['kyopro.debug'] = 'D',
  ['kyopro.run'] = 't',
}

--- @class kyopro.Row
--- @field chunks {[1]: string, [2]: string?}[] texts and their highlight groups
--- @field case table? the case that the row is about
--- @field place {path: string, line: integer?, column: integer?}? where in a file it points
--- @field action table? the server's action that it offers

local function lines_of(text)
  local trimmed = (text or ''):gsub('\r\n', '\n'):gsub('\n+$', '')
  return trimmed == '' and {} or vim.split(trimmed, '\n', { plain = true })
end
M.lines_of = lines_of

local function verdict_chunk(verdict)
  return { ('%-4s '):format(verdict), VERDICT_GROUPS[verdict] or 'DiagnosticError' }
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
local function add_comparison(add, listing)
  local function add_setting(text, title, command, argument)
    local chunks = { { '  ' .. text .. '  ▸ ', 'Comment' }, { title, 'Underlined' }, { '  <CR>', 'Special' } }
    add(chunks, { action = { command = command, arguments = { argument } } })
  end
  if listing.tolerance then
    add_setting(('numbers may be off by %g'):format(listing.tolerance), 'Remove', 'kyopro.setTolerance', 'none')
  end
  if listing.ignoreCase then
    add_setting('letter case is ignored', 'Turn off', 'kyopro.ignoreCase', 'off')
  end
end

--- @param accepted integer how many outputs are accepted beside the expected one
local function add_case(rows, case, source, accepted)
  local function add(chunks, more)
    table.insert(rows, vim.tbl_extend('error', { chunks = chunks, case = case }, more or {}))
  end
  local measures = ('  %d ms  %.1f MB'):format(case.cpu_ms, case.memory_mb)
  add({ verdict_chunk(case.verdict), { case.name }, { measures, 'Comment' } })
  add_text(add, case.message, 'DiagnosticError')
  local finding = case.finding or {}
  local line = finding.line or case.line
  if line or finding.message then
    local text = table.concat(vim.list_extend({ line and ('at line %d'):format(line) }, { finding.message }), ': ')
    add({ { '  ' .. text, 'DiagnosticWarn' } }, { place = line and { path = source, line = line } })
  end
  if finding.inner_line then
    local text = ('  it happened at line %d, inside a pasted entry'):format(finding.inner_line)
    add({ { text, 'DiagnosticWarn' } }, { place = { path = source, line = finding.inner_line } })
  end
  if accepted > 0 then
    local outputs = accepted == 1 and '1 other output is' or accepted .. ' other outputs are'
    add_text(add, outputs .. ' accepted too', 'Comment')
  end
  add_text(add, case.note, 'DiagnosticInfo', 'note: ')
  add_text(add, case.hint, 'DiagnosticHint', 'hint: ')
  add_actions(add, case.actions)
  if case.wrong_test then
    add_text(add, case.wrong_test.title, 'DiagnosticWarn')
  end
  if case.verdict ~= 'AC' then
    add_texts(add, case.wrong_test or case)
    add_block(add, 'transcript', transcript_text(case.transcript))
  end
  add_block(add, 'stderr', case.stderr)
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

--- @param run kyopro.Run
--- @return kyopro.Row[]
function M.rows(run)
  local source, shown = vim.uri_to_fname(run.uri), run.shown
  local title = { vim.fs.basename(source) .. ': ' .. shown.summary, 'Title' }
  local rows = { { chunks = shown.verdict and { verdict_chunk(shown.verdict), title } or { title } } }
  local function add(chunks, more)
    table.insert(rows, vim.tbl_extend('error', { chunks = chunks }, more or {}))
  end
  local listing, accepted = run.listing or {}, {}
  for _, case in ipairs(listing.cases or {}) do
    accepted[case.name] = case.accepted
  end
  add_comparison(add, listing)
  for kind, path in vim.spairs(shown.helpers or {}) do
    local text = ('  %s: %s'):format(kind, vim.fs.relpath(vim.fs.dirname(source), path) or path)
    add({ { text, 'Comment' } }, { place = { path = path } })
  end
  add_text(add, shown.error ~= shown.summary and shown.error or nil, 'DiagnosticError')
  add_block(add, 'input', shown.input)
  add_text(add, shown.note, 'DiagnosticInfo', 'note: ')
  add_actions(add, shown.actions)
  for _, case in ipairs(shown.cases or {}) do
    add_case(rows, case, source, accepted[case.name] or 0)
  end
  add_compiler_text(rows, (shown.compile or {}).text, source)
  return rows
end

return M
