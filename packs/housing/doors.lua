-- Coming in, the guest list, and being shown out. No exit leads into a house, so nobody can follow or flee into one.
local config = require "config"
local deeds = require "deeds"
local storeys = require "storeys"
local words = require "words"

local doors = {}

local SECONDS_BETWEEN_NOTICES = 300

---@param deed Deed
---@param player Creature
local function show_out(deed, player)
  words.tell(player, "door.shown_out", { house = storeys.name_of(deed) })
  player:teleport(config.street_of(deed))
end

---@param deed Deed
---@param is_unwanted fun(player: Creature): boolean
function doors.show_out_all(deed, is_unwanted)
  for _, room in ipairs(storeys.all(deed)) do
    for _, player in ipairs(room:players()) do
      if player.uid ~= deed.owner and is_unwanted(player) then show_out(deed, player) end
    end
  end
end

--- A spell, a script or a login can put someone in a house without their passing its door.
---@param e Event
local function check_arrival(e)
  local deed = storeys.deed_at(e.self)
  if not deed then return end
  -- The options may have changed while they were away.
  if not e.from then storeys.build(deed) end
  if not deeds.admits(deed, e.actor) and not e.actor.is_staff then show_out(deed, e.actor) end
end

room("home"):on("entered", check_arrival)
room("home"):on("logged_in", check_arrival)

--- A stranger gets the same answer whether or not there is such a house.
---@param player Creature
---@param name string
function doors.enter(player, name)
  local owner = name == "" and player.character or world:character_named(name)
  local deed = owner and deeds.of(owner.uid)
  if not deed and name == "" then return words.tell(player, "no_house") end
  if not (deed and deeds.admits(deed, player)) then return words.tell(player, "door.uninvited") end
  if storeys.owner_of(player.place) == deed.owner then return words.tell(player, "door.inside_already") end
  if player.is_fighting then return words.tell(player, "door.fighting") end
  local street = config.street_of(deed)
  if player.is_apart or player.place.id ~= street.id then
    return words.tell(player, "door.elsewhere", { house = storeys.name_of(deed), street = street.name })
  end
  local hall = storeys.build(deed)
  words.echo(street, "door.goes_in", { actor = player })
  words.echo(hall, "door.comes_in", { actor = player })
  player:teleport(hall, true)
end

---@param player Creature
---@param name string
---@param deed Deed
function doors.invite(player, name, deed)
  local guest = world:character_named(name)
  if not guest then return words.tell(player, "guests.unknown") end
  if guest.uid == deed.owner then return words.tell(player, "guests.yourself") end
  if deeds.is_invited(deed, guest.uid) then return words.tell(player, "guests.already", { guest = guest.name }) end
  if #deed.guests >= options.guests then return words.tell(player, "guests.full", { most = options.guests }) end
  deeds.invite(deed, guest.uid)
  words.tell(player, "guests.added", { guest = guest.name })
  if not guest.player or player.is_muted or guest:ignores(player) then return end
  -- Inviting and uninviting over and over must be no way to pester someone.
  local last = guest.vars.housing_invited
  if last and last.by == player.uid and world.time - last.at < SECONDS_BETWEEN_NOTICES then return end
  guest.vars.housing_invited = { by = player.uid, at = math.floor(world.time) }
  words.tell(guest.player, "guests.you_are_added", { owner = player.name, street = config.street_of(deed).name })
end

---@param player Creature
---@param name string
---@param deed Deed
function doors.uninvite(player, name, deed)
  local guest = world:character_named(name)
  if not (guest and deeds.is_invited(deed, guest.uid)) then return words.tell(player, "guests.not_listed") end
  deeds.uninvite(deed, guest.uid)
  words.tell(player, "guests.removed", { guest = guest.name })
  doors.show_out_all(deed, function(visitor) return visitor.uid == guest.uid end)
end

---@param player Creature
---@param deed Deed
function doors.list_guests(player, _, deed)
  local names = {}
  for _, uid in ipairs(deed.guests) do
    local guest = world:character(uid)
    names[#names + 1] = guest and guest.name
  end
  words.tell(player, "guests.list", { names = table.concat(names, ", ") })
end

return doors
