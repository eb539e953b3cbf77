-- What the user can do with a solution. Commands, code lenses and the results window all come here.
local client = require('kyopro.client')
local messages = require('kyopro.messages')
local results = require('kyopro.results')
local runs = require('kyopro.runs')
local solutions = require('kyopro.solution')
local step = require('kyopro.step')
local submit = require('kyopro.submit')
local terminal = require('kyopro.terminal')

local M = {}

--- The commands whose work the results window shows. Where the value is a function, it gets the server's answer.
local RUNS = {
  ['kyopro.test'] = true,
  ['kyopro.debug'] = true,
  ['kyopro.stress'] = true,
  ['kyopro.stressMax'] = true,
  ['kyopro.score'] = true,
  ['kyopro.testOfficial'] = true,
  ['kyopro.step'] = step.start,
  ['kyopro.submit'] = submit.finish,
}

local function copy(bundle)
  local has_clipboard = vim.fn.has('clipboard') == 1
  vim.fn.setreg(has_clipboard and '+' or '"', bundle.text)
  local place = has_clipboard and 'the clipboard' or 'the unnamed register, as Neovim has no clipboard tool'
  local show = (#bundle.warnings > 0 or not has_clipboard) and messages.warn or messages.info
  show(table.concat({ ('copied %d bytes to %s'):format(#bundle.text, place), unpack(bundle.warnings) }, '\n'))
end

local function open_case(case)
  results.open_case(case.inputPath, case.expectedPath)
end

local function test_again(reply, solution)
  if reply.summary then
    messages.info(reply.summary)
  end
  vim.cmd('silent! checktime')
  runs.start(solution, 'kyopro.test', {})
end

local function stress_again(reply, solution)
  messages.info(reply.summary)
  vim.cmd('silent! checktime')
  runs.start(solution, 'kyopro.stress', {})
end

local function forget_case(reply, solution, arguments)
  for _, case in ipairs(solution.cases) do
    for _, path in ipairs(case.name == arguments[1] and { case.inputPath, case.expectedPath } or {}) do
      if vim.fn.bufexists(path) == 1 and not vim.uv.fs_stat(path) then
        vim.api.nvim_buf_delete(vim.fn.bufadd(path), { force = true })
      end
    end
  end
  messages.info(reply.summary)
end

--- The server reads the clipboard if it can, since a register has only plain text, which may lose the formulas.
local function show_statement(reply, solution)
  if reply.needs_text then
    if vim.fn.has('clipboard') == 0 then
      return messages.error('Neovim has no clipboard tool; see :help clipboard')
    end
    local text = vim.fn.getreg('+')
    if text == '' then
      return messages.error("the clipboard is empty: select the problem's whole page in your browser, and copy it")
    end
    return M.perform('kyopro.statement', { text }, solution.solution)
  end
  local lines = { reply.summary }
  for _, reason in ipairs(reply.dropped) do
    table.insert(lines, 'a rule was dropped: ' .. reason)
  end
  vim.cmd('silent! checktime')
  runs.reveal(solution)
  local say = #lines > 1 and messages.warn or messages.info
  say(table.concat(lines, '\n'))
end

--- What follows the answer to each command that is not a run.
local AFTERWARDS = {
  ['kyopro.run'] = terminal.open,
  ['kyopro.bundle'] = copy,
  ['kyopro.bundleAndOpen'] = copy,
  ['kyopro.addCase'] = open_case,
  ['kyopro.deleteCase'] = forget_case,
  ['kyopro.acceptOutput'] = test_again,
  ['kyopro.unacceptOutput'] = test_again,
  ['kyopro.ignoreCase'] = test_again,
  ['kyopro.expand'] = test_again,
  ['kyopro.extractTest'] = test_again,
  ['kyopro.keepInput'] = test_again,
  ['kyopro.setTolerance'] = test_again,
  ['kyopro.confirmGuess'] = stress_again,
  ['kyopro.statement'] = show_statement,
}

--- Runs one of the server's commands on the solution that `uri`, or else the current buffer, stands for.
--- @param on_reply fun(reply: table, solution: kyopro.Solution)? takes the place of what usually follows
function M.perform(command, arguments, uri, on_reply)
  local solution = uri and solutions.at(uri) or solutions.current()
  if not solution then
    return
  elseif RUNS[command] then
    if command == 'kyopro.step' then
      arguments = { arguments[1] or '', unpack(step.breakpoint_lines(solution.buf)) }
    end
    local follow = RUNS[command]
    return runs.start(solution, command, arguments, type(follow) == 'function' and follow or nil)
  elseif vim.startswith(command, 'kyopro.bundle') then
    messages.info('bundling…')
  elseif command == 'kyopro.addCase' then
    -- Given an input, even an empty one, the server leaves the opening to us.
    arguments = { '', '' }
  elseif command ~= 'kyopro.cancel' and not solutions.write(solution, {}) then
    return
  end
  client.execute(command, { solution.solution, unpack(arguments) }, solution.buf, function(reply)
    local follow = on_reply or AFTERWARDS[command]
    if reply and follow then
      follow(reply, solution, arguments)
    end
  end)
end

function M.run_in_terminal(is_debug)
  M.perform('kyopro.run', {}, nil, function(launch)
    vim.list_extend(launch.command, { is_debug and '--debug' or nil })
    terminal.open(launch)
  end)
end

--- @param paths string[] the generator and the brute force, where they are not the problem's own
function M.stress(paths)
  local absolute = vim.tbl_map(function(path)
    return vim.fn.fnamemodify(path, ':p')
  end, paths)
  M.perform('kyopro.stress', absolute)
end

function M.case_names(typed)
  local names = {}
  for _, case in ipairs((solutions.current() or { cases = {} }).cases) do
    names[#names + 1] = vim.startswith(case.name, typed) and vim.fn.escape(case.name, ' \\') or nil
  end
  return names
end

--- Code lenses and quick fixes run these functions, so that files are written first and the answer is shown.
M.client_commands = {
  ['kyopro.expandShorthands'] = function()
    require('kyopro.editing').expand()
  end,
}
for name in ('statement test debug run stress stressMax addCase bundle bundleAndOpen submit'):gmatch('%S+') do
  M.client_commands['kyopro.' .. name] = function(lens)
    M.perform(lens.command, vim.list_slice(lens.arguments or {}, 2))
  end
end

return M
