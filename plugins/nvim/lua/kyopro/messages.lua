-- Telling the user things, without the "Press ENTER" prompt that would take the next key out of their code.
local M = {}

local READING_MS = 5000
local GROUPS = { [vim.log.levels.WARN] = 'WarningMsg', [vim.log.levels.ERROR] = 'ErrorMsg' }

local box --- @type integer?

local function close(window)
  if window and vim.api.nvim_win_is_valid(window) then
    pcall(vim.api.nvim_win_close, window, true)
  end
end

--- A window above the command line. It stays long enough to be read, and then until the cursor moves.
local function show_in_box(text, level)
  local lines = vim.split(text, '\n', { plain = true })
  if box and vim.api.nvim_win_is_valid(box) then
    local earlier = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(box), 0, -1, true)
    lines = vim.deep_equal(earlier, lines) and lines or vim.list_extend(lines, earlier)
    close(box)
  end
  -- The command line may still say that the work is going on.
  vim.api.nvim_echo({ { '' } }, false, {})
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(buf, 0, -1, true, lines)
  vim.bo[buf].bufhidden = 'wipe'
  local window = vim.api.nvim_open_win(buf, false, {
    relative = 'editor',
    anchor = 'SW',
    row = vim.o.lines - vim.o.cmdheight,
    col = 0,
    width = vim.o.columns - 2,
    height = 1,
    style = 'minimal',
    border = 'rounded',
    focusable = false,
    noautocmd = true,
  })
  box = window
  vim.wo[window].wrap, vim.wo[window].linebreak = true, true
  vim.wo[window].winhighlight = 'NormalFloat:' .. (GROUPS[level] or 'Normal')
  local height = vim.api.nvim_win_text_height(window, {}).all
  vim.api.nvim_win_set_height(window, math.min(height, math.ceil(vim.o.lines / 2)))
  vim.defer_fn(function()
    vim.api.nvim_create_autocmd({ 'CursorMoved', 'CursorMovedI', 'CmdlineEnter' }, {
      once = true,
      callback = vim.schedule_wrap(function()
        close(window)
      end),
    })
  end, READING_MS)
end

local function at_level(level)
  return function(message)
    local text = 'kyopro: ' .. message
    local is_stock = debug.getinfo(vim.notify, 'S').source:match('vim[/\\]_[%a/\\]*editor[.%a]*$')
    if is_stock and (text:find('\n') or vim.fn.strdisplaywidth(text) > vim.v.echospace) then
      vim.schedule_wrap(show_in_box)(text, level)
    else
      -- A second message before a redraw would bring the prompt too.
      vim.cmd.redraw()
      vim.notify(text, level)
    end
  end
end

M.info = at_level(vim.log.levels.INFO)
M.warn = at_level(vim.log.levels.WARN)

-- An error-level message would abort the mapping or macro that is running, and drop the keys typed after it.
M.error = vim.schedule_wrap(at_level(vim.log.levels.ERROR))

return M
