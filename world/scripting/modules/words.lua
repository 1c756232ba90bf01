-- A zone's sentences and commands, by their ids in the catalog less the zone's id.
local words = {}

local PREFIX = zone.id .. "."

---@param id string
---@param slots table?
---@param reader Creature?
---@return string
function words.text(id, slots, reader)
  return sentence(PREFIX .. id, slots, reader)
end

---@param id string
---@return string # The word that is shown, of a list of words.
function words.first(id)
  return word_list(PREFIX .. id)[1]
end

---@param player Creature
---@param id string
---@param slots table?
function words.tell(player, id, slots)
  player:tell(words.text(id, slots, player))
end

--- Each player in the place gets the sentence as they would see it.
---@param place Place
---@param id string
---@param slots table?
---@param but Creature?
function words.echo(place, id, slots, but)
  for _, player in ipairs(place:players(2)) do
    if player ~= but and player.is_awake then words.tell(player, id, slots) end
  end
end

--- Adds a sentence to the description that a viewer is about to be shown.
---@param view table
---@param text string
function words.append(view, text)
  view.description = view.description == "" and text or view.description .. " " .. text
end

--- Declares a command for players. Its words, usage and help are the messages `ID.names`, `ID.usage` and `ID.help`.
---@param id string
---@param takes_turn boolean
---@param run fun(player: Creature, args: string)
---@param button string? The label of its button on the page, if it is to have one.
function words.command(id, takes_turn, run, button)
  world:command {
    words.first(id .. ".names"),
    aliases = word_list(PREFIX .. id .. ".names"),
    group = words.text("group"),
    usage = words.text(id .. ".usage"),
    help = words.text(id .. ".help"),
    turn = takes_turn,
    button = button,
    run = function(e)
      if not e.actor.is_player then return end
      if not e.actor.is_awake then return words.tell(e.actor, "asleep") end
      run(e.actor, e.args)
    end,
  }
end

return words
