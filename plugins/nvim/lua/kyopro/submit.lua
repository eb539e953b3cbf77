-- Submitting. The server checks the solution and serves the browser's extension; the clipboard is Neovim's.
local messages = require('kyopro.messages')

local M = {}

--- Shows the answer to kyopro.submit. Nothing asks a question, since a prompt would take the user's next key.
function M.finish(reply)
  local lines, is_trouble = { reply.summary, unpack(reply.warnings) }, #reply.warnings > 0
  if reply.action then
    is_trouble = true
    table.insert(lines, reply.action.title .. ' with :KyoproSubmit!')
  elseif reply.text and vim.fn.has('clipboard') == 0 then
    -- The form stays closed, or the user would paste whatever the clipboard held before.
    lines[1], is_trouble = reply.withoutClipboard, true
  elseif reply.text then
    vim.fn.setreg('+', reply.text)
    if reply.url and not vim.ui.open(reply.url) then
      is_trouble = true
      table.insert(lines, 'the page did not open; see ' .. reply.url)
    end
  end
  local say = is_trouble and messages.warn or messages.info
  say(table.concat(lines, '\n'))
end

return M
