-- The game's languages: who knows each, and how it sounds to those who do not.
local languages = {}

---@class Language
---@field id string
---@field name string
---@field words string[] What a player may call it.
---@field sounds string[] The syllables that it is heard as.

---@type table<string, string[]>
local stock_sounds = {
  elvish = { "ae", "lin", "ith", "el", "sa", "ria", "no", "thiel", "va", "mir", "ya", "len" },
  dwarvish = { "khaz", "dur", "grim", "bol", "un", "ak", "thor", "brak", "dum", "or", "zad", "gun" },
  orcish = { "ug", "grak", "zog", "mok", "ur", "nak", "sha", "gul", "ruk", "agh", "bur", "ish" },
}

---In the order in which they are listed.
---@type Language[]
languages.all = {}

---@type table<string, Language>
local by_id = {}

---@param language Language
local function add(language)
  if by_id[language.id] then error(("[packs.roleplay] has the language %q twice"):format(language.id), 0) end
  by_id[language.id] = language
  languages.all[#languages.all + 1] = language
end

for _, id in ipairs(options.languages) do
  if not stock_sounds[id] then
    error(("[packs.roleplay] languages has %q, which is not elvish, dwarvish or orcish"):format(id), 0)
  end
  local words = word_list("roleplay.language." .. id)
  add { id = id, name = words[1], words = words, sounds = stock_sounds[id] }
end

---@param own any
---@return boolean
local function is_whole(own)
  if type(own) ~= "table" or type(own.name) ~= "string" or type(own.sounds) ~= "table" then return false end
  for _, sound in ipairs(own.sounds) do
    if type(sound) ~= "string" then return false end
  end
  return #own.sounds > 0
end

for id, own in pairs(options.own_languages) do
  if not is_whole(own) then
    error(("[packs.roleplay] own_languages.%s needs a name and a list of sounds"):format(id), 0)
  end
  add { id = id, name = own.name, words = { own.name, id }, sounds = own.sounds }
end

for speaker, id in pairs(options.speakers) do
  if not by_id[id] then error(("[packs.roleplay] speakers has %q, which is no language here"):format(id), 0) end
  if monster(speaker).id ~= speaker then error(("[packs.roleplay] speakers needs %q in full"):format(speaker), 0) end
end

---A whole word comes before the start of one.
---@param typed string
---@return Language?
function languages.named(typed)
  local wanted = fold(typed)
  local begun
  for _, language in ipairs(languages.all) do
    for _, word in ipairs(language.words) do
      if fold(word) == wanted then return language end
      if wanted ~= "" and fold(word):sub(1, #wanted) == wanted then begun = begun or language end
    end
  end
  return begun
end

---A quest or an effect teaches one by setting the flag `speaks_ID`.
---@param player Creature
---@param language Language
---@return boolean
function languages.is_known(player, language)
  return player.vars["roleplay_knows_" .. language.id] ~= nil or player:has_flag("speaks_" .. language.id)
end

---@param player Creature
---@param language Language
function languages.teach(player, language) player.vars["roleplay_knows_" .. language.id] = true end

---The staff understand all, since they have to judge what is said.
---@param listener Creature
---@param language Language
---@return boolean
function languages.is_understood(listener, language)
  return listener.is_staff or languages.is_known(listener, language)
end

---@param speaker Creature
---@return Language? language Nil for the common one.
function languages.spoken_by(speaker)
  if not speaker.is_player then return by_id[options.speakers[speaker.id]] end
  local language = by_id[speaker.vars.roleplay_speaks]
  if language and languages.is_known(speaker, language) then return language end
end

---@param word string
---@param sounds string[]
---@return string
local function sound_of(word, sounds)
  local plain = fold(word)
  local hash = #plain
  for index = 1, math.min(#plain, 8) do hash = (hash * 31 + plain:byte(index)) % 1000003 end
  local heard = ""
  for _ = 1, math.min((#plain + 2) // 3, 3) do
    heard = heard .. sounds[hash % #sounds + 1]
    hash = hash // #sounds
  end
  return heard
end

-- All who hear one line hear it alike, so the last is kept.
local last = {}

---A word always sounds the same, so that a patient listener can pick up a few.
---@param text string
---@param language Language
---@return string
function languages.garbled(text, language)
  if last.text ~= text or last.language ~= language then
    local heard = text:gsub("[^%s.,!?]+", function(word) return sound_of(word, language.sounds) end)
    last = { text = text, language = language, heard = sentence("roleplay.capital", { words = heard }) }
  end
  return last.heard
end

return languages
