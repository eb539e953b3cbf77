-- Choosing a library entry. Neovim's own vim.ui.select is a numbered list, of no use for hundreds of entries.
local M = {}

local TITLE = 'Paste library entry'
local MAX_ROWS = 14
local namespace = vim.api.nvim_create_namespace('kyopro.picker')

local function label(entry)
  return vim.trim(('%-24s %s'):format(entry.name, entry.summary))
end

--- A window of one line, the query, with the matches drawn below it.
local function filter_window(search, on_choice)
  local buf, was_inserting = vim.api.nvim_create_buf(false, true), vim.fn.mode() == 'i'
  local was_at_end = vim.fn.col('.') == vim.fn.col('$')
  local width, rows = math.min(110, vim.o.columns - 4), math.max(1, math.min(MAX_ROWS, vim.o.lines - 7))
  local window = vim.api.nvim_open_win(buf, true, {
    relative = 'editor',
    row = 1,
    col = math.floor((vim.o.columns - width) / 2) - 1,
    width = width,
    height = rows + 1,
    style = 'minimal',
    border = 'rounded',
    title = TITLE,
  })
  vim.bo[buf].bufhidden, vim.bo[buf].complete, vim.b[buf].completion = 'wipe', '', false
  local query, found, selected = nil, {}, 1

  local function refresh(step)
    local typed = vim.trim(vim.api.nvim_get_current_line())
    if typed ~= query then
      query, found, selected = typed, search(typed), 1
    end
    selected = (selected - 1 + step) % math.max(#found, 1) + 1
    local lines, first = {}, math.max(1, selected - rows + 1)
    for index = first, math.min(#found, first + rows - 1) do
      table.insert(lines, { { label(found[index]), index == selected and 'PmenuSel' or 'NormalFloat' } })
    end
    vim.api.nvim_buf_set_extmark(buf, namespace, 0, 0, { id = 1, virt_lines = lines })
  end

  local choice
  local function leave()
    if vim.api.nvim_win_is_valid(window) then
      vim.api.nvim_win_close(window, true)
    end
    on_choice(choice)
    if was_inserting then
      vim.cmd.startinsert({ bang = was_at_end })
    end
  end
  vim.keymap.set('n', '<Plug>(kyopro-leave)', leave, { buffer = buf })
  -- Insert mode ends while this window is still current, so that it does not move the cursor in the file.
  local leaving = '<C-\\><C-n><Plug>(kyopro-leave)'
  local function map(keys, action)
    for _, key in ipairs(keys) do
      vim.keymap.set({ 'i', 'n' }, key, action, { buffer = buf, nowait = true })
    end
  end
  map({ '<Esc>', '<C-c>' }, leaving)
  map({ '<Plug>(kyopro-choose)' }, function()
    refresh(0)
    choice = found[selected]
  end)
  map({ '<CR>' }, '<Plug>(kyopro-choose)' .. leaving)
  for step, keys in pairs({ [1] = { '<C-n>', '<Down>' }, [-1] = { '<C-p>', '<Up>' } }) do
    map(keys, function()
      refresh(step)
    end)
  end
  vim.api.nvim_create_autocmd({ 'TextChanged', 'TextChangedI' }, {
    buffer = buf,
    callback = function()
      refresh(0)
    end,
  })
  refresh(0)
  vim.cmd.startinsert()
end

--- Uses vim.ui.select if a plugin has replaced it. `on_choice` gets nil if the user cancels.
--- @param search fun(query: string): table[] the entries that fit, best first
function M.pick(search, on_choice)
  if debug.getinfo(vim.ui.select, 'S').source:match('vim[/\\]ui[.%a]*$') then
    filter_window(search, on_choice)
  else
    -- The plugin's picker does its own matching, so its labels must hold the entries' other names.
    local function with_other_names(entry)
      return label(entry) .. (#entry.otherNames > 0 and (' (%s)'):format(table.concat(entry.otherNames, ', ')) or '')
    end
    vim.ui.select(search(''), { prompt = TITLE, format_item = with_other_names }, on_choice)
  end
end

return M
