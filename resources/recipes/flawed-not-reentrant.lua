-- A holder may acquire again, and then only counts.
defaultPath = "/exclusive_lock"
reentrant = true
local depth = 0

function acquire(path)
  local lock = path .. "/lock"
  depth = depth + 1
  while true do
    if zk.create(lock, {ephemeral = true}) then return lock end
    if zk.exists(lock, {watch = true}) then zk.wait() end
  end
end

function release(node)
  depth = depth - 1
  if depth == 0 then zk.delete(node) end
end
