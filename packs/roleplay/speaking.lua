-- Choosing, learning and teaching a language, and what each listener hears of it.
local languages = require "languages"

if #languages.all == 0 then return end

world:on("hearing", function(e)
  local language = languages.spoken_by(e.actor)
  if not language then return end
  if e.target == e.actor or languages.is_understood(e.target, language) then
    e.view.aside = sentence("roleplay.speech.known", { language = language.name })
  else
    e.view.text = languages.garbled(e.view.text, language)
    e.view.aside = sentence "roleplay.speech.unknown"
  end
end)

---@param player Creature
---@return integer
local function picks_left(player) return math.max(options.picks - (player.vars.roleplay_picks or 0), 0) end

---@param player Creature
local function list(player)
  local spoken = languages.spoken_by(player)
  local common = word_list("roleplay.language.common")[1]
  local lines = {
    sentence "roleplay.languages.heading",
    sentence("roleplay.languages.line", { language = common, known = true, spoken = spoken == nil }),
  }
  local has_all = true
  for _, language in ipairs(languages.all) do
    local known = languages.is_known(player, language)
    has_all = has_all and known
    local slots = { language = language.name, known = known, spoken = language == spoken }
    lines[#lines + 1] = sentence("roleplay.languages.line", slots)
  end
  if not has_all and picks_left(player) > 0 then
    lines[#lines + 1] = sentence("roleplay.languages.picks", { count = picks_left(player) })
  end
  player:tell(table.concat(lines, "\n"))
end

---Tells the player if there is no such language.
---@param player Creature
---@param typed string
---@return Language?
local function find_language(player, typed)
  local language = languages.named(typed)
  if not language then player:tell(sentence "roleplay.languages.no_such") end
  return language
end

---@param player Creature
---@param typed string
local function speak(player, typed)
  if is_word("roleplay.language.common", typed) then
    player.vars.roleplay_speaks = nil
    return player:tell(sentence("roleplay.speak.now", { language = word_list("roleplay.language.common")[1] }))
  end
  local language = find_language(player, typed)
  if not language then return end
  if not languages.is_known(player, language) then
    return player:tell(sentence("roleplay.speak.not_known", { language = language.name }))
  end
  player.vars.roleplay_speaks = language.id
  player:tell(sentence("roleplay.speak.now", { language = language.name }))
end

---An offer is kept with the teacher, so that nobody can spoil one that another has made.
---@param pupil Creature
---@param language Language
---@return Creature?
local function teacher_for(pupil, language)
  if not options.teaching then return nil end
  for _, other in ipairs(pupil.place:players(1)) do
    local offer = other.vars.roleplay_offer
    if offer and offer.pupil == pupil.uid and offer.language == language.id then return other end
  end
end

---@param player Creature
---@param typed string
local function learn(player, typed)
  local language = find_language(player, typed)
  if not language then return end
  local slots = { language = language.name }
  if languages.is_known(player, language) then return player:tell(sentence("roleplay.learn.known", slots)) end
  local teacher = teacher_for(player, language)
  if teacher then
    teacher.vars.roleplay_offer = nil
    teacher:tell(sentence("roleplay.teach.taught", { pupil = player, language = language.name }, teacher))
  elseif picks_left(player) > 0 then
    player.vars.roleplay_picks = (player.vars.roleplay_picks or 0) + 1
  else
    return player:tell(sentence("roleplay.learn.no_teacher", slots))
  end
  languages.teach(player, language)
  player:tell(sentence("roleplay.learn.done", slots))
end

---@param teacher Creature
---@param who string
---@param typed string
local function teach(teacher, who, typed)
  local pupil, why_not = teacher:find(who, "creatures")
  if not pupil then return teacher:tell(why_not) end
  if not pupil.is_player or pupil == teacher then return teacher:tell(sentence "roleplay.teach.no_pupil") end
  local language = find_language(teacher, typed)
  if not language then return end
  if not languages.is_known(teacher, language) then
    return teacher:tell(sentence("roleplay.speak.not_known", { language = language.name }))
  end
  local slots = { teacher = teacher, pupil = pupil, language = language.name }
  if languages.is_known(pupil, language) then return teacher:tell(sentence("roleplay.teach.known", slots, teacher)) end
  local offered = sentence("roleplay.teach.offered", slots, teacher)
  local is_heard, why = teacher:address(offered, {
    { to = teacher, text = offered },
    { to = pupil, text = sentence("roleplay.teach.offer", slots, pupil) },
  })
  if not is_heard then return teacher:tell(why) end
  teacher.vars.roleplay_offer = { pupil = pupil.uid, language = language.id }
end

---@param id string Of the command's sentences.
---@param command table The rest of its declaration.
local function declare(id, command)
  command.aliases = word_list(id .. ".names")
  command[1] = command.aliases[1]
  command.group = sentence "roleplay.group"
  command.usage = sentence(id .. ".usage")
  command.help = sentence(id .. ".help")
  world:command(command)
end

declare("roleplay.speak", {
  turn = false,
  run = function(e)
    if not e.actor.is_player then return false end
    if e.args == "" then return list(e.actor) end
    speak(e.actor, e.args)
  end,
})

declare("roleplay.languages", {
  turn = false,
  run = function(e)
    if not e.actor.is_player then return false end
    if e.args == "" then return list(e.actor) end
    local word, typed = e.args:match("^(%S+)%s+(.+)$")
    if not is_word("roleplay.languages.word_learn", word) then return false end
    learn(e.actor, typed)
  end,
})

if options.teaching then
  declare("roleplay.teach", {
    speech = true,
    run = function(e)
      local who, typed = e.args:match("^(%S+)%s+(.+)$")
      if not who or not e.actor.is_player then return false end
      teach(e.actor, who, typed)
    end,
  })
end
