-- A menu that opens as you type, for those who have no completion plugin, and pastes for CTRL-X CTRL-O.
local client = require('kyopro.client')
local config = require('kyopro.config')

local M = {}

local ENGINES = { 'cmp', 'blink.cmp', 'mini.completion', 'coq', 'epo', 'care' }
local SNIPPET = vim.lsp.protocol.InsertTextFormat.Snippet
local SHORTEST_WORD = 3

--- What the open menu was made from: the line and the cursor at the request, the items, and the option to restore.
--- @type {line: string, cursor: integer[], items: lsp.CompletionItem[], completeopt: string}?
local menu
-- This is true if the user has pressed CTRL-X since the last character, and so waits for another menu.
local is_superseded = false

--- Whether something else already shows the server's completions as the user types.
local function has_engine(buf)
  local builtin = ('#nvim.lsp.completion_%d#InsertCharPre#<buffer=%d>'):format(buf, buf)
  return vim.fn.exists(builtin) == 1
    or (vim.fn.exists('+autocomplete') == 1 and vim.o.autocomplete)
    or vim.g.did_coc_loaded ~= nil
    or vim.iter(ENGINES):any(function(name)
      return package.loaded[name] ~= nil
    end)
end

local function resolved(item, buf)
  local running = client.running()
  if item.additionalTextEdits or not (running and running:supports_method('completionItem/resolve')) then
    return item
  end
  return (client.await(running, 'completionItem/resolve', item, buf) or {}).result or item
end

local function range_of(item, line, cursor)
  local range = item.textEdit and (item.textEdit.range or item.textEdit.replace)
  if range then
    return range.start.character, range['end'].character
  end
  return line:sub(1, cursor[2]):find('[%w_]*$') - 1, cursor[2]
end

local function text_of(item)
  return item.textEdit and item.textEdit.newText or item.insertText or item.label
end

local function run_command(item, buf)
  local running = client.running()
  if item.command and running then
    running:exec_cmd(item.command, { bufnr = buf })
  end
end

--- Puts the line back as the server saw it, then makes the item's edits.
local function accept(item, shown, buf)
  local row = shown.cursor[1] - 1
  local start, stop = range_of(item, shown.line, shown.cursor)
  vim.api.nvim_buf_set_text(buf, row, 0, row, -1, { shown.line })
  local other_edits = resolved(item, buf).additionalTextEdits or {}
  vim.api.nvim_buf_set_text(buf, row, start, row, stop, {})
  vim.api.nvim_win_set_cursor(0, { row + 1, start })
  vim.lsp.util.apply_text_edits(other_edits, buf, 'utf-8')
  if item.insertTextFormat == SNIPPET then
    vim.snippet.expand(text_of(item))
  else
    vim.api.nvim_put(vim.split(text_of(item), '\r?\n'), 'c', false, true)
  end
  run_command(item, buf)
end

local function on_done(buf)
  local shown, reason, data = menu, vim.v.event.reason, vim.v.completed_item.user_data
  menu = nil
  if shown then
    vim.api.nvim_set_option_value('completeopt', shown.completeopt, { scope = 'local' })
  end
  if shown and reason == 'accept' and type(data) ~= 'table' and shown.items[1] then
    -- CTRL-Y with nothing selected takes the best item.
    return accept(shown.items[1], shown, buf)
  end
  local running = client.running()
  if type(data) ~= 'table' or not running then
    return
  end
  local item = shown and data.kyopro and shown.items[data.kyopro]
  if item and reason == 'accept' then
    return accept(item, shown, buf)
  end
  if not item and vim.tbl_get(data, 'nvim', 'lsp', 'client_id') == running.id then
    item = data.nvim.lsp.completion_item
  end
  -- Neovim pastes a chosen function's entry only after CTRL-Y, and only if no key comes before the server's answer.
  local word = vim.api.nvim_get_current_line():sub(1, vim.fn.col('.') - 1):match('[%w_]+$')
  if item and word == text_of(item) and not (reason == 'accept' and item.additionalTextEdits) then
    vim.lsp.util.apply_text_edits(resolved(item, buf).additionalTextEdits or {}, buf, 'utf-8')
    run_command(item, buf)
  end
end

