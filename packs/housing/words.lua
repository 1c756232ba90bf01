-- The program's module of sentences, and the buttons of this pack's panels.
local words = require "riffle/words"

--- A panel's button for one of the words of `house`.
---@param word string
---@param argument string? If it is empty, the player finishes the line.
---@return { label: string, command: string }
function words.button(word, argument)
  local command = words.first "house.names" .. " " .. words.first("word." .. word)
  return { label = words.text("button." .. word), command = argument and command .. " " .. argument or command }
end

return words
