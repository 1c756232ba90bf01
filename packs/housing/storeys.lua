-- The rooms of a house. Each is made from the pattern "home", under the key "UID:STOREY".
local config = require "config"
local deeds = require "deeds"
local words = require "words"

local storeys = {}

-- More than this would pass a handler's budget. The rest waits for its owner at home, as when any room is unmade.
local MOST_HANDED_BACK = 300

---@param deed Deed
---@param storey integer
---@return Place?
function storeys.get(deed, storey)
  return zone:made_room("home", deed.owner .. ":" .. storey)
end

---@param deed Deed
---@return Place[]
function storeys.all(deed)
  local rooms = {}
  for storey = 1, deed.storeys do rooms[#rooms + 1] = storeys.get(deed, storey) end
  return rooms
end

---@param place Place?
---@return string? owner Nil if it is no room of a house.
---@return integer? storey
function storeys.owner_of(place)
  if not (place and place.key and place.zone.id == zone.id) then return nil end
  local owner, storey = place.key:match("^(.+):(%d+)$")
  return owner, tonumber(storey)
end

---@param place Place?
---@return Deed?
function storeys.deed_at(place)
  local owner = storeys.owner_of(place)
  return owner and deeds.of(owner)
end

---@param deed Deed
---@return string # Such as "Ada's cottage".
function storeys.name_of(deed)
  local owner = world:character(deed.owner)
  return words.text("title.house", { owner = owner and owner.name or "", kind = config.kind_of(deed).name })
end

--- What the room is called and looks like with none of its owner's words.
---@param deed Deed
---@param storey integer
---@return string title
---@return string description
function storeys.plain_text(deed, storey)
  local house = storeys.name_of(deed)
  if storey == 1 then return house, config.kind_of(deed).description end
  return words.text("title.upstairs", { house = house, storey = storey }), words.text "kind.upstairs"
end

--- The owner's name is always in the title, so that no room can pass for another.
---@param deed Deed
---@param room Place
local function write(deed, room)
  local _, storey = storeys.owner_of(room)
  local title, description = storeys.plain_text(deed, storey)
  if room.vars.name then title = words.text("title.named", { name = room.vars.name, house = storeys.name_of(deed) }) end
  room:set { title = title }
  if not room.vars.is_described then room:set { description = description } end
end

--- Makes what is missing, and brings the texts and the exits up to date with the deed and the options.
---@param deed Deed
---@return Place # The ground floor.
function storeys.build(deed)
  local rooms = {}
  for storey = 1, deed.storeys do
    local room = zone:make_room("home", deed.owner .. ":" .. storey)
    rooms[storey] = room
    write(deed, room)
    if storey > 1 then
      room:link("down", rooms[storey - 1])
      rooms[storey - 1]:link("up", room)
    end
  end
  local hall, way_out = rooms[1], words.first "exit.out"
  for _, exit in ipairs(hall:exits()) do
    if exit ~= way_out and exit ~= "up" then hall:unlink(exit) end
  end
  hall:link(way_out, config.street_of(deed))
  return hall
end

--- Takes away the storeys from `lowest` up. What the owner left there goes to them, and whoever is there to `refuge`.
---@param deed Deed
---@param lowest integer
---@param refuge Place
function storeys.pull_down(deed, lowest, refuge)
  local owner, handed_back = world:character(deed.owner), 0
  for storey = deed.storeys, lowest, -1 do
    local room = storeys.get(deed, storey)
    if room then
      for _, thing in ipairs(owner and room:items() or {}) do
        if handed_back == MOST_HANDED_BACK then break end
        if thing.owner == deed.owner and thing.id ~= "corpse" and owner:send_item(thing) then
          handed_back = handed_back + 1
        end
      end
      room:unmake(refuge)
    end
  end
end

return storeys
