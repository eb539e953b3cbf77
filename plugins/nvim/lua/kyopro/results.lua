-- The results window. It never takes the focus by itself.
local listening = require('kyopro.listening')
local messages = require('kyopro.messages')
local report = require('kyopro.report')

local M = {}

local KEYS_HELP = 'CTRL-W b comes here. Then: <CR> opens a row  r reruns  q closes  g? all keys'
local WIDE_SCREEN = 160
local LONGEST_LINE = 400
local namespace = vim.api.nvim_create_namespace('kyopro.results')

local buffer --- @type integer?
local shown_state --- @type table
local rows = {} --- @type kyopro.Row[]

local function window()
  local found = buffer and vim.fn.bufwinid(buffer) or -1
  return found ~= -1 and found or nil
end

function M.is_open()
  return window() ~= nil
end

--- Moves the cursor out of the results window, so that a file does not open there.
function M.leave()
  if vim.api.nvim_get_current_buf() == buffer then
    vim.cmd.wincmd(vim.fn.winnr('#') > 0 and 'p' or 'w')
  end
  if vim.api.nvim_get_current_buf() == buffer then
    vim.cmd('aboveleft new')
  end
end

local function show_file(path, how)
  local buf = vim.fn.bufadd(path)
  local shown = vim.fn.bufwinid(buf)
  vim.bo[buf].buflisted = true
  if shown ~= -1 then
    vim.api.nvim_set_current_win(shown)
  else
    vim.cmd(('%s %d'):format(how, buf))
  end
end

--- Opens a case's input and expected output side by side, with the cursor in the input.
function M.open_case(input_path, expected_path)
  M.leave()
  show_file(input_path, 'belowright sbuffer')
  if expected_path then
    show_file(expected_path, 'vertical belowright sbuffer')
    show_file(input_path, 'sbuffer')
  end
end

local function perform(command, ...)
  require('kyopro.actions').perform(command, { ... }, shown_state.solution)
end

--- A key's action that runs a command on the case under the cursor.
local function on_case(command)
  return function(row)
    if not row.case then
      messages.warn('move to a case first')
    else
      perform(command, row.case.name)
    end
  end
end

--- A key's action that runs a command on the case under the cursor, or on all cases if there is none.
local function on_case_or_all(command)
  return function(row)
    perform(command, row.case and row.case.name or nil)
  end
end

local function on_solution(command)
  return function()
    perform(command)
  end
end

--- The place that a row points to. In the row of a contest's problems, the cursor picks one.
local function place_in(row)
  local stop = 0
  for _, chunk in ipairs(row.chunks) do
    stop = stop + #chunk[1]
    if chunk.path and vim.fn.col('.') <= stop then
      return { path = chunk.path }
    end
  end
  return row.place
end

local function open_row(row)
  local place = place_in(row)
  if row.action then
    perform(row.action.command, unpack(row.action.arguments or {}))
  elseif place then
    M.leave()
    show_file(place.path, 'hide buffer')
    if place.line then
      vim.fn.cursor(place.line, place.column or 1)
    end
  elseif row.case then
    M.open_case(row.case.inputPath, row.case.expectedPath)
  end
end

local function open_diff(row)
  if not (row.result and row.result.expected) then
    return messages.warn('move to a result that has an expected output')
  end
  for index, side in ipairs({ 'expected', 'actual' }) do
    vim.cmd(index == 1 and 'tabnew' or 'belowright vnew')
    vim.api.nvim_buf_set_lines(0, 0, -1, true, report.lines_of(row.result[side]))
    vim.bo.buftype, vim.bo.bufhidden, vim.bo.buflisted, vim.bo.modifiable = 'nofile', 'wipe', false, false
    vim.wo[0][0].winbar = side
    vim.keymap.set('n', 'q', '<Cmd>tabclose<CR>', { buffer = true, nowait = true })
    vim.cmd.diffthis()
  end
end

