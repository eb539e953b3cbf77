-- Reading the problem's statement from the clipboard.
local actions = require('kyopro.actions')
local messages = require('kyopro.messages')
local runs = require('kyopro.runs')

local M = {}

--- The results window lists the sentences that were not understood.
local function show(reply, solution)
  local lines = { reply.summary }
  for _, reason in ipairs(reply.dropped) do
    table.insert(lines, 'a rule was dropped: ' .. reason)
  end
  vim.cmd('silent! checktime')
  runs.reveal(solution)
  local say = #lines > 1 and messages.warn or messages.info
  say(table.concat(lines, '\n'))
end

--- The server reads the clipboard, since a register has only plain text, which may lose the formulas.
--- @param uri string? the solution; by default that of the current buffer
function M.read(uri)
  actions.perform('kyopro.statement', {}, uri, function(reply, solution)
    if not reply.needs_text then
      return show(reply, solution)
    end
    local text = vim.fn.has('clipboard') == 1 and vim.fn.getreg('+') or ''
    if text == '' then
      return messages.error('the clipboard is empty or cannot be read; see :help clipboard')
    end
    actions.perform('kyopro.statement', { text }, solution.solution, show)
  end)
end

return M
