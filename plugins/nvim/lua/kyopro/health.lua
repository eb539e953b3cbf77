local config = require('kyopro.config')

local M = {}

local function run(command, argument)
  return vim.system(vim.list_extend(vim.deepcopy(command), { argument }), { text = true }):wait(30000)
end

local function check_server()
  local client = require('kyopro.client')
  local running, process = client.running(), client.process()
  if running then
    vim.health.ok(('the server is running as process %d'):format(process.pid))
  elseif process then
    vim.health.error(vim.trim('the server has stopped\n' .. process.stderr), 'Any kyopro command starts it again.')
  else
    vim.health.info('the server starts with the first C, C++, Python, Java or Rust file')
  end
end

function M.check()
  vim.health.start('kyopro')
  if vim.fn.has('nvim-0.11') == 0 then
    return vim.health.error('Neovim 0.11 or newer is needed')
  end
  local command = config.command()
  if not command then
    return vim.health.error('the kyopro command was not found', config.INSTALL_ADVICE)
  end
  local version = run(command, '--version')
  if version.code ~= 0 then
    return vim.health.error(('%s does not run\n%s'):format(command[1], version.stderr), config.INSTALL_ADVICE)
  end
  vim.health.ok(('%s at %s'):format(vim.trim(version.stdout), command[1]))
  check_server()
  if vim.fn.has('clipboard') == 1 then
    vim.health.ok('bundles go to the clipboard')
  else
    vim.health.warn('no clipboard tool, so bundles go to the unnamed register', 'See :help clipboard')
  end

  vim.health.start('kyopro doctor')
  local doctor = run(command, 'doctor')
  local report = doctor.code == 0 and vim.health.info or vim.health.warn
  report(vim.trim(doctor.stdout .. doctor.stderr))
end

return M
