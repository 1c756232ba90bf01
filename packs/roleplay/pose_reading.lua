-- Cuts what a player typed after `pose` into the parts that differ from one viewer to the next.
local reading = {}

local most_marks = 12

---@class PosePart
---@field text? string Words that all read alike.
---@field speech? string What stands between quotes.
---@field thing? Creature|Item One that is named.
---@field is_owner? boolean Its name is followed by 's.
---@field is_subject? boolean Its name is followed by a verb that agrees with it.
---@field begins? boolean Its name begins a sentence.
---@field subject? Creature|Item Whom a verb agrees with.
---@field own? string The verb as its subject reads it.
---@field others? string The verb as the rest do.

---@param code integer
---@return boolean
local function is_of_a_name(code)
  if code < 128 then return string.char(code):find("[%w_]") ~= nil end
  local is_punctuation = code < 0xC0 or (code >= 0x2000 and code <= 0x303F)
  return not is_punctuation
end

---The name that `text` begins with, which may have an ordinal, as in `2.guard`.
---@param text string
---@return string
local function name_at_start(text)
  local ordinal = text:match("^(%d+%.)[^.%s]") or ""
  for position, code in utf8.codes(text) do
    if position > #ordinal and not is_of_a_name(code) then return text:sub(1, position - 1) end
  end
  return text
end

---@param text string
---@return boolean has_mark
---@return string rest
local function take_mark_of_owner(text)
  local rest = text:match("^'s%f[^%w](.*)$") or text:match("^’s%f[^%w](.*)$")
  return rest ~= nil, rest or text
end

---@class PoseReader
---@field poser Creature
---@field parts PosePart[]
---@field rest string
---@field plain string The words since the last part.

---@param reader PoseReader
---@param part PosePart
local function add(reader, part)
  if reader.plain ~= "" then reader.parts[#reader.parts + 1] = { text = reader.plain } end
  reader.parts[#reader.parts + 1] = part
  reader.plain = ""
end

---@param reader PoseReader
---@return string? why_not
local function read_name(reader)
  local name = name_at_start(reader.rest)
  if name == "" or reader.plain:find("%w$") then
    reader.plain = reader.plain .. "@"
    reader.rest = reader.rest:gsub("^@", "")
    return nil
  end
  local thing, why_not = reader.poser, nil
  local is_poser = is_word("parser.me", name) or fold(name) == fold(reader.poser.name)
  if not is_poser then thing, why_not = reader.poser:find(name, "sight") end
  if not thing then return why_not end
  local part = { thing = thing, begins = reader.plain:find("[.!?] +$") ~= nil }
  part.is_owner, reader.rest = take_mark_of_owner(reader.rest:sub(#name + 1))
  add(reader, part)
end

---A verb agrees with the name that stands just before it, or else with the poser.
---@param reader PoseReader
local function read_verb(reader)
  local inside, rest = reader.rest:match("^([^%[%]]*)%](.*)$")
  local is_verb = inside and (inside:find("|") or reader.plain:find("%S$"))
  if not is_verb then
    reader.plain = reader.plain .. "["
    return
  end
  local own, others = inside:match("^([^|]*)|(.*)$")
  local before = reader.parts[#reader.parts]
  local follows_name = before.thing and not before.is_owner and reader.plain:find("^ +%S*$")
  local named = follows_name and before or reader.parts[1]
  named.is_subject = true
  reader.rest = rest
  add(reader, { subject = named.thing, own = own or "", others = others or inside })
end

---A quote that is never closed runs to the end.
---@param reader PoseReader
local function read_speech(reader)
  local speech, rest = reader.rest:match('^([^"]*)"?(.*)$')
  reader.rest = rest
  add(reader, { speech = speech })
end

local readers_by_mark = { ["@"] = read_name, ["["] = read_verb, ['"'] = read_speech }

---The first part is always the poser, so that nobody can pose as another.
---@param poser Creature
---@param typed string
---@return PosePart[]?
---@return string? why_not
function reading.parts_of(poser, typed)
  local is_owner, rest = take_mark_of_owner((typed:gsub("“", '"'):gsub("”", '"'):gsub("«", '"'):gsub("»", '"')))
  local first = { thing = poser, begins = true, is_owner = is_owner }
  local is_joined = is_owner or rest:find("^,")
  ---@type PoseReader
  local reader = { poser = poser, parts = { first }, rest = rest, plain = is_joined and "" or " " }
  for _ = 0, most_marks do
    local at = reader.rest:find('[@%["]')
    if not at then
      add(reader, { text = reader.rest })
      return reader.parts
    end
    local mark = reader.rest:sub(at, at)
    reader.plain, reader.rest = reader.plain .. reader.rest:sub(1, at - 1), reader.rest:sub(at + 1)
    local why_not = readers_by_mark[mark](reader)
    if why_not then return nil, why_not end
  end
  return nil, sentence("roleplay.pose.too_many_marks", { most = most_marks })
end

return reading
