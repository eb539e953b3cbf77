-- The solution that a command is about, and the files that it needs on disk.
local client = require('kyopro.client')
local messages = require('kyopro.messages')

local M = {}

local latest_uri --- @type string?

--- @class kyopro.Solution The server's answer to kyopro/cases, and a loaded buffer.
--- @field solution string its URI
--- @field cases table[]
--- @field reads string[]
--- @field buf integer

--- The solution that a source, a case's file or a helper stands for.
--- @return kyopro.Solution?
function M.at(uri)
  local running = client.ready(vim.api.nvim_get_current_buf())
  local answer = running and client.await(running, 'kyopro/cases', { uri = uri }, vim.api.nvim_get_current_buf())
  local found = answer and answer.result
  if found then
    -- The server and Neovim may spell a URI differently.
    found.buf = vim.uri_to_bufnr(found.solution)
    found.solution = vim.uri_from_bufnr(found.buf)
    vim.fn.bufload(found.buf)
    latest_uri = found.solution
  end
  return found
end

--- The solution of the current buffer. Where that has none, the solution that was used last.
--- @return kyopro.Solution?
function M.current()
  local buf = vim.api.nvim_get_current_buf()
  local is_file = vim.bo.buftype == '' and vim.api.nvim_buf_get_name(buf) ~= ''
  local found = is_file and M.at(vim.uri_from_bufnr(buf))
  if not found and client.is_solution(buf) then
    -- The server could not list its cases. The command that follows will say why.
    found = { solution = vim.uri_from_bufnr(buf), buf = buf, cases = {}, reads = {} }
  end
  if not found and latest_uri and (is_file or vim.bo.buftype ~= '') then
    found = M.at(latest_uri)
  end
  return found or messages.error('open a solution that has a file first')
end

--- Writes the solution, what its runs read and the other `paths`, where they have changed. Says whether that worked.
--- @param solution kyopro.Solution
function M.write(solution, paths)
  local wanted = { [solution.buf] = true }
  for _, path in ipairs(vim.list_extend({ unpack(paths) }, solution.reads)) do
    wanted[vim.fn.bufexists(path) == 1 and vim.fn.bufadd(path) or -1] = true
  end
  for _, changed in ipairs(vim.fn.getbufinfo({ bufmodified = 1 })) do
    if wanted[changed.bufnr] then
      local ok, failure = pcall(vim.api.nvim_buf_call, changed.bufnr, function()
        vim.cmd('silent write')
      end)
      if not ok then
        messages.error(('cannot write %s: %s'):format(changed.name, tostring(failure):match('E%d+:[^\n]*') or failure))
        return false
      end
    end
  end
  return true
end

--- Neovim tells no server that a file was renamed, so this watches for a buffer whose old file has gone.
function M.follow_renames()
  local old_names = {}
  vim.api.nvim_create_autocmd({ 'BufFilePre', 'BufFilePost' }, {
    group = vim.api.nvim_create_augroup('kyopro.renames', {}),
    callback = function(event)
      local name, old, running = vim.api.nvim_buf_get_name(event.buf), old_names[event.buf], client.running()
      old_names[event.buf] = event.event == 'BufFilePre' and client.is_solution(event.buf) and name or nil
      if event.event == 'BufFilePost' and old and running and not vim.uv.fs_stat(old) and vim.uv.fs_stat(name) then
        local file = { oldUri = vim.uri_from_fname(old), newUri = vim.uri_from_fname(name) }
        running:notify('workspace/didRenameFiles', { files = { file } })
        -- Neovim keeps the filetype of a renamed buffer, even if a.cpp becomes a.py.
        local filetype = vim.filetype.match({ buf = event.buf })
        if filetype and filetype ~= vim.bo[event.buf].filetype then
          vim.bo[event.buf].filetype = filetype
        end
      end
    end,
  })
end

--- A name with no folder stays in the solution's folder, and a name such as `.py` changes only the extension.
function M.rename(name)
  local solution = M.current()
  if not (solution and M.write(solution, {})) then
    return
  end
  local old = vim.api.nvim_buf_get_name(solution.buf)
  name = name:match('^%.%w+$') and vim.fn.fnamemodify(old, ':t:r') .. name or name
  local new = name:find('[/\\]') and vim.fn.fnamemodify(name, ':p') or vim.fs.joinpath(vim.fs.dirname(old), name)
  if vim.uv.fs_stat(new) then
    return messages.error(new .. ' exists already')
  end
  local running = client.ready(solution.buf)
  local files = { { oldUri = solution.solution, newUri = vim.uri_from_fname(new) } }
  local answer = running and client.await(running, 'workspace/willRenameFiles', { files = files }, solution.buf)
  if answer and answer.result then
    vim.lsp.util.apply_workspace_edit(answer.result, 'utf-8')
    -- The other language's template may be indented more deeply at the cursor.
    vim.api.nvim_buf_call(solution.buf, function()
      vim.cmd('normal! $')
    end)
  end
  vim.lsp.util.rename(old, new)
end

return M
