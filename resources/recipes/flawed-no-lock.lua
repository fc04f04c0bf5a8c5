-- Whoever creates the node holds the lock.
defaultPath = "/exclusive_lock"
local useLock = false

function acquire(path)
  if not useLock then return end
  local lock = path .. "/lock"
  while true do
    local created = zk.create(lock, {ephemeral = true})
    if created then return lock end
    if zk.exists(lock, {watch = true}) then zk.wait() end
  end
end

function release(node)
  if node then zk.delete(node) end
end
