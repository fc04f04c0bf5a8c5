-- Every client needs two locks at once.
defaultPath = "/locks"

function acquire(path)
  local needed = {"accounts", "orders"}
  if client.name == "host-B" then needed = {"orders", "accounts"} end
  for _, name in ipairs(needed) do
    local lock = path .. "/" .. name
    while not zk.create(lock, {ephemeral = true}) do
      if zk.exists(lock, {watch = true}) then zk.wait() end
    end
  end
  return path
end

function release(path)
  zk.delete(path .. "/accounts")
  zk.delete(path .. "/orders")
end
