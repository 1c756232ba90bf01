-- The command `shop`. A shop's keeper also answers to `list`, `buy`, `sell` and `value`.
local access = require "access"
local books = require "books"
local parsing = require "parsing"
local shops = require "shops"
local visits = require "visits"
local words = require "words"

local shopping = { has_shops = shops.stall ~= nil or #shops.kept > 0 }

---@class Offer
---@field key string The id of a new item, or the serial of a used one.
---@field name string
---@field price integer
---@field count? integer How many new ones there are.
---@field used? Item

---@param shop Shop
---@return string
local function name_of(shop) return shop.keeper and shop.keeper.name or words.text("shop.stall") end

---@param offer Offer
---@return string
local function terms_of(offer)
  return words.text("shop.terms", { price = offer.price, count = offer.count or 1, used = offer.used ~= nil })
end

--- All that a shop has for sale.
---@param shop Shop
---@param stock Stock
---@return Offer[]
local function offers_of(shop, stock)
  local offers, shelved, supplies = {}, shops.shelf(shop):items(), {}
  local function price_of(ware, worth)
    local id = ware.id
    supplies[id] = supplies[id] or { shops.supply(shop, stock, id, shelved) }
    return shops.asking_price(ware, worth, table.unpack(supplies[id]))
  end
  for id, ware in pairs(shop.wares) do
    local price = price_of(ware.kind, ware.kind.value)
    table.insert(offers, { key = id, name = ware.kind.name, price = price, count = stock.counts[id] })
  end
  for _, thing in ipairs(shelved) do
    local price = price_of(thing, thing.worth)
    table.insert(offers, { key = thing.serial, name = thing.name, price = price, used = thing })
  end
  return offers
end

---@param player Creature
---@param shop Shop
---@param offers Offer[]
local function draw(player, shop, offers)
  local rows = {}
  for number, offer in ipairs(offers) do
    local buttons = {}
    if offer.used then table.insert(buttons, words.button("show", "shop show " .. number)) end
    if offer.count ~= 0 then table.insert(buttons, words.button("buy", "shop buy " .. number)) end
    rows[number] = { text = offer.name, detail = terms_of(offer), buttons = buttons }
  end
  player:panel("shop", {
    title = words.text("shop.title", { shop = name_of(shop) }),
    rows = rows,
    buttons = { words.button("sell", "shop sell "), words.button("value", "shop value ") },
  })
end

--- The offers that the player was last shown here.
---@param player Creature
---@param shop Shop
---@return Offer[]?
local function quotes_of(player, shop)
  local quotes = visits.of(player).quotes
  if quotes and quotes.shop == shop.id then return quotes.offers end
end

--- After a deal, the same numbers get their new prices. Only a new list numbers the goods anew.
---@param player Creature
---@param shop Shop
local function quote_again(player, shop)
  local quoted, current = quotes_of(player, shop), {}
  if not quoted then return end
  for _, offer in ipairs(offers_of(shop, shops.stock(shop))) do current[offer.key] = offer end
  for number, old in ipairs(quoted) do
    quoted[number] = current[old.key] or { key = old.key, name = old.name, price = old.price, count = 0 }
  end
  if player:has_panel("shop") then draw(player, shop, quoted) end
end

---@alias ShopVerb fun(player: Creature, args: string, shop: Shop): boolean?

---@type ShopVerb
local function list(player, _, shop)
  local offers = offers_of(shop, shops.stock(shop))
  words.tell(player, #offers > 0 and "shop.has" or "shop.has_nothing", { shop = name_of(shop) })
  for number, offer in ipairs(offers) do
    words.tell(player, "shop.line", { number = number, item = offer.name, terms = terms_of(offer) })
  end
  words.tell(player, "shop.hint")
  visits.of(player).quotes = { shop = shop.id, offers = offers }
  draw(player, shop, offers)
end

--- What a player means by a number of the list or by a name, and the price that they were last shown for it.
--- If the shop has no such thing, they are told.
---@param player Creature
---@param args string
---@param shop Shop
---@param offers Offer[]
---@return Offer?
---@return integer? quoted_price
local function offer_named(player, args, shop, offers)
  local number = parsing.whole(args)
  if number then
    local quotes = quotes_of(player, shop)
    -- The number is from another shop's list, or from a panel that was drawn before a reload.
    if not quotes and (visits.of(player).quotes or player:has_panel("shop")) then
      words.tell(player, "shop.other_list")
      return list(player, "", shop)
    end
    local quoted = (quotes or offers)[number]
    for _, offer in ipairs(offers) do
      if quoted and offer.key == quoted.key then return offer, quoted.price end
    end
    return words.tell(player, "shop.unstocked", { shop = name_of(shop) })
  end
  local names = {}
  for position, offer in ipairs(offers) do names[position] = offer.name end
  local position, why_not = player:pick(args, names)
  if not position then return player:tell(why_not) end
  return offers[position]
end

---@type ShopVerb
local function show(player, args, shop)
  if args == "" then return list(player, args, shop) end
  local offer = offer_named(player, args, shop, offers_of(shop, shops.stock(shop)))
  if not offer then return end
  words.tell(player, "shop.offer", { item = offer.name, terms = terms_of(offer) })
  if offer.used then words.describe(player, offer.used) end
end

---@type ShopVerb
local function buy(player, args, shop)
  if args == "" then return list(player, args, shop) end
  if not access.can_deal(player) then return end
  local stock = shops.stock(shop)
  local offer, quoted_price = offer_named(player, args, shop, offers_of(shop, stock))
  if not offer then return end
  local slots = { shop = name_of(shop), item = offer.name, price = offer.price }
  if offer.count == 0 then return words.tell(player, "shop.sold_out", slots) end
  if quoted_price and offer.price > quoted_price then
    words.tell(player, "shop.dearer", slots)
    return quote_again(player, shop)
  end
  if not access.can_pay(player, offer.price) then return end
  if offer.used and not player:can_carry(offer.used) then return words.tell(player, "too_heavy", slots) end

  -- The gold goes through a vault, which refuses whatever must not leave a purse.
  local shelf = shops.shelf(shop)
  local ok, why_not = shelf:deposit_gold(player, offer.price)
  if not ok then return player:tell(why_not) end
  if offer.used then
    books.must(shelf:withdraw(offer.used, player))
  elseif player:give_item(offer.key) then
    stock.counts[offer.key] = offer.count - 1
  else
    books.must(shelf:withdraw_gold(player, offer.price))
    return words.tell(player, "too_heavy", slots)
  end
  books.must(shelf:burn_gold(offer.price))
  books.count("shops_took", offer.price)
  shops.save(shop, stock)
  words.tell(player, "shop.bought", slots)
  quote_again(player, shop)
end

--- What a shop would pay for an item, and for how many pieces if it is a bundle. It takes a whole bundle at most, so
--- that its price can fall before the next. If it wants none, the player is told why.
---@param player Creature
---@param args string
---@param shop Shop
---@param stock Stock
---@return { thing: Item, price: integer, pieces?: integer }?
local function appraise(player, args, shop, stock)
  local thing, count = parsing.carried(player, args)
  if not thing then return nil end
  local slots = { shop = name_of(shop), item = thing }
  if #thing:items() > 0 then return words.tell(player, "shop.not_empty", slots) end
  local worth, pieces = thing.worth, nil
  if thing.stack > 0 then
    pieces = math.min(count or thing.amount, thing.stack)
    worth = worth * pieces // thing.amount
  end
  local is_wanted = shop.buys_used or shop.wares[thing.id] ~= nil
  if not is_wanted or shops.offered_price(thing, worth, 0, 1) == 0 then
    return words.tell(player, "shop.unwanted", slots)
  end
  local price = shops.offered_price(thing, worth, shops.supply(shop, stock, thing.id, shops.shelf(shop):items()))
  if price == 0 then return words.tell(player, "shop.glutted", slots) end
  return { thing = thing, price = price, pieces = pieces }
end

---@type ShopVerb
local function value(player, args, shop)
  local deal = appraise(player, args, shop, shops.stock(shop))
  if not deal then return end
  words.tell(player, "shop.would_pay", {
    shop = name_of(shop), item = deal.thing, price = deal.price, pieces = deal.pieces or 0,
  })
end

---@type ShopVerb
local function sell(player, args, shop)
  if not access.can_deal(player) then return end
  local stock = shops.stock(shop)
  local deal = appraise(player, args, shop, stock)
  if not deal then return end
  local thing = deal.thing
  if deal.pieces and deal.pieces < thing.amount then thing = thing:split(deal.pieces) end
  local slots = { shop = name_of(shop), item = thing.name, price = deal.price }
  local ok, why_not = shops.shelf(shop):deposit(thing)
  if not ok then return player:tell(why_not) end
  words.tell(player, "shop.sold", slots)
  player:give_gold(deal.price)
  books.count("shops_paid", deal.price)
  shops.trim_shelf(shop)
  shops.save(shop, stock)
  quote_again(player, shop)
end

--- A keeper answers to these without `shop` before them.
local KEEPERS_VERBS = {
  { word = "list", run = list },
  { word = "buy", run = buy },
  { word = "sell", run = sell },
  { word = "value", run = value },
}
local VERBS = { { word = "show", run = show }, table.unpack(KEEPERS_VERBS) }

---@param player Creature
---@param args string
---@return boolean?
function shopping.run(player, args)
  local run, rest = parsing.verb(VERBS, args)
  if args == "" then run = list end
  if not run then return false end
  for _, shop in ipairs(shops.kept) do
    if access.keeper_at_hand(player, shop.id) then return run(player, rest, shop) end
  end
  if not shops.stall then return words.tell(player, "shop.none") end
  if access.is_at_market(player) then return run(player, rest, shops.stall) end
end

for _, shop in ipairs(shops.kept) do
  for _, verb in ipairs(KEEPERS_VERBS) do
    shop.keeper:command(verb.word, function(e)
      if not e.actor.is_player then return false end
      return verb.run(e.actor, e.args, shop)
    end)
  end
end

return shopping
