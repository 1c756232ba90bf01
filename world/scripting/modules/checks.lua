-- Reads a pack's options as it loads. A mistake stops the load, and names the option.
local checks = {}

---@alias Check fun(value: any, path: string): any

---@param path string
---@param complaint string
function checks.refuse(path, complaint)
  error(("[packs.%s] %s: %s"):format(zone.id, path, complaint), 0)
end

---@type Check
function checks.text(value, path)
  if type(value) ~= "string" or value == "" then checks.refuse(path, "this must be some text") end
  return value
end

---@param least integer
---@param most integer
---@return Check
function checks.whole(least, most)
  return function(value, path)
    local number = type(value) == "number" and math.tointeger(value)
    if not number or number < least or number > most then
      checks.refuse(path, ("this must be a whole number from %d to %d"):format(least, most))
    end
    return number
  end
end

---@param look_up fun(id: string): Definition|Place
---@return Check # It gives the id in full, as `zone:id`.
local function id_known_to(look_up)
  return function(value, path)
    local exists, found = pcall(look_up, checks.text(value, path))
    if not exists then checks.refuse(path, tostring(found)) end
    return found.id
  end
end

checks.item = id_known_to(item)
checks.room = id_known_to(room)

--- Reserves an exit that an option has named.
---@param place Place|World
---@param exit string
---@param path string
---@param to string?
---@return boolean # False for a cell of a grid.
function checks.exit(place, exit, path, to)
  local is_free, answer = pcall(place.reserve_exit, place, exit, to)
  if not is_free then checks.refuse(path, tostring(answer)) end
  return answer
end

---@param check Check
---@return Check
function checks.list_of(check)
  return function(value, path)
    if type(value) ~= "table" or (#value == 0 and next(value)) then checks.refuse(path, "this must be a list") end
    local list = {}
    for position, element in ipairs(value) do list[position] = check(element, path) end
    return list
  end
end

---@param shape table<string, Check> A check for each key that the table may have.
---@param required string[]
---@return Check
function checks.record(shape, required)
  return function(value, path)
    if type(value) ~= "table" then checks.refuse(path, "this must be a table") end
    local record = {}
    for key, field in pairs(value) do
      if not shape[key] then
        local keys = {}
        for known in pairs(shape) do keys[#keys + 1] = known end
        checks.refuse(path, ('there is no key "%s"; the keys are %s'):format(key, table.concat(keys, ", ")))
      end
      if field ~= false then record[key] = shape[key](field, path .. "." .. key) end
    end
    for _, key in ipairs(required) do
      if record[key] == nil then checks.refuse(path, ('this needs "%s"'):format(key)) end
    end
    return record
  end
end

--- Lays an option's entries over the pack's own, key by key. `false` removes an entry or a key.
---@param option string
---@param stock table<string, table>
---@param check Check
---@return table<string, table> # Each entry also has its `id`.
function checks.entries(option, stock, check)
  local merged = {}
  for id, entry in pairs(stock) do merged[id] = entry end
  for id, entry in pairs(options[option]) do
    if type(entry) == "table" and merged[id] then
      for key, value in pairs(entry) do merged[id][key] = value end
    else
      merged[id] = entry or nil
    end
  end
  for id, entry in pairs(merged) do
    merged[id] = check(entry, option .. "." .. id)
    merged[id].id = id
  end
  return merged
end

return checks
