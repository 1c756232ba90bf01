-- Reads the word that follows a command's name, such as `buy` in `house buy room`.
local verbs = {}

local SHORTEST_ABBREVIATION = 2

--- Which of a command's verbs is meant. A whole word comes first, and then the beginning of the words of one verb
--- alone. Each verb's first word is tried before the others, so that no synonym takes an abbreviation from it.
---@generic Verb: { word: string }
---@param prefix string With a verb's `word` after it, the id of a message that lists the words for that verb.
---@param known Verb[]
---@param typed string
---@return Verb? verb
---@return boolean? is_abbreviated
function verbs.meant(prefix, known, typed)
  for _, verb in ipairs(known) do
    if is_word(prefix .. verb.word, typed) then return verb, false end
  end
  local beginning = fold(typed)
  if (utf8.len(beginning) or 0) < SHORTEST_ABBREVIATION then return nil end
  local by_first_word, by_any_word = {}, {}
  for _, verb in ipairs(known) do
    for position, word in ipairs(word_list(prefix .. verb.word)) do
      if fold(word):sub(1, #beginning) == beginning then
        table.insert(position == 1 and by_first_word or by_any_word, verb)
        break
      end
    end
  end
  local matches = #by_first_word > 0 and by_first_word or by_any_word
  if #matches == 1 then return matches[1], true end
end

return verbs
