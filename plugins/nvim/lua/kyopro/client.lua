-- The one language client: starting it, attaching buffers, and asking it things.
local config = require('kyopro.config')
local messages = require('kyopro.messages')

local M = {}

M.PATIENCE_MS = 30000

local LANGUAGES = { cpp = true, c = true, python = true, java = true, rust = true }
local MAX_RESTARTS = 3

local current --- @type vim.lsp.Client?
local rpc --- @type table
local restarts, warned_missing = 0, false
local attached_as = {} --- @type table<integer, string>

function M.is_solution(buf)
  return LANGUAGES[vim.bo[buf].filetype]
    and vim.bo[buf].buftype == ''
    and vim.api.nvim_buf_get_name(buf) ~= ''
    and vim.startswith(vim.uri_from_bufnr(buf), 'file:')
end

local function settings()
  return { kyopro = next(config.options.settings) and config.options.settings or vim.empty_dict() }
end

local function attach_all()
  for _, buf in ipairs(vim.tbl_filter(vim.api.nvim_buf_is_loaded, vim.api.nvim_list_bufs())) do
    M.attach(buf)
  end
end

local function on_exit(status, signal)
  if vim.v.exiting ~= vim.NIL then
    return
  end
  require('kyopro.runs').on_server_exit()
  require('kyopro.listening').on_server_exit()
  if (status ~= 0 or (signal ~= 0 and signal ~= 15)) and restarts < MAX_RESTARTS then
    restarts = restarts + 1
    attach_all()
  end
end

local function show_document(failure, params, context)
  if not params.external then
    require('kyopro.results').leave()
  end
  return vim.lsp.handlers['window/showDocument'](failure, params, context)
end

local function client_config(command)
  local runs, listening, folds = require('kyopro.runs'), require('kyopro.listening'), require('kyopro.folds')
  local capabilities = vim.lsp.protocol.make_client_capabilities()
  capabilities.general.positionEncodings = { 'utf-8' }
  capabilities.experimental = {
    kyopro = { clipboard = true, results = true, state = true, listening = true, expanding = true },
  }
  capabilities.workspace.fileOperations = { didRename = true, willRename = true }
  return {
    name = 'kyopro',
    cmd = function(dispatchers)
      rpc = require('kyopro.transport').start(vim.list_extend(command, { 'lsp' }), dispatchers)
      return rpc
    end,
    root_dir = vim.fn.getcwd(),
    capabilities = capabilities,
    init_options = settings(),
    commands = require('kyopro.actions').client_commands,
    handlers = {
      ['kyopro/stateChanged'] = runs.on_state,
      ['kyopro/listening'] = listening.on_state,
      ['kyopro/received'] = listening.on_received,
      ['kyopro/casesChanged'] = function() end,
      ['workspace/codeLens/refresh'] = require('kyopro.lenses').on_refresh,
      ['window/showDocument'] = show_document,
      ['window/showMessage'] = function(_, params)
        local show = ({ messages.error, messages.warn })[params.type] or messages.info
        show((params.message:gsub('^kyopro: ', '')))
      end,
    },
    on_init = function(client)
      -- 'indentexpr' does this job, and unlike an edit from the server it cannot lose a race with typing.
      client.server_capabilities.documentOnTypeFormattingProvider = nil
      -- Many setups hand all folding to any server that offers some, and ours knows only pasted entries.
      if not folds.is_by_servers(0) then
        client.server_capabilities.foldingRangeProvider = nil
      end
      require('kyopro.solution').follow_renames()
    end,
    on_attach = function(_, buf)
      require('kyopro.indent').attach(buf)
      require('kyopro.indent').share_unit(buf)
      require('kyopro.completion').attach(buf)
      require('kyopro.lenses').attach(buf)
      folds.attach(buf)
    end,
    on_exit = vim.schedule_wrap(on_exit),
  }
end

--- The client, if it is running or starting.
function M.running()
  return current and not current:is_stopped() and current or nil
end

local function start()
  local command = not M.running() and config.command()
  if command then
    local id = vim.lsp.start(client_config(command), {
      attach = false,
      reuse_client = function()
        return false
      end,
    })
    current = id and vim.lsp.get_client_by_id(id) or nil
  end
  return M.running()
