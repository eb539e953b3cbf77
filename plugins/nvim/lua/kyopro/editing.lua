-- The commands that change the buffer.
local client = require('kyopro.client')
local indent = require('kyopro.indent')
local messages = require('kyopro.messages')
local picker = require('kyopro.picker')

local M = {}

local function show_messages(list)
  local lines, has_error = {}, false
  for index, entry in ipairs(list) do
    lines[index] = (entry.line and ('line %d: '):format(entry.line + 1) or '') .. entry.message
    has_error = has_error or entry.isError
  end
  if #lines > 0 then
    (has_error and messages.error or messages.warn)(table.concat(lines, '\n'))
  end
end

--- Asks for a change to the current buffer and makes it.
local function change_by(method, params)
  local buf = vim.api.nvim_get_current_buf()
  if not vim.bo.modifiable then
    return messages.error('this buffer cannot be changed')
  end
  params.line = vim.fn.line('.') - 1
  if indent.is_unit_chosen(buf) then
    params.tabSize, params.insertSpaces = indent.unit()
  end
  local change = client.ask(method, params, buf)
  if not change then
    return
  end
  vim.lsp.util.apply_text_edits(change.edits, buf, 'utf-8')
  if change.cursor then
    vim.api.nvim_win_set_cursor(0, { math.min(change.cursor.line + 1, vim.fn.line('$')), change.cursor.character })
  end
  show_messages(change.messages or {})
end

function M.expand()
  change_by('kyopro/expand', {})
end

--- The entries that fit the query, the best first. A query that is not empty finds snippets too.
local function search(buf, query)
  return client.ask('kyopro/entries', { query = query }, buf) or {}
end

--- The entries that are called what was typed or start with it; failing that, all that fit.
function M.entry_names(typed)
  local named, others = {}, {}
  for _, entry in ipairs(search(vim.api.nvim_get_current_buf(), typed)) do
    if not entry.snippet then
      local is_named = vim.startswith(entry.name, typed) or vim.list_contains(entry.otherNames, typed)
      table.insert(is_named and named or others, entry.name)
    end
  end
  return #named > 0 and named or others
end

local function pick_entry()
  local window, buf = vim.api.nvim_get_current_win(), vim.api.nvim_get_current_buf()
  local all = search(buf, '')
  if #all == 0 then
    return messages.warn('the library has no entries for this file type')
  end
  picker.pick(function(query)
    return query == '' and all or search(buf, query)
  end, function(entry)
    if entry and vim.api.nvim_win_is_valid(window) then
      vim.api.nvim_set_current_win(window)
      if entry.snippet then
        vim.snippet.expand(entry.snippet)
      else
        M.paste({ entry.name })
      end
    end
  end)
end

--- With no names, offers a picker.
function M.paste(names)
  if #names == 0 then
    return pick_entry()
  end
  for _, name in ipairs(names) do
    change_by('kyopro/paste', { name = name })
  end
end

function M.indent()
  if vim.bo.filetype ~= 'cpp' and vim.bo.filetype ~= 'c' then
    return messages.error('only C and C++ can be indented')
  end
  local buf = vim.api.nvim_get_current_buf()
  local is_done = false
  client.execute('kyopro.indent', { vim.uri_from_bufnr(buf) }, buf, function()
    is_done = true
  end)
  vim.wait(client.PATIENCE_MS, function()
    return is_done
  end, 5)
end

--- The byte at which a line gets its number: in the column of a block just selected, else after the indentation.
local function number_column(number, is_block)
  local text = vim.fn.getline(number)
  if not is_block then
    return #text:match('^%s*')
  end
  local left = math.min(vim.fn.virtcol("'<", true)[1], vim.fn.virtcol("'>", true)[1])
  if left > vim.fn.strdisplaywidth(text) then
    return #text
  end
  return vim.fn.virtcol2col(0, number, left) - 1
end

function M.number(first, last)
  local is_block = vim.fn.visualmode() == '\22' and first == vim.fn.line("'<") and last == vim.fn.line("'>")
  local ranges = {}
  for number = first, last do
    local position = { line = number - 1, character = number_column(number, is_block) }
    table.insert(ranges, { start = position, ['end'] = position })
  end
  change_by('kyopro/number', { ranges = ranges })
end

return M
