-- Folding library entries as they are pasted. The window's 'foldmethod' is never changed.
local client = require('kyopro.client')
local config = require('kyopro.config')

local M = {}

local FEWEST_LINES = 4
local watched = {} --- @type table<integer, boolean>

function M.is_by_servers(window)
  return vim.wo[window].foldexpr:find('vim.lsp.foldexpr', 1, true) ~= nil
end

--- Lines count from 1.
local function fold(window, first, last)
  local row, method = vim.api.nvim_win_get_cursor(window)[1], vim.wo[window].foldmethod
  if first < row and row <= last then
    return
  elseif method == 'expr' and M.is_by_servers(window) then
    vim.lsp.foldclose('imports', window)
  elseif method == 'manual' then
    vim.api.nvim_win_call(window, function()
      if vim.fn.foldlevel(first) == 0 then
        vim.cmd.fold({ range = { first, last } })
        -- The paste has scrolled the top of the file away, and the fold has made room for it again.
        if vim.fn.line('w0') <= last + 1 then
          vim.fn.winrestview({ topline = 1 })
        end
      end
    end)
  end
end

--- @param insertions {first: integer, last: integer}[] kept up to date until this empties it
local function fold_entries(buf, insertions)
  local running = vim.api.nvim_buf_is_loaded(buf) and client.running()
  local tick = running and vim.b[buf].changedtick
  local function on_answer(_, ranges)
    if tick and vim.api.nvim_buf_is_loaded(buf) and vim.b[buf].changedtick ~= tick then
      return fold_entries(buf, insertions)
    end
    while #insertions > 0 do
      local inserted = table.remove(insertions)
      for _, range in ipairs(ranges or {}) do
        local is_new = inserted.first <= range.startLine and range.endLine <= inserted.last
        for _, window in ipairs(is_new and vim.fn.win_findbuf(buf) or {}) do
          fold(window, range.startLine + 1, range.endLine + 1)
        end
      end
    end
  end
  local params = running and { textDocument = { uri = vim.uri_from_bufnr(buf) } }
  if not (running and running:request('textDocument/foldingRange', params or {}, on_answer, buf)) then
    on_answer()
  end
end

function M.attach(buf)
  local insertions = {}
  local function on_lines(_, _, _, first, old_end, new_end)
    for _, earlier in ipairs(insertions) do
      earlier.first = earlier.first + (earlier.first >= old_end and new_end - old_end or 0)
      earlier.last = earlier.last + (earlier.last >= first and new_end - old_end or 0)
    end
    if config.options.fold and new_end - first > FEWEST_LINES and new_end > old_end then
      table.insert(insertions, { first = first, last = new_end - 1 })
      if #insertions == 1 then
        vim.schedule_wrap(fold_entries)(buf, insertions)
      end
    end
  end
  local function on_detach()
    watched[buf] = nil
  end
  watched[buf] = watched[buf] or vim.api.nvim_buf_attach(buf, false, { on_lines = on_lines, on_detach = on_detach })
end

return M
