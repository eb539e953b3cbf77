-- Showing the server's code lenses, which vim.lsp.codelens.run() runs.
--
-- Neovim 0.12 can show them too, but its timer raises "Invalid buffer id" when a buffer closes just after an edit.
local client = require('kyopro.client')
local config = require('kyopro.config')

local M = {}

local namespace = vim.api.nvim_create_namespace('kyopro.lenses')

--- All of the server's lenses are on one line.
local function draw(buf, lenses)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  if #lenses == 0 or vim.lsp.codelens.is_enabled({ bufnr = buf }) then
    return
  end
  local titles = vim.tbl_map(function(lens)
    return lens.command.title
  end, lenses)
  local row, chunks = lenses[1].range.start.line, { { table.concat(titles, ' | '), 'LspCodeLens' } }
  -- Neovim does not scroll to a line above the first.
  local options = row == 0 and { virt_text = chunks } or { virt_lines = { chunks }, virt_lines_above = true }
  vim.api.nvim_buf_set_extmark(buf, namespace, math.min(row, vim.api.nvim_buf_line_count(buf) - 1), 0, options)
end

local function refresh(buf)
  local running = client.running()
  if not (running and config.options.code_lenses and vim.lsp.buf_is_attached(buf, running.id)) then
    return vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  elseif vim.fn.has('nvim-0.12') == 0 then
    -- In Neovim 0.11, vim.lsp.codelens.run() knows only the lenses that Neovim has fetched.
    return vim.lsp.codelens.refresh({ bufnr = buf }) --- @diagnostic disable-line: deprecated
  end
  client.send('textDocument/codeLens', { textDocument = { uri = vim.uri_from_bufnr(buf) } }, buf, function(lenses)
    if vim.api.nvim_buf_is_loaded(buf) then
      draw(buf, lenses or {})
    end
  end)
end

--- The server asks for this when cases come or go. A hidden buffer waits until it is entered.
function M.on_refresh(...)
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    refresh(vim.api.nvim_win_get_buf(window))
  end
  local stock = vim.lsp.handlers['workspace/codeLens/refresh']
  return stock and stock(...) or vim.NIL
end

function M.attach(buf)
  vim.api.nvim_create_autocmd({ 'BufEnter', 'BufWritePost', 'TextChanged', 'InsertLeave' }, {
    group = vim.api.nvim_create_augroup('kyopro.lenses.' .. buf, {}),
    buffer = buf,
    callback = function()
      refresh(buf)
    end,
  })
  refresh(buf)
end

return M
