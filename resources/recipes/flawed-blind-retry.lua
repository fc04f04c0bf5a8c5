-- A queue that survives a broken connection.
fair = true

function acquire(path)
  local prefix = path .. "/" .. client.id .. "-lock-"
  local me
  repeat
    me = zk.create(prefix, {ephemeral = true, sequential = true})
  until me
  while true do
    local ahead
    for _, node in ipairs(sortedNodes(path)) do
      if node == me then break end
      ahead = node
    end
    if not ahead then return me end
    if zk.getData(ahead, {watch = true}) then zk.wait() end
  end
end

function release(node)
  repeat
    local _, reason = zk.delete(node)
  until reason ~= "ConnectionLoss"
end

-- The node that has our id in its name, if there is one.
function findMine(path)
  for _, node in ipairs(sortedNodes(path)) do
    if node:find(client.id .. "-lock-", 1, true) then return node end
  end
end

function sortedNodes(path)
  local nodes
  repeat nodes = zk.getChildren(path) until nodes
  for i, name in ipairs(nodes) do nodes[i] = path .. "/" .. name end
  table.sort(nodes, function(a, b) return a:sub(-10) < b:sub(-10) end)
  return nodes
end
