-- The terminal in which a solution or its debugger runs. A new one takes the place of the last.
local results = require('kyopro.results')

local M = {}

local buffer --- @type integer?

--- @param launch {command: string[], cwd: string, env: table<string, string>}
function M.open(launch)
  if buffer and vim.api.nvim_buf_is_valid(buffer) then
    vim.api.nvim_buf_delete(buffer, { force = true })
  end
  results.leave()
  vim.cmd('belowright new')
  buffer = vim.api.nvim_get_current_buf()
  vim.fn.jobstart(launch.command, { term = true, cwd = launch.cwd, env = launch.env })
  vim.cmd.startinsert()
end

return M