local function menu_entries(items, line, cursor)
  local column, entries = cursor[2], {}
  local matching = vim.tbl_filter(function(item)
    local typed = line:sub(range_of(item, line, cursor) + 1, cursor[2])
    local is_guessed_input = item.kind == vim.lsp.protocol.CompletionItemKind.Value
    return #typed >= SHORTEST_WORD or is_guessed_input or line:sub(1, cursor[2]):match('%[[%w_/]*$') ~= nil
  end, items)
  table.sort(matching, function(a, b)
    return (a.sortText or a.label) < (b.sortText or b.label)
  end)
  for _, item in ipairs(matching) do
    column = math.min(column, (range_of(item, line, cursor)))
  end
  for index, item in ipairs(matching) do
    local is_plain = item.insertTextFormat ~= SNIPPET
      and item.kind ~= vim.lsp.protocol.CompletionItemKind.Snippet
      and not text_of(item):find('\n')
    entries[index] = {
      word = line:sub(column + 1, (range_of(item, line, cursor))) .. (is_plain and text_of(item) or item.label),
      abbr = item.label,
      menu = vim.fn.strcharpart(item.detail or '', 0, 60),
      info = type(item.documentation) == 'table' and item.documentation.value or item.documentation,
      -- The server has done the matching, also by an entry's other names.
      equal = 1,
      dup = 1,
      user_data = { kyopro = index },
    }
  end
  return column, entries, matching
end

local function show_menu(items, line, cursor)
  local column, entries, matching = menu_entries(items, line, cursor)
  if #entries == 0 and not menu then
    return
  end
  local completeopt = menu and menu.completeopt or vim.api.nvim_get_option_value('completeopt', { scope = 'local' })
  menu = nil
  -- Nothing is selected or inserted until the user asks, so typing and Enter do what they always do.
  vim.api.nvim_set_option_value('completeopt', 'menuone,noselect,popup', { scope = 'local' })
  vim.fn.complete(column + 1, entries)
  menu = { line = line, cursor = cursor, items = matching, completeopt = completeopt }
end

local function may_show_menu(buf)
  local state = vim.fn.complete_info({ 'mode', 'selected' })
  return vim.api.nvim_get_current_buf() == buf
    and vim.fn.mode() == 'i'
    and not is_superseded
    and (state.mode == '' or (menu ~= nil and state.selected == -1))
end

local function request_menu(buf)
  local running = client.running()
  if not (running and vim.lsp.buf_is_attached(buf, running.id) and may_show_menu(buf)) then
    return
  end
  local line, cursor = vim.api.nvim_get_current_line(), vim.api.nvim_win_get_cursor(0)
  running:request('textDocument/completion', vim.lsp.util.make_position_params(0, 'utf-8'), function(_, result)
    local is_fresh = vim.api.nvim_get_current_line() == line and vim.deep_equal(vim.api.nvim_win_get_cursor(0), cursor)
    if is_fresh and may_show_menu(buf) then
      show_menu(result and (result.items or result) or {}, line, cursor)
    end
  end, buf)
end

function M.attach(buf)
  local group = vim.api.nvim_create_augroup('kyopro.completion.' .. buf, {})
  local function on(event, callback)
    vim.api.nvim_create_autocmd(event, { group = group, buffer = buf, callback = callback })
  end
  local is_scheduled = false
  on('ModeChanged', function()
    is_superseded = is_superseded or vim.fn.mode(1) == 'ix'
  end)
  on('InsertCharPre', function()
    is_superseded = false
    if config.options.menu and not is_scheduled and vim.fn.reg_recording() == '' and not has_engine(buf) then
      is_scheduled = true
      vim.schedule(function()
        is_scheduled = false
        request_menu(buf)
      end)
    end
  end)
  on('CompleteDone', function()
    on_done(buf)
  end)
  if vim.fn.has('nvim-0.12') == 0 then
    -- Without this call, Neovim 0.11 drops an item's paste. The first caller's options win, so we call it late.
    on('InsertEnter', function()
      local running = client.running()
      if running and vim.lsp.buf_is_attached(buf, running.id) then
        vim.lsp.completion.enable(true, running.id, buf)
      end
    end)
  end
end

return M
