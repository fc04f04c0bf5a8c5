-- Each client takes a number, and the lowest holds.
fair = true

function acquire(path)
  local me = zk.create(path .. "/lock-",
    {ephemeral = true, sequential = true})
  while true do
    local names = zk.getChildren(path)
    local ahead = nameBefore(me, names)
    if not ahead then return me end
    ahead = path .. "/" .. ahead
    if zk.getData(ahead, {watch = true}) then zk.wait() end
  end
end

function release(node)
  zk.delete(node)
end

-- The name just before our own, or nil if ours is first.
function nameBefore(me, names)
  for i, name in ipairs(names) do
    if name == me:match("[^/]*$") then return names[i - 1] end
  end
end
