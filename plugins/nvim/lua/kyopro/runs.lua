-- Starting runs, and keeping the results window on the solution that the user is in.
local client = require('kyopro.client')
local messages = require('kyopro.messages')
local results = require('kyopro.results')
local solutions = require('kyopro.solution')

local M = {}

--- The state in the results window. The server sends it whole; see docs/runs-protocol.md.
local viewed --- @type table?
--- The URI of the file that the user has moved to, until the server has sent its solution's state.
local entered --- @type string?
--- How often a state has been asked for. Only the latest answer is shown.
local requests = 0
--- The run that is going, for each solution that has one, by URI.
local going = {} --- @type table<string, table>
--- The command that started each solution's last run, with its arguments, by URI.
local last_asked = {} --- @type table<string, {command: string, arguments: string[]}>
local group = vim.api.nvim_create_augroup('kyopro.runs', {})

--- Neovim and the server may spell a URI differently.
local function own_spelling(uri)
  return vim.uri_from_fname(vim.uri_to_fname(uri))
end

--- Shows the state of the solution that a file stands for. A file that stands for none changes nothing.
local function view(uri, buf)
  entered, requests = uri, requests + 1
  local number = requests
  client.send('kyopro/state', { uri = uri }, buf, function(state)
    if entered and number == requests then
      entered = nil
      if state then
        state.solution = own_spelling(state.solution)
        viewed = state
        results.show(state)
      end
    end
  end)
end

--- Opens the results window on a solution.
--- @param solution {solution: string, buf: integer}
function M.reveal(solution)
  if not (viewed and viewed.solution == solution.solution) then
    viewed = { solution = solution.solution, summary = '', reads = {}, cases = {}, runs = {}, problems = {} }
    view(solution.solution, solution.buf)
  else
    entered = nil
  end
  results.show(viewed, true)
end

--- Asks again for the state that is shown.
function M.refresh(buf)
  if viewed then
    view(entered or viewed.solution, buf)
  end
end

vim.api.nvim_create_autocmd({ 'BufWritePost', 'FocusGained' }, {
  group = group,
  callback = function(event)
    M.refresh(event.buf)
  end,
})

vim.api.nvim_create_autocmd({ 'BufEnter', 'BufFilePost' }, {
  group = group,
  callback = function(event)
    local path = vim.api.nvim_buf_get_name(event.buf)
    -- A rename also fires for the buffer that takes the old name.
    if not viewed or event.buf ~= vim.api.nvim_get_current_buf() or vim.bo.buftype ~= '' or path == '' then
      return
    end
    -- A header or a named helper of the solution that is shown could pass for a solution of its own.
    local named = (last_asked[viewed.solution] or {}).arguments or {}
    local is_read = vim.list_contains(viewed.reads, path) or vim.list_contains(named, path)
    view(is_read and viewed.solution or vim.uri_from_bufnr(event.buf), event.buf)
  end,
})

--- A verdict that the results window does not show becomes a message.
local function announce(state)
  if not (state == viewed and results.is_open()) then
    local name = state ~= viewed and vim.fs.basename(vim.uri_to_fname(state.solution)) .. ': ' or ''
    messages.info(name .. (state.verdict and state.verdict .. ': ' or '') .. state.summary)
  end
end

function M.on_state(_, state)
  local uri, run = own_spelling(state.solution), state.runs[1]
  local has_ended = going[uri] and run and not run.running
  state.solution, going[uri] = uri, run and run.running and run or nil
  if not viewed or viewed.solution == uri then
    viewed = state
    results.show(state)
  end
  if has_ended and run.verdict then
    announce(state)
  end
end

--- @param solution kyopro.Solution
--- @param on_reply fun(reply: table)? what follows a command that does more than run; such a command is never repeated
function M.start(solution, command, arguments, on_reply)
  local named = command == 'kyopro.stress' and arguments or {}
  if not (client.ready(solution.buf) and solutions.write(solution, named)) then
    return
  end
  for uri in pairs(going) do
    if uri ~= solution.solution then
      -- The window is about to show another solution, and a stress test would go on unseen for ever.
      client.execute('kyopro.cancel', { uri }, solution.buf)
    end
  end
  last_asked[solution.solution] = not on_reply and { command = command, arguments = named } or nil
  M.reveal(solution)
  client.execute(command, { solution.solution, unpack(arguments) }, solution.buf, function(reply)
    if reply and on_reply then
      on_reply(reply)
    elseif reply and reply.created then
      messages.info(reply.summary)
    end
  end)
end

function M.rerun()
  local solution = entered and solutions.at(entered) or viewed and solutions.at(viewed.solution)
  if solution then
    local asked = last_asked[solution.solution] or { command = 'kyopro.test', arguments = {} }
    M.start(solution, asked.command, asked.arguments)
  end
end

function M.cancel()
  if client.running() then
    client.execute('kyopro.cancel', {}, vim.api.nvim_get_current_buf())
  end
end

function M.toggle_results()
  if results.is_open() then
    return results.close()
  end
  local solution = solutions.current()
  if solution then
    M.reveal(solution)
  end
end

--- Only the server keeps the results, so they are lost when it stops.
function M.on_server_exit()
  going = {}
  if viewed then
    local lost = { summary = 'the server stopped, and its results are gone', cases = {}, runs = {}, problems = {} }
    viewed = vim.tbl_extend('error', lost, { solution = viewed.solution, reads = viewed.reads })
    results.show(viewed)
  end
end

return M
