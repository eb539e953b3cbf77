-- Stepping through a case with nvim-dap, or else with a debugger in a terminal.
local results = require('kyopro.results')
local terminal = require('kyopro.terminal')

local M = {}

--- The names under which people register each adapter with nvim-dap.
local NAMES = {
  cppdbg = { 'cppdbg' },
  codelldb = { 'codelldb' },
  ['lldb-dap'] = { 'lldb-dap', 'lldb' },
  debugpy = { 'debugpy', 'python' },
}
--- The name of the adapter that the server has found.
local OWN_NAME = 'kyopro'

local function load_dap()
  local has_dap, dap = pcall(require, 'dap')
  return has_dap and dap or nil
end

--- The lines of a buffer that have one of nvim-dap's breakpoints, which are signs.
--- @return string[]
function M.breakpoint_lines(buf)
  local signs = vim.fn.sign_getplaced(buf, { group = 'dap_breakpoints' })[1].signs
  return vim.tbl_map(function(sign)
    return tostring(sign.lnum)
  end, signs)
end

--- @return string? name the adapter's name in nvim-dap
--- @return table? configuration
local function choose_adapter(dap, adapters)
  for _, adapter in ipairs(adapters) do
    for _, name in ipairs(NAMES[adapter.name] or {}) do
      local known = dap.adapters[name]
      -- Some people give CodeLLDB the name `lldb`, and it would not get the input in this way.
      if known and not (name == 'lldb' and vim.inspect(known):find('codelldb')) then
        return name, adapter.configuration
      end
    end
  end
  for _, adapter in ipairs(adapters) do
    if adapter.command[1] then
      local arguments = vim.list_slice(adapter.command, 2)
      dap.adapters[OWN_NAME] = { type = 'executable', command = adapter.command[1], args = arguments }
      return OWN_NAME, adapter.configuration
    end
  end
end

local function is_in_source(frame, ours)
  return vim.fs.normalize((frame.source or {}).path or '') == vim.fs.normalize(ours.source)
end

local function is_own(frame, ours)
  return is_in_source(frame, ours)
    and not vim.iter(ours.pasted):any(function(lines)
      return lines[1] <= frame.line and frame.line <= lines[2]
    end)
end

local function is_at_breakpoint(frame)
  local path = (frame.source or {}).path
  return path and vim.fn.bufexists(path) == 1 and #M.breakpoint_lines(vim.fn.bufadd(path)) > 0
end

--- After a crash the program stands in a library. nvim-dap is then shown the frames from the user's file on, as it
--- would open sources that are not there, and is moved up past those of pasted entries.
local function show_crashes_in_own_frame(dap)
  local reason --- @type string?
  dap.listeners.before.event_stopped.kyopro = function(_, stopped)
    reason = stopped.reason
  end
  dap.listeners.before.stackTrace.kyopro = function(session, _, response)
    local ours, frames, why = session.config.kyopro, response and response.stackFrames or {}, reason
    reason = nil
    local function is_wanted(frame)
      return is_own(frame, ours)
    end
    if not (ours and why and why ~= 'step' and vim.iter(frames):any(is_wanted)) then
      return
    elseif why == 'breakpoint' and is_at_breakpoint(frames[1]) then
      return
    end
    while not is_in_source(frames[1], ours) do
      table.remove(frames, 1)
    end
    for _, frame in ipairs(frames) do
      if is_wanted(frame) then
        return
      end
      vim.schedule(dap.up)
    end
  end
end

--- Starts a debugger on the answer to kyopro.step.
function M.start(plan)
  local dap = load_dap()
  local name, configuration = nil, nil
  if dap then
    name, configuration = choose_adapter(dap, plan.adapters)
  end
  if not (dap and configuration) then
    -- A debugger needs more lines than the results would leave it.
    results.close()
    return terminal.open(plan.terminal)
  end
  if configuration.stdio then
    -- The nulls of the server's JSON were dropped, and CodeLLDB would then write the output into the case.
    configuration.stdio = { configuration.stdio[1], vim.NIL, vim.NIL }
  end
  local ours = { source = plan.source, pasted = plan.pasted }
  local common = { type = name, request = 'launch', name = plan.title, kyopro = ours }
  local function run()
    results.leave()
    dap.run(vim.tbl_extend('error', configuration, common), { new = true })
  end
  show_crashes_in_own_frame(dap)
  local session = dap.session()
  if session and session.config.kyopro then
    dap.terminate({ on_done = vim.schedule_wrap(run) })
  else
    run()
  end
end

return M
