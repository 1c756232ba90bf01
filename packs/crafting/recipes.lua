-- The commands `recipes` and `craft`.
local config = require "config"
local costs = require "costs"
local veins = require "veins"
local words = require "riffle/words"

local recipes = {}

local MOST_PANEL_ROWS = 40

---@param recipe Recipe
---@return string
local function name_of(recipe)
  return recipe.name or item(recipe.makes).name
end

--- A recipe with a `flag` is a secret from those who lack the flag.
---@param player Creature
---@return Recipe[] known
---@return string[] names
local function known_to(player)
  local known, names = {}, {}
  for _, recipe in pairs(config.recipes) do
    if not recipe.flag or player:has_flag(recipe.flag) then
      known[#known + 1] = recipe
      names[#names + 1] = name_of(recipe)
    end
  end
  return known, names
end

---@param player Creature
---@param typed string A recipe's id, or words of its name.
---@return Recipe? recipe
---@return string? why_not
local function named(player, typed)
  local known, names = known_to(player)
  for _, recipe in ipairs(known) do
    if recipe.id == typed then return recipe end
  end
  local position, why_not = player:pick(typed, names)
  return known[position], why_not
end

---@param recipe Recipe
---@return string
local function line_for(recipe)
  return words.text("recipes.line", {
    name = so_many(recipe.count or 1, name_of(recipe)),
    cost = costs.describe(recipe),
    level = recipe.level or 1,
  })
end

---@param player Creature
---@param known Recipe[]
local function show_panel(player, known)
  local rows, craft = veins.rows(player), words.first("craft.names")
  for position = 1, math.min(#known, MOST_PANEL_ROWS) do
    local recipe = known[position]
    rows[#rows + 1] = {
      text = name_of(recipe),
      detail = costs.describe(recipe),
      buttons = { { label = words.text("craft.button"), command = craft .. " " .. recipe.id } },
    }
  end
  player:panel("recipes", { title = words.text("recipes.title"), rows = rows })
end

--- Brings a player's panel up to date, if they have it open.
---@param player Creature
function recipes.refresh(player)
  if player:has_panel("recipes") then show_panel(player, (known_to(player))) end
end

---@param player Creature
---@param typed string
function recipes.list(player, typed)
  if typed ~= "" then
    local recipe, why_not = named(player, typed)
    return player:tell(recipe and line_for(recipe) or why_not)
  end
  local known = known_to(player)
  if #known == 0 then return words.tell(player, "recipes.none") end
  words.tell(player, "recipes.heading")
  for _, recipe in ipairs(known) do player:tell("  " .. line_for(recipe)) end
  show_panel(player, known)
end

---@param player Creature
---@param typed string
function recipes.craft(player, typed)
  if typed == "" then return recipes.list(player, typed) end
  local recipe, why_not = named(player, typed)
  if not recipe then return player:tell(why_not) end
  if player.level < (recipe.level or 1) then return words.tell(player, "lacks.level", { level = recipe.level }) end
  local objection = costs.objection(player, recipe)
  if objection then return player:tell(objection) end

  costs.pay(player, recipe)
  local count = recipe.count or 1
  words.echo(player.place, "craft.made", { actor = player, item = so_many(count, item(recipe.makes).name) })
  for _ = 1, count do
    -- Failing here gives the materials back.
    local made = assert(player:give_item(recipe.makes), "the player has no room for what was crafted")
    if made.stack == 0 then made.vars.crafting_maker = player.uid end
  end
  if recipe.experience then player:give_experience(recipe.experience) end
end

return recipes
