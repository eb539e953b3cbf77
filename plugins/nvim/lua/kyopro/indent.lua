-- 'indentexpr' for C and C++: the server's rule, or cindent when the server is away.
local client = require('kyopro.client')
local config = require('kyopro.config')

local M = {}

local KEEP = -1
local EXPRESSION = "v:lua.require'kyopro.indent'.amount()"

-- While the server is behind on one line, the next ones do not wait for it.
local is_behind = function()
  return false
end

--- One level in the current buffer: its width, and whether it is made of spaces.
function M.unit()
  return vim.fn.shiftwidth(), vim.bo.expandtab or vim.fn.shiftwidth() ~= vim.bo.tabstop
end

--- False while the buffer has Neovim's default, tabs of 8, and nobody has asked for that.
function M.is_unit_chosen(buf)
  return vim.iter({ 'shiftwidth', 'expandtab', 'tabstop' }):any(function(name)
    local option = vim.api.nvim_get_option_info2(name, { buf = buf })
    return option.last_set_sid ~= 0 or vim.bo[buf][name] ~= option.default
  end)
end

local function ask(buf, number)
  local running = client.running()
  if not running or not running.initialized or is_behind() then
    return nil
  end
  local params = {
    uri = vim.uri_from_bufnr(buf),
    line = number - 1,
    -- The server hears of the lines that `=` changes only at the end.
    lines = vim.api.nvim_buf_get_lines(buf, 0, number, true),
  }
  params.tabSize, params.insertSpaces = M.unit()
  local answer
  answer, is_behind = client.await(running, 'kyopro/indent', params, buf, config.options.indent_timeout)
  return answer
end

local function width(indentation)
  local columns, tabstop = 0, vim.bo.tabstop
  for character in indentation:gmatch('.') do
    columns = columns + (character == '\t' and tabstop - columns % tabstop or 1)
  end
  return columns
end

--- Keeps tabs out of a file that is indented with spaces.
local function follow_file(buf)
  if M.is_unit_chosen(buf) then
    return
  end
  local head = '\n' .. table.concat(vim.api.nvim_buf_get_lines(buf, 0, 200, false), '\n')
  local unit = head:match('\n%S[^\n]*{\n+([ \t]+)')
  if unit and not unit:find('\t') then
    vim.bo[buf].expandtab, vim.bo[buf].shiftwidth = true, #unit
  end
end

function M.amount()
  local buf, number = vim.api.nvim_get_current_buf(), vim.v.lnum
  follow_file(buf)
  local answer = ask(buf, number)
  if answer and answer.result then
    return width(answer.result)
  end
  local begins_directive = vim.fn.mode() == 'i' and vim.fn.getline(number):match('^%s*#$')
  return (not answer or answer.error or begins_directive) and vim.fn.cindent(number) or KEEP
end

--- Completions write code, but the protocol's request for them does not say how to indent it.
function M.share_unit(buf)
  local function share()
    local running = client.running()
    if running and vim.lsp.buf_is_attached(buf, running.id) and M.is_unit_chosen(buf) then
      local params = { uri = vim.uri_from_bufnr(buf) }
      params.tabSize, params.insertSpaces = M.unit()
      client.send('kyopro/indentUnit', params, buf)
    end
  end
  local group = vim.api.nvim_create_augroup('kyopro.indent.' .. buf, {})
  vim.api.nvim_create_autocmd('InsertEnter', { group = group, buffer = buf, callback = share })
  if buf == vim.api.nvim_get_current_buf() then
    share()
  end
end

--- In Normal mode the cursor cannot stand after a blank line's indentation, so `i` would split off its last space.
function M.insert_after_indentation()
  local text, cursor = vim.api.nvim_get_current_line(), vim.api.nvim_win_get_cursor(0)
  if config.options.indent and client.is_solution(0) and text:match('^%s+$') and cursor[2] == #text - 1 then
    vim.api.nvim_win_set_cursor(0, { cursor[1], #text })
  end
end

function M.attach(buf)
  local options = vim.bo[buf]
  local is_c_family = options.filetype == 'cpp' or options.filetype == 'c'
  if config.options.indent and is_c_family and options.indentexpr ~= EXPRESSION then
    follow_file(buf)
    options.indentexpr = EXPRESSION
    local undo = vim.b[buf].undo_indent
    vim.b[buf].undo_indent = 'setlocal indentexpr<' .. (undo and ' | ' .. undo or '')
  end
end

return M