function M.close()
  local shown = window()
  M.leave()
  if shown then
    vim.api.nvim_win_close(shown, true)
  end
end

local function create_buffer()
  local runs = require('kyopro.runs')
  local buf = vim.api.nvim_create_buf(false, true)
  for keys, action in pairs({
    ['<CR>'] = open_row,
    d = open_diff,
    q = M.close,
    r = runs.rerun,
    R = on_case_or_all('kyopro.test'),
    D = on_case_or_all('kyopro.debug'),
    A = on_case('kyopro.acceptOutput'),
    U = on_case('kyopro.unacceptOutput'),
    XX = on_case('kyopro.deleteCase'),
    a = on_solution('kyopro.addCase'),
    s = on_solution('kyopro.stress'),
    m = on_solution('kyopro.stressMax'),
    S = on_solution('kyopro.statement'),
    C = on_solution('kyopro.openConstraints'),
    B = on_solution('kyopro.bundle'),
    t = on_solution('kyopro.run'),
    gd = on_case_or_all('kyopro.step'),
    gS = on_solution('kyopro.submit'),
    x = runs.cancel,
    ['<C-c>'] = runs.cancel,
    L = function()
      require('kyopro.client').listen(listening.now.state == 'off')
    end,
    ['g?'] = function()
      vim.cmd.help('kyopro-results')
    end,
  }) do
    vim.keymap.set('n', keys, function()
      action(rows[vim.fn.line('.')])
    end, { buffer = buf, nowait = true })
  end
  vim.bo[buf].undolevels = -1
  vim.bo[buf].filetype = 'kyopro-results'
  return buf
end

local function open_window()
  local is_wide = vim.o.columns >= WIDE_SCREEN
  local opened = vim.api.nvim_open_win(assert(buffer), false, {
    win = -1,
    split = is_wide and 'right' or 'below',
    width = is_wide and #KEYS_HELP + 2 or nil,
    height = not is_wide and math.max(3, math.floor(vim.o.lines * 0.4)) or nil,
  })
  local options = vim.wo[opened][0]
  options.number, options.relativenumber, options.list, options.spell = false, false, false, false
  options.wrap, options.linebreak, options.breakindent = true, true, true
  options.signcolumn, options.colorcolumn, options.foldenable = 'no', '', false
  options.winfixwidth, options.winfixheight = true, true
  options.statusline = 'kyopro results'
  options.winbar = '%#Comment#' .. KEYS_HELP
end

local function draw(buf)
  local lines, marks = {}, {}
  for number, row in ipairs(rows) do
    local line = ''
    for _, chunk in ipairs(row.chunks) do
      table.insert(marks, { number - 1, #line, #line + #chunk[1], chunk[2] })
      line = line .. chunk[1]:gsub('\n', ' ')
    end
    local cut = #line > LONGEST_LINE and LONGEST_LINE + vim.str_utf_end(line, LONGEST_LINE)
    lines[number] = cut and line:sub(1, cut) .. '…' or line
  end
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, lines)
  vim.bo[buf].modifiable = false
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  for _, mark in ipairs(marks) do
    local options = { end_col = mark[3], hl_group = mark[4], strict = false }
    vim.api.nvim_buf_set_extmark(buf, namespace, mark[1], mark[2], options)
  end
end

--- Shows a solution's state. With `reveal`, opens the window if it is closed.
function M.show(state, reveal)
  shown_state, rows = state, report.rows(state)
  local key = listening.now.state == 'off' and '  L starts' or '  L stops'
  table.insert(rows, { chunks = { { '  ' .. listening.now.message, 'Comment' }, { key, 'Special' } } })
  buffer = buffer and vim.api.nvim_buf_is_loaded(buffer) and buffer or create_buffer()
  draw(buffer)
  if reveal and not window() and vim.fn.getcmdwintype() == '' then
    open_window()
  end
end

function M.redraw()
  if shown_state then
    M.show(shown_state)
  end
end

return M
