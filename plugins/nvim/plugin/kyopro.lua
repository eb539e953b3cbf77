if vim.g.loaded_kyopro then
  return
end
vim.g.loaded_kyopro = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('kyopro needs Neovim 0.11 or newer', vim.log.levels.WARN)
  return
end

local function command(name, description, options, action)
  vim.api.nvim_create_user_command(name, action, vim.tbl_extend('error', options, { desc = description }))
end

command('PasteLib', 'Paste library entries', {
  nargs = '*',
  complete = function(typed)
    return require('kyopro.editing').entry_names(typed)
  end,
}, function(call)
  require('kyopro.editing').paste(call.fargs)
end)

command('KyoproExpand', 'Expand every shorthand', { bar = true }, function()
  require('kyopro.editing').expand()
end)

command('KyoproIndent', 'Correct the indentation of the file', { bar = true }, function()
  require('kyopro.editing').indent()
end)

command('KyoproNumber', 'Write 01, 02, 03... down the lines', { bar = true, range = true }, function(call)
  require('kyopro.editing').number(call.line1, call.line2)
end)

local function perform(name, arguments)
  require('kyopro.actions').perform('kyopro.' .. name, arguments or {})
end

command('KyoproBundle', 'Bundle and copy; with ! also open the problem', { bar = true, bang = true }, function(call)
  perform(call.bang and 'bundleAndOpen' or 'bundle')
end)

local case_names = {
  nargs = '*',
  complete = function(typed)
    return require('kyopro.actions').case_names(typed)
  end,
}

command('KyoproTest', 'Run the test cases', case_names, function(call)
  perform('test', call.fargs)
end)

command('KyoproDebug', 'Run the test cases in a debug build', case_names, function(call)
  perform('debug', call.fargs)
end)

command('KyoproStep', 'Step through a case', { nargs = '*', complete = case_names.complete }, function(call)
  perform('step', { table.concat(call.fargs, ' ') })
end)

command('KyoproSubmit', 'Test and submit; with ! despite any objection', { bar = true, bang = true }, function(call)
  perform('submit', { call.bang and 'force' or nil })
end)

command('KyoproOfficial', 'Run the tests of a zip or folder', { nargs = '?', complete = 'file' }, function(call)
  perform('testOfficial', { call.fargs[1] and vim.fn.fnamemodify(call.fargs[1], ':p') })
end)

command('KyoproRun', 'Run in a terminal; with ! in a debug build', { bar = true, bang = true }, function(call)
  require('kyopro.actions').run_in_terminal(call.bang)
end)

command('KyoproStress', 'Search for a failing input', { nargs = '*', complete = 'file' }, function(call)
  require('kyopro.actions').stress(call.fargs)
end)

command('KyoproStressMax', 'Time the largest inputs', { bar = true }, function()
  perform('stressMax')
end)

command('KyoproScore', 'Score a heuristic solution on many seeds', { nargs = '*' }, function(call)
  perform('score', { call.fargs[1] or '', table.concat(call.fargs, ' ', 2) })
end)

command('KyoproScores', 'Open the kept runs in the browser', { nargs = '?' }, function(call)
  perform('showScores', call.fargs)
end)

command('KyoproStatement', 'Read the statement from the clipboard', { bar = true }, function()
  perform('statement')
end)

command('KyoproConstraints', "Open the problem's constraints", { bar = true }, function()
  perform('openConstraints')
end)

command('KyoproAddCase', 'Add a test case', { bar = true }, function()
  perform('addCase')
end)

command('KyoproNew', 'Write a helper for this problem', {
  nargs = 1,
  complete = function(typed)
    return vim.tbl_filter(function(kind)
      return vim.startswith(kind, typed)
    end, { 'brute', 'checker', 'gen', 'interactor', 'scorer' })
  end,
}, function(call)
  perform('new', call.fargs)
end)

command('KyoproTolerance', 'Save the allowed error, or `none`', { bar = true, nargs = 1 }, function(call)
  perform('setTolerance', call.fargs)
end)

command('KyoproIgnoreCase', 'Let YES equal Yes; with ! stop', { bar = true, bang = true }, function(call)
  perform('ignoreCase', { call.bang and 'off' or 'on' })
end)

command('KyoproRename', 'Rename the solution and its cases', { nargs = 1, complete = 'file' }, function(call)
  require('kyopro.solution').rename(call.args)
end)

command('KyoproCancel', 'Stop every run', { bar = true }, function()
  require('kyopro.runs').cancel()
end)

command('KyoproResults', 'Show or hide the results', { bar = true }, function()
  require('kyopro.runs').toggle_results()
end)

command('KyoproListen', 'Receive problems from the browser; with ! stop', { bar = true, bang = true }, function(call)
  require('kyopro.client').listen(not call.bang)
end)

for name, line in pairs({
  paste = 'PasteLib',
  expand = 'KyoproExpand',
  indent = 'KyoproIndent',
  bundle = 'KyoproBundle',
  ['bundle-and-open'] = 'KyoproBundle!',
  test = 'KyoproTest',
  debug = 'KyoproDebug',
  step = 'KyoproStep',
  submit = 'KyoproSubmit',
  run = 'KyoproRun',
  stress = 'KyoproStress',
  ['stress-max'] = 'KyoproStressMax',
  score = 'KyoproScore',
  scores = 'KyoproScores',
  ['add-case'] = 'KyoproAddCase',
  statement = 'KyoproStatement',
  constraints = 'KyoproConstraints',
  cancel = 'KyoproCancel',
  results = 'KyoproResults',
}) do
  local plug, keys = ('<Plug>(kyopro-%s)'):format(name), ('<Cmd>%s<CR>'):format(line)
  vim.keymap.set('n', plug, keys)
  vim.keymap.set('i', plug, '<C-g>u' .. keys .. '<C-g>u')
end
vim.keymap.set('x', '<Plug>(kyopro-number)', ':KyoproNumber<CR>', { silent = true })

local function attach(buf)
  local filetype = vim.bo[buf].filetype
  -- Once the client is loaded it must also hear of a buffer that stops being a solution.
  if vim.list_contains({ 'cpp', 'c', 'python', 'java', 'rust' }, filetype) or package.loaded['kyopro.client'] then
    require('kyopro.client').attach(buf)
  end
end

local group = vim.api.nvim_create_augroup('kyopro', {})

vim.api.nvim_create_autocmd({ 'FileType', 'BufFilePost', 'BufWritePost' }, {
  group = group,
  callback = function(event)
    -- Later, so that the user's setup() and the filetype's own indent script have run.
    vim.schedule(function()
      if vim.api.nvim_buf_is_loaded(event.buf) then
        attach(event.buf)
      end
    end)
  end,
})

vim.api.nvim_create_autocmd('ModeChanged', {
  group = group,
  pattern = 'n:i',
  callback = function()
    if package.loaded['kyopro.client'] then
      require('kyopro.indent').insert_after_indentation()
    end
  end,
})

-- A plugin manager may load this file after the first buffers.
vim.schedule(function()
  for _, buf in ipairs(vim.tbl_filter(vim.api.nvim_buf_is_loaded, vim.api.nvim_list_bufs())) do
    attach(buf)
  end
end)
