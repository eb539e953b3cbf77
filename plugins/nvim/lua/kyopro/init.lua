local M = {}

--- Optional: the plugin works without it. See :help kyopro-options.
--- @param options table?
function M.setup(options)
  local config = require('kyopro.config')
  config.set(options or {})
  if package.loaded['kyopro.client'] or config.options.settings.listen then
    require('kyopro.client').apply_settings()
  end
end

--- For a status line: whether problems are being received. Empty while they are not.
function M.status()
  local now = require('kyopro.listening').now
  return ({ listening = 'listening on %d', waiting = 'port %d is in use', off = '' })[now.state]:format(now.port)
end

return M
