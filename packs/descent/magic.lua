-- Potions and scrolls of the Descent. Each run gives them new looks, and learns them one kind at a time.
local magic = {}

---Each kind is listed as often as it is to be dealt.
---@type table<string, string[]>
local kinds = {
  potion = {
    "hoard:healing", "hoard:healing", "hoard:healing", "hoard:healing", "hoard:might", "hoard:might", "hoard:mist",
    "hoard:clarity", "hoard:wisdom", "hoard:venom", "hoard:slumber", "hoard:treacle",
  },
  scroll = {
    "hoard:elsewhere", "hoard:elsewhere", "hoard:whetting", "hoard:whetting", "hoard:whetting", "hoard:warding",
    "hoard:warding", "hoard:unbinding", "hoard:dread", "hoard:dread", "hoard:insight", "hoard:stay", "hoard:haste",
    "hoard:company", "hoard:blankness",
  },
}

---@type table<string, string[]>
local looks = { potion = {}, scroll = {} }
for index, look in ipairs {
  "cloudy", "fizzing", "crimson", "oily", "smoking", "golden", "inky", "milky", "violet", "lumpy",
} do
  looks.potion[index] = sentence("descent.looks." .. look)
end
for index, mark in ipairs {
  "ANTE", "MISERE", "KITTY", "RENEGE", "FINESSE", "RUBBER", "CAPOT", "TENACE", "TALON", "MELD", "EUCHRE", "BASTO",
} do
  looks.scroll[index] = sentence("descent.looks.scroll", { mark = mark })
end

---Once for each run. Healing is known from the start, since every kit has one.
function magic.shuffle_looks()
  if zone.vars.unknown then return end
  local unknown = {}
  for class, ids in pairs(kinds) do
    local spare = table.move(looks[class], 1, #looks[class], 1, {})
    for _, id in ipairs(ids) do unknown[id] = unknown[id] or table.remove(spare, math.random(#spare)) end
  end
  unknown["hoard:healing"] = nil
  zone.vars.unknown = unknown
end

---@param class "potion"|"scroll"
---@return string id
function magic.draw(class) return kinds[class][math.random(#kinds[class])] end

---@param place Place
---@param id string
function magic.leave(place, id)
  local thing = place:spawn(id)
  local look = zone.vars.unknown[id]
  if thing and look then thing:disguise(look) end
end

---@param things Item[]
---@param visit fun(thing: Item)
local function for_each_within(things, visit)
  for _, thing in ipairs(things) do
    visit(thing)
    for_each_within(thing:items(), visit)
  end
end

---For the whole group, and for the rest of the run.
---@param ids string[]
local function learn(ids)
  local unknown = zone.vars.unknown
  local learned = {}
  for _, id in ipairs(ids) do
    if unknown[id] then learned[id] = true end
    unknown[id] = nil
  end
  if next(learned) == nil then return end
  zone.vars.unknown = unknown
  ---@param thing Item
  local function reveal(thing)
    if learned[thing.id] then thing:reveal() end
  end
  for_each_within(zone:items(), reveal)
  for _, player in ipairs(zone:players()) do for_each_within(player:items(), reveal) end
end

---@param class "potion"|"scroll"
function magic.learn_all(class) learn(kinds[class]) end

zone:on("used", function(e) learn { e.item.id } end)

---Enchants one of the things that they wear in those slots.
---@param player Creature
---@param slots table<string, boolean>
function magic.enchant(player, slots)
  local worn = {}
  for _, thing in ipairs(player:items()) do
    if thing.is_worn and slots[thing.slot] then worn[#worn + 1] = thing end
  end
  if #worn == 0 then return player:tell(sentence "descent.nothing_to_enchant") end
  local chosen = worn[math.random(#worn)]
  chosen:enchant(1)
  player:tell { { sentence("descent.enchanted", { item = chosen }), color = "bright_cyan" } }
end

item("hoard:whetting"):on("used", function(e) magic.enchant(e.actor, { weapon = true }) end)

item("hoard:warding"):on("used", function(e)
  magic.enchant(e.actor, { head = true, body = true, shield = true, feet = true })
end)

item("hoard:dread"):on("used", function(e)
  e.actor:tell(sentence "descent.dread")
  for _, beast in ipairs(e.place:monsters(nil, 12)) do
    if e.actor:sees(beast) then beast:afflict("descent_afraid") end
  end
end)

item("hoard:insight"):on("used", function(e)
  e.actor:tell(sentence "descent.insight")
  local ids = {}
  for_each_within(e.actor:items(), function(thing)
    ids[#ids + 1] = thing.id
    thing:reveal()
  end)
  learn(ids)
end)

item("hoard:stay"):on("used", function(e)
  zone:delay_shuffle(120)
  e.actor:tell(sentence "descent.shuffle_slows")
end)

item("hoard:haste"):on("used", function(e)
  e.actor:tell { { sentence "descent.shuffle_quickens", color = "bright_magenta" } }
  zone:delay_shuffle(-80)
end)

item("hoard:net"):on("used", function(e) e.target:afflict("descent_stunned", "2.5s") end)

return magic
