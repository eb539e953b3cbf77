-- Receiving problems from Competitive Companion: whether the server listens, and the problems that it saves.
local messages = require('kyopro.messages')

local M = {}

local OFF = { state = 'off', message = 'not listening for problems' }

M.now = OFF

function M.on_state(_, params)
  local show = params.state == 'waiting' and messages.warn or messages.info
  M.now = params
  show(params.message)
  require('kyopro.results').redraw()
  vim.cmd.redrawstatus({ bang = true })
end

function M.on_server_exit()
  M.now = OFF
end

--- The server opens a contest's first problem. The others join the buffer list, with their cursors in place.
function M.on_received(_, params)
  local buf = vim.uri_to_bufnr(params.uri)
  vim.bo[buf].buflisted = true
  if params.isFirst then
    -- The window tells the user what to do next.
    require('kyopro.runs').reveal({ solution = vim.uri_from_bufnr(buf), buf = buf })
  else
    require('kyopro.runs').refresh(buf)
  end
  if params.cursor and not params.isFirst and not vim.api.nvim_buf_is_loaded(buf) then
    vim.api.nvim_create_autocmd('BufWinEnter', {
      buffer = buf,
      once = true,
      callback = function()
        vim.fn.cursor(params.cursor.line + 1, params.cursor.character + 1)
      end,
    })
  end
end

return M
