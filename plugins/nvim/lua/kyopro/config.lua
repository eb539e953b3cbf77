-- The plugin's options, and finding the kyopro command.
local M = {}

local DEFAULTS = { settings = {}, indent = true, indent_timeout = 200, menu = true, code_lenses = true, fold = true }
local TYPES = vim.tbl_extend('error', vim.tbl_map(type, DEFAULTS), { command = 'table' })

M.INSTALL_ADVICE = 'Install kyopro with pipx or uv and run `kyopro setup nvim`, or set the `command` option.'

--- @type table<string, any>
M.options = vim.deepcopy(DEFAULTS)

function M.set(options)
  M.options = vim.deepcopy(DEFAULTS)
  for name, value in pairs(options) do
    value = name == 'command' and type(value) == 'string' and { value } or value
    if not TYPES[name] then
      vim.notify(('kyopro: unknown option %s'):format(name), vim.log.levels.WARN)
    elseif type(value) ~= TYPES[name] then
      vim.notify(('kyopro: %s must be a %s; the default applies'):format(name, TYPES[name]), vim.log.levels.WARN)
    else
      M.options[name] = vim.deepcopy(value)
    end
  end
end

--- The command that `kyopro setup nvim` recorded beside this file.
local function recorded_command()
  local path = vim.api.nvim_get_runtime_file('lua/kyopro/command.json', false)[1]
  local ok, command = pcall(function()
    return vim.json.decode(table.concat(vim.fn.readfile(path)))
  end)
  return ok and command or {}
end

--- @return string[]? command without its subcommand; nil if kyopro is not installed
function M.command()
  local candidates = M.options.command and { M.options.command }
    or { recorded_command(), { 'kyopro' }, { '~/.local/bin/kyopro' } }
  for _, candidate in ipairs(candidates) do
    local program = candidate[1] and vim.fn.exepath(vim.fs.normalize(candidate[1], { expand_env = false })) or ''
    if program ~= '' then
      return vim.list_extend({ program }, candidate, 2)
    end
  end
end

return M
