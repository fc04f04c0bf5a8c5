-- The second result of acquire is the fencing token.
defaultPath = "/exclusive_lock"

function acquire(path)
  local lock = path .. "/lock"
  while not zk.create(lock, {ephemeral = true}) do
    if zk.exists(lock, {watch = true}) then zk.wait() end
  end
  local stat = zk.exists(lock)
  return lock, stat.czxid
end

function release(node)
  zk.delete(node)
end
