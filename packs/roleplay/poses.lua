-- Poses that name others. Each viewer reads their own.
local languages = require "languages"
local reading = require "pose_reading"

-- On a grid, a pose is for those within so many cells who see the poser.
local farthest_viewer = 12

---@class Pose
---@field poser Creature
---@field parts PosePart[]
---@field named (Creature|Item)[] Each once.
---@field language? Language Of what is in quotes.

---@param pose Pose
---@param part PosePart
---@param viewer Creature
---@return string
local function name_in(pose, part, viewer)
  -- With no verb that agrees, "you" would give "You smiles", so the poser reads their name as after `emote`.
  local reads_own_name = viewer == pose.poser and part == pose.parts[1] and not part.is_subject and not part.is_owner
  local id = "roleplay.pose.object"
  if part.is_owner then
    id = "roleplay.pose.owner"
  elseif part.is_subject or part.begins then
    id = "roleplay.pose.subject"
  end
  local name = sentence(id, { who = part.thing }, not reads_own_name and viewer or nil)
  return part.begins and sentence("roleplay.capital", { words = name }) or name
end

---@param pose Pose
---@param words string
---@param viewer Creature
---@return string
local function speech_in(pose, words, viewer)
  if not pose.language then return sentence("roleplay.pose.speech", { words = words, aside = "" }) end
  if viewer == pose.poser or languages.is_understood(viewer, pose.language) then
    local aside = sentence("roleplay.speech.known", { language = pose.language.name })
    return sentence("roleplay.pose.speech", { words = words, aside = aside })
  end
  local heard = languages.garbled(words, pose.language)
  return sentence("roleplay.pose.speech", { words = heard, aside = sentence "roleplay.speech.unknown" })
end

---@param pose Pose
---@param viewer Creature
---@return string
local function line_for(pose, viewer)
  local pieces = {}
  for index, part in ipairs(pose.parts) do
    if part.thing then
      pieces[index] = name_in(pose, part, viewer)
    elseif part.speech then
      pieces[index] = speech_in(pose, part.speech, viewer)
    elseif part.subject then
      pieces[index] = part.subject == viewer and part.own or part.others
    else
      pieces[index] = part.text
    end
  end
  return table.concat(pieces)
end

---All that a viewer's line depends on. Most of a crowd share one.
---@param pose Pose
---@param viewer Creature
---@return string
local function viewpoint_of(pose, viewer)
  local viewpoint = pose.language and languages.is_understood(viewer, pose.language) and "understands" or ""
  for _, thing in ipairs(pose.named) do
    local name = "?"
    if thing == viewer then
      name = "="
    elseif viewer:sees(thing) then
      name = viewer:name_for(thing)
    end
    viewpoint = viewpoint .. "\n" .. name
  end
  return viewpoint
end

---@param poser Creature
---@param parts PosePart[]
---@return Pose
local function pose_of(poser, parts)
  local pose, is_named = { poser = poser, parts = parts, named = {} }, {}
  for _, part in ipairs(parts) do
    if part.speech then pose.language = languages.spoken_by(poser) end
    if part.thing and not is_named[part.thing] then
      is_named[part.thing] = true
      pose.named[#pose.named + 1] = part.thing
    end
  end
  return pose
end

---@param e Event
---@return boolean?
local function strike_pose(e)
  if e.args == "" then return false end
  local may_act, refusal = e.actor:may_emote(e.args)
  if not may_act then return e.actor:tell(refusal) end
  local parts, why_not = reading.parts_of(e.actor, e.args)
  if not parts then return e.actor:tell(why_not) end
  local pose = pose_of(e.actor, parts)
  local is_on_grid = e.actor.place.x ~= nil
  local lines, audience = {}, {}
  for _, viewer in ipairs(e.actor.place:players(is_on_grid and farthest_viewer or nil)) do
    if not is_on_grid or viewer == e.actor or viewer:sees(e.actor) then
      local viewpoint = viewpoint_of(pose, viewer)
      lines[viewpoint] = lines[viewpoint] or line_for(pose, viewer)
      audience[#audience + 1] = { to = viewer, text = lines[viewpoint] }
    end
  end
  local is_heard, why = e.actor:address(e.args, audience)
  if not is_heard then e.actor:tell(why) end
end

local names = word_list "roleplay.pose.names"
world:command {
  names[1],
  aliases = names,
  group = sentence "roleplay.group",
  usage = sentence "roleplay.pose.usage",
  help = sentence "roleplay.pose.help",
  speech = true,
  run = strike_pose,
}
