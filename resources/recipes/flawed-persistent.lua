-- Whoever creates the node holds the lock.
defaultPath = "/exclusive_lock"

function acquire(path)
  local lock = path .. "/lock"
  while true do
    local created = zk.create(lock, {ephemeral = false})
    if created then return lock end
    if zk.exists(lock, {watch = true}) then zk.wait() end
  end
end

function release(node)
  zk.delete(node)
end
