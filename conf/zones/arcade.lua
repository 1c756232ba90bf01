-- The gilder's wall, and the quest steps that are met by winning an adventure.

local GILDING_PRICE = 10000
local NAMES_ON_WALL = 52

-- By adventure, the quest whose first step is to win it.
local QUEST_OF = { alms = "roof", hostage = "hostages" }

---@param e Event
world:on("won", function(e)
  local quest = QUEST_OF[e.name]
  if quest and e.actor:quest_step(quest) == 1 then e.actor:advance_quest(quest) end
end)

---@return string[] names A copy, oldest first.
local function gilded_names()
  local names = {}
  for _, name in ipairs(zone.vars.gilded or {}) do names[#names + 1] = name end
  return names
end

---@param e Event
local function read_wall(e)
  local names = gilded_names()
  if #names == 0 then
    e.actor:tell("The wall is primed, and bare. The gilder can tell you what it costs.")
  else
    e.actor:tell({ "In letters a foot high: ", { table.concat(names, ", "), color = "bright_yellow" }, "." })
  end
end

room("office"):command("read wall", read_wall)
room("office"):command("look wall", read_wall)

---@param e Event
monster("gilder"):command("commission gilding", function(e)
  local names = gilded_names()
  for _, name in ipairs(names) do
    if name == e.actor.vars.gilded_as then
      e.self:say("You are up there already. Twice would look needy.")
      return
    end
  end
  if e.actor.is_guest then
    e.self:say("Leaf is for people who are staying.")
  elseif not e.actor:take_gold(GILDING_PRICE) then
    e.self:say("It is " .. GILDING_PRICE .. " gold. I do not do initials.")
  else
    names[#names + 1] = e.actor.name
    if #names > NAMES_ON_WALL then table.remove(names, 1) end
    zone.vars.gilded = names
    e.actor.vars.gilded_as = e.actor.name
    world:echo({ { e.actor.name .. "'s name has gone up in gold leaf, in the Arcade.", color = "bright_yellow" } })
  end
end)