end

--- Attaches a solution's buffer, and detaches one that has changed its language.
function M.attach(buf)
  local client, filetype = M.running(), vim.bo[buf].filetype
  if client and vim.lsp.buf_is_attached(buf, client.id) then
    if attached_as[buf] == filetype then
      return require('kyopro.indent').attach(buf)
    end
    vim.lsp.buf_detach_client(buf, client.id)
  end
  if not M.is_solution(buf) then
    return
  end
  client = start()
  if client then
    attached_as[buf] = filetype
    vim.lsp.buf_attach_client(buf, client.id)
  elseif not warned_missing then
    warned_missing = true
    messages.warn('command not found; see :checkhealth kyopro')
  end
end

--- The client once it can take requests about `buf`, started if need be. If there is none, the user is told why.
--- @return vim.lsp.Client?
function M.ready(buf)
  local client = start()
  if not client then
    return messages.error('command not found. ' .. config.INSTALL_ADVICE)
  end
  M.attach(buf)
  vim.wait(M.PATIENCE_MS, function()
    return client.initialized == true or client:is_stopped()
  end, 5)
  if client.initialized and not client:is_stopped() then
    return client
  end
  messages.error(vim.trim('the server did not start. ' .. rpc.stderr))
end

--- Parameters that name the buffer. They carry its text if the server has no copy.
function M.document(buf)
  if current and vim.lsp.buf_is_attached(buf, current.id) then
    return { uri = vim.uri_from_bufnr(buf) }
  end
  return {
    uri = vim.api.nvim_buf_get_name(buf) == '' and 'untitled:' .. buf or vim.uri_from_bufnr(buf),
    text = table.concat(vim.api.nvim_buf_get_lines(buf, 0, -1, true), '\n') .. '\n',
    languageId = vim.bo[buf].filetype ~= '' and vim.bo[buf].filetype or nil,
  }
end

--- Sends a request and waits, running nothing else meanwhile.
--- @return {result: any, error: table?}? answer nil if none came in time
--- @return fun(): boolean is_unanswered
function M.await(client, method, params, buf, timeout)
  local sent, id = client:request(method, params, function() end, buf)
  local asked = rpc
  return sent and asked.await(id, timeout or M.PATIENCE_MS) or nil, function()
    return not asked.is_closing() and asked.is_unanswered(id)
  end
end

--- The result of a request about the buffer. It blocks, so that keys typed meanwhile act on the changed text.
function M.ask(method, params, buf)
  local client = M.ready(buf)
  if not client then
    return nil
  end
  local answer = M.await(client, method, vim.tbl_extend('force', M.document(buf), params), buf)
  if not answer or answer.error then
    messages.error(answer and answer.error.message or 'the server did not answer')
  end
  return answer and answer.result
end

--- Sends a request in the background, if the server is running. `on_result` gets nil if it failed.
function M.send(method, params, buf, on_result)
  local client = M.running()
  if client then
    client:request(method, params, function(_, result)
      if on_result then
        on_result(result)
      end
    end, buf)
  end
end

--- Runs one of the server's commands in the background. `on_done` gets nil if it failed.
function M.execute(command, arguments, buf, on_done)
  local client = M.ready(buf)
  local function on_answer(failure, result)
    if failure then
      messages.error(failure.message)
    end
    if on_done then
      on_done(result)
    end
  end
  local params = { command = command, arguments = arguments }
  if not (client and client:request('workspace/executeCommand', params, on_answer, buf)) then
    on_answer()
  end
end

function M.apply_settings()
  local client = M.running() and M.ready(vim.api.nvim_get_current_buf())
  if client then
    client:notify('workspace/didChangeConfiguration', { settings = settings() })
  elseif config.options.settings.listen and not start() then
    messages.error('command not found. ' .. config.INSTALL_ADVICE)
  end
end

function M.listen(wanted)
  config.options.settings.listen = wanted
  M.apply_settings()
end

--- The server's process id and the end of its stderr, for :checkhealth.
function M.process()
  return rpc and { pid = rpc.pid, stderr = rpc.stderr }
end

return M
