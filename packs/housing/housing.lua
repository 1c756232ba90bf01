-- The commands `house` and `houseadmin`, the agent, and what follows a rename, a deletion or a reload.
local config = require "config"
local deeds = require "deeds"
local describing = require "describing"
local doors = require "doors"
local entrance = require "riffle/entrance"
local estate = require "estate"
local furnishing = require "furnishing"
local storage = require "storage"
local storeys = require "storeys"
local verbs = require "riffle/verbs"
local words = require "words"
require "guarding"

local MOST_INVITATIONS_SHOWN = 20
local INVITATIONS_IN_A_BATCH = 50

entrance.add {
  to = "lane",
  from = options.from,
  exit = options.exit ~= "" and options.exit or words.first "exit.in",
  way_out = words.first "exit.out",
  is_shut = not config.has_own_lane,
}

---@param player Creature
local function show_status(player)
  local deed = deeds.of(player.uid)
  if deed then
    local street = config.street_of(deed).name
    local lines = { words.text("status", { kind = config.kind_of(deed).name, street = street }), storage.summary(deed) }
    for _, line in ipairs(lines) do player:tell(line) end
    local buttons = { words.button "enter", words.button "guests", words.button("invite", "") }
    if storeys.owner_of(player.place) == deed.owner then
      buttons[1] = words.button "storage"
      table.insert(buttons, words.button "describe")
      table.insert(buttons, words.button "order")
    end
    player:panel("house", { title = storeys.name_of(deed), lines = lines, buttons = buttons })
  else
    words.tell(player, "no_house")
    estate.list(player)
  end
  for _, other in ipairs(deeds.inviting(player.uid, MOST_INVITATIONS_SHOWN)) do
    local owner = world:character(other.owner)
    if owner and deeds.admits(other, player) and not player:ignores(owner) then
      words.tell(player, "invited_to", { house = storeys.name_of(other), street = config.street_of(other).name })
    end
  end
end

---@class Action
---@field word string It is typed as any word of the message `housing.word.WORD`.
---@field run fun(player: Creature, typed: string, deed: Deed?)
---@field needs "deed"|"home"|nil That the player has a house, or is in it.

---@type Action[]
local ACTIONS = {
  { word = "list", run = estate.list },
  { word = "buy", run = estate.buy },
  { word = "enter", run = doors.enter },
  { word = "move", run = estate.move, needs = "deed" },
  { word = "sell", run = estate.sell, needs = "deed" },
  { word = "invite", run = doors.invite, needs = "deed" },
  { word = "uninvite", run = doors.uninvite, needs = "deed" },
  { word = "guests", run = doors.list_guests, needs = "deed" },
  { word = "name", run = describing.name, needs = "home" },
  { word = "describe", run = describing.describe, needs = "home" },
  { word = "order", run = furnishing.order, needs = "home" },
  { word = "furnish", run = furnishing.furnish, needs = "home" },
  { word = "unfurnish", run = furnishing.unfurnish, needs = "home" },
  { word = "storage", run = storage.list, needs = "home" },
  { word = "store", run = storage.put_in, needs = "home" },
  { word = "take", run = storage.take_out, needs = "home" },
  { word = "deposit", run = storage.deposit, needs = "home" },
  { word = "withdraw", run = storage.withdraw, needs = "home" },
}

words.command("house", true, function(player, args)
  if args == "" then return show_status(player) end
  local word, rest = args:match("^(%S+)%s*(.*)$")
  local action = verbs.meant("housing.word.", ACTIONS, word)
  if not action then return words.tell(player, "unknown_word") end
  local deed = deeds.of(player.uid)
  if action.needs and not deed then return words.tell(player, "no_house") end
  if action.needs == "home" and storeys.owner_of(player.place) ~= player.uid then
    return words.tell(player, "not_at_home")
  end
  action.run(player, rest, deed)
end, words.text "button.house")

world:command {
  "houseadmin",
  role = "admin",
  group = words.text "group",
  usage = words.text "admin.usage",
  help = words.text "admin.help",
  run = function(e)
    local verb, name = e.args:match("^(%S+)%s+(%S+)$")
    if verb ~= "visit" and verb ~= "clear" and verb ~= "evict" then return false end
    local owner = world:character_named(name)
    local deed = owner and deeds.of(owner.uid)
    if not deed then return words.tell(e.actor, "admin.no_house") end
    if e.actor.is_apart then return words.tell(e.actor, "admin.apart") end
    if verb == "visit" then
      e.actor:teleport(storeys.build(deed))
      return
    end
    words.tell(e.actor, "admin." .. verb, { house = storeys.name_of(deed) })
    owner:notify(words.text("admin.notice_" .. verb))
    if verb == "clear" then describing.clear(deed) else estate.wind_up(deed) end
  end,
}

monster("agent"):on("talked_to", function(e)
  e.self:say(words.text "agent.advice")
  if e.actor.is_player then estate.list(e.actor) end
end)

for _, street in ipairs(config.streets) do
  room(street.at):on("described", function(e) words.append(e.view, words.text "street_hint") end)
  room(street.at):on("left", function(e) e.actor:panel("house", nil) end)
end

room("home"):on("left", function(e) e.actor:panel("house", nil) end)

world:on("renamed", function(e)
  local deed = deeds.of(e.uid)
  if deed then storeys.build(deed) end
end)

world:on("deleted", function(e)
  local deed = deeds.of(e.uid)
  if deed then estate.wind_up(deed) end
end)

world:on("deleted", function(e)
  local inviting = deeds.inviting(e.uid, INVITATIONS_IN_A_BATCH)
  while #inviting > 0 do
    for _, deed in ipairs(inviting) do deeds.uninvite(deed, e.uid) end
    if #inviting < INVITATIONS_IN_A_BATCH then return end
    wait "0.1s"
    inviting = deeds.inviting(e.uid, INVITATIONS_IN_A_BATCH)
  end
end)

-- An empty house catches up with the options when it is next entered. One with somebody in it must do so now.
world:on("loaded", function()
  for _, player in ipairs(zone:players()) do
    local deed = player.exists and storeys.deed_at(player.place)
    if deed then
      storeys.build(deed)
      -- However many there are, each then has a handler's whole budget.
      wait "0.05s"
    end
  end
end)
