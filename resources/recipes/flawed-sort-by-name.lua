-- Readers share, and a writer holds alone.
defaultPath = "/shared_lock"
readers, fair = true, true

function acquire(path, mode)
  local kind = mode == "read" and "-R-" or "-W-"
  local me = zk.create(path .. "/" .. client.name .. kind,
    {ephemeral = true, sequential = true})
  while true do
    local names = zk.getChildren(path)
    table.sort(names)
    local blocker
    for _, name in ipairs(names) do
      if path .. "/" .. name == me then break end
      if mode == "write" or name:find("%-W%-") then
        blocker = path .. "/" .. name
      end
    end
    if not blocker then return me end
    if zk.getData(blocker, {watch = true}) then zk.wait() end
  end
end

function release(node)
  zk.delete(node)
end

-- The number is the last ten characters of a name.
function byNumber(a, b)
  return a:sub(-10) < b:sub(-10)
end
