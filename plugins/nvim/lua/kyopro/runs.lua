-- Test and stress runs: those that the user starts, and those that the server starts on a write.
local client = require('kyopro.client')
local messages = require('kyopro.messages')
local results = require('kyopro.results')
local solutions = require('kyopro.solution')

local M = {}

--- @class kyopro.Run
--- @field uri string
--- @field command string
--- @field arguments string[]
--- @field shown table the report; until there is one, as much of it as the events have told
--- @field listing table? the solution's cases and what its problem has saved, as the server last listed them
--- @field is_unasked boolean?
--- @field is_over boolean?

--- The run that was started last. No other is still going.
local latest --- @type kyopro.Run?
--- The run in the results window, which is that of the solution that the user is in.
local viewed --- @type kyopro.Run?
--- Each solution's last run, by its URI.
local last_runs = {} --- @type table<string, kyopro.Run>
--- The file that the user has moved to, until the server has named its solution.
local entered --- @type string?

local function redraw(run, reveal)
  if run == viewed then
    results.show(run, reveal)
  end
end

--- Editors and the server may spell a URI differently.
local function own_spelling(uri)
  return vim.uri_from_fname(vim.uri_to_fname(uri))
end

local function view(listing)
  local uri = own_spelling(listing.solution)
  local not_run = { summary = 'not run yet' }
  viewed = last_runs[uri] or { uri = uri, command = 'kyopro.test', arguments = {}, shown = not_run, is_over = true }
  viewed.listing = listing
  results.show(viewed)
end

--- Turns the results window to the solution that a buffer stands for. The headers of the one shown change nothing.
local function follow(buf)
  local path = vim.api.nvim_buf_get_name(buf)
  if not viewed or vim.bo[buf].buftype ~= '' or path == '' then
    return
  end
  local reads = (viewed.listing or {}).reads or {}
  local is_read = vim.list_contains(viewed.arguments, path) or vim.list_contains(reads, path)
  local uri = not is_read and vim.uri_from_bufnr(buf) or nil
  entered = uri
  if uri then
    client.send('kyopro/cases', { uri = uri, texts = true }, buf, function(listing)
      if entered == uri then
        entered = nil
        if listing then
          view(listing)
        end
      end
    end)
  end
end

vim.api.nvim_create_autocmd('BufEnter', {
  group = vim.api.nvim_create_augroup('kyopro.runs', {}),
  callback = function(event)
    follow(event.buf)
  end,
})

local function begin(uri, command, arguments, listing)
  local shown = { summary = 'starting…', cases = {} }
  latest = { uri = uri, command = command, arguments = arguments, shown = shown, listing = listing }
  last_runs[uri], viewed, entered = latest, latest, nil
  return latest
end

--- With no report, the run was cancelled or could not start.
local function finish(run, report)
  local tried = run.shown.iterations and ' at ' .. run.shown.summary:gsub('…$', '') or ''
  run.shown, run.is_over = report or vim.tbl_extend('force', run.shown, { summary = 'stopped' .. tried }), true
  redraw(run, report ~= nil and not run.is_unasked)
  if report and run == latest and not (run == viewed and results.is_open()) then
    local name = run ~= viewed and vim.fs.basename(vim.uri_to_fname(run.uri)) .. ': ' or ''
    messages.info(name .. (report.verdict and report.verdict .. ': ' or '') .. report.summary)
  end
end

--- @param solution kyopro.Solution
function M.start(solution, command, arguments)
  if not (client.ready(solution.buf) and solutions.write(solution, command == 'kyopro.stress' and arguments or {})) then
    return
  end
  if latest and not latest.is_over then
    -- Its window is about to show another run, and a stress test would go on unseen for ever.
    client.execute('kyopro.cancel', { latest.uri }, solution.buf)
  end
  local run = begin(solution.solution, command, arguments, solution)
  results.show(run, true)
  client.execute(command, { run.uri, unpack(arguments) }, solution.buf, function(report)
    finish(run, report)
  end)
end

function M.rerun()
  local solution = entered and solutions.at(entered) or viewed and solutions.at(viewed.uri)
  if solution then
    local run = last_runs[solution.solution] or { command = 'kyopro.test' }
    M.start(solution, run.command, run.command == 'kyopro.stress' and run.arguments or {})
  end
end

function M.cancel()
  if client.running() then
    client.execute('kyopro.cancel', {}, vim.api.nvim_get_current_buf())
  end
end

--- The verdict of a run no longer holds once one of its cases is gone.
function M.drop_case(uri, name, summary)
  local run = last_runs[uri]
  if run and run.is_over then
    local cases = vim.tbl_filter(function(case)
      return case.name ~= name
    end, run.shown.cases or {})
    run.shown = { summary = summary, cases = cases }
    redraw(run)
  end
end

--- The run that a notification is about, if it is the latest.
local function run_of(params)
  local is_same_file = latest and vim.uri_to_fname(latest.uri) == vim.uri_to_fname(params.uri)
  return latest and is_same_file and (latest.is_unasked or false) == (params.unasked or false) and latest or nil
end

function M.on_event(_, params)
  local event = params.event
  if params.unasked and event.event == 'start' and not (latest and not latest.is_over and not latest.is_unasked) then
    local uri = own_spelling(params.uri)
    local earlier = last_runs[uri] or viewed and viewed.uri == uri and viewed or {}
    begin(uri, 'kyopro.test', {}, earlier.listing).is_unasked = true
  end
  local run = run_of(params)
  if not run or (run.is_over and event.event ~= 'finding') then
    return
  end
  local shown = run.shown
  shown.summary = run.is_over and shown.summary or event.status
  if event.event == 'start' then
    shown.cases, shown.note, shown.helpers, shown.compile, shown.iterations = {}, event.note, event.helpers, nil, nil
  elseif event.event == 'compiled' then
    shown.compile = event
  elseif event.event == 'case' then
    table.insert(shown.cases, event)
  elseif event.event == 'progress' then
    shown.cases, shown.note, shown.iterations = { event.case }, event.note, event.iterations
  elseif event.event == 'finding' then
    for _, case in ipairs(shown.cases or {}) do
      case.finding = case.name == event.case and event or case.finding
    end
  end
  redraw(run)
end

--- The end of a run that the user asked for comes as the command's answer.
function M.on_finished(_, params)
  local run, report = params.unasked and run_of(params), params.report
  if run and not run.is_over then
    finish(run, report)
  end
end

function M.on_server_exit()
  if latest and not latest.is_over then
    finish(latest, nil)
  end
end

return M
