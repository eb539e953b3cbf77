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
--- @field is_unasked boolean?
--- @field is_over boolean?

local latest --- @type kyopro.Run?

local function begin(uri, command, arguments)
  latest = { uri = uri, command = command, arguments = arguments, shown = { summary = 'starting…', cases = {} } }
  return latest
end

--- With no report, the run was cancelled or could not start.
local function finish(run, report)
  local tried = run.shown.iterations and ' at ' .. run.shown.summary:gsub('…$', '') or ''
  run.shown, run.is_over = report or vim.tbl_extend('force', run.shown, { summary = 'stopped' .. tried }), true
  if run == latest then
    results.show(run, report ~= nil and not run.is_unasked)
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
  local run = begin(solution.solution, command, arguments)
  results.show(run, true)
  client.execute(command, { run.uri, unpack(arguments) }, solution.buf, function(report)
    finish(run, report)
  end)
end

function M.rerun()
  local solution = latest and solutions.at(latest.uri)
  if latest and solution then
    M.start(solution, latest.command, latest.command == 'kyopro.stress' and latest.arguments or {})
  end
end

function M.cancel()
  if client.running() then
    client.execute('kyopro.cancel', {}, vim.api.nvim_get_current_buf())
  end
end

--- The verdict of a run no longer holds once one of its cases is gone.
function M.drop_case(uri, name, summary)
  if latest and latest.uri == uri and latest.is_over then
    local cases = vim.tbl_filter(function(case)
      return case.name ~= name
    end, latest.shown.cases or {})
    latest.shown = { summary = summary, cases = cases }
    results.show(latest)
  end
end

--- The run that a notification is about, if it is the one being shown.
local function run_of(params)
  local is_same_file = latest and vim.uri_to_fname(latest.uri) == vim.uri_to_fname(params.uri)
  return latest and is_same_file and (latest.is_unasked or false) == (params.unasked or false) and latest or nil
end

function M.on_event(_, params)
  local event = params.event
  if params.unasked and event.event == 'start' and not (latest and not latest.is_over and not latest.is_unasked) then
    begin(vim.uri_from_fname(vim.uri_to_fname(params.uri)), 'kyopro.test', {}).is_unasked = true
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
  results.show(run)
end

--- The end of a run that the user asked for comes as the command's answer.
function M.on_finished(_, params)
  local run, report = params.unasked and run_of(params), params.report
  if run and not run.is_over then
    finish(run, report)
    if report and not results.is_open() then
      messages.info(('%s: %s'):format(report.verdict, report.summary))
    end
  end
end

function M.on_server_exit()
  if latest and not latest.is_over then
    finish(latest, nil)
  end
end

return M
