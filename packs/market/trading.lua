-- The command `trade`.
local access = require "access"
local parsing = require "parsing"
local trades = require "trades"
local visits = require "visits"
local words = require "words"

local trading = {}

local INVITATION_SECONDS = 120
--- A confirmation within 2 seconds of the other side's change may have been meant for the old offer. Times are
--- fractions, so this leaves room for their rounding.
local SECONDS_TO_READ = 1.99

---@param side Side
---@return string
local function offer_of(side)
  local held, parts = trades.vault(side), {}
  for position, thing in ipairs(held:items()) do parts[position] = words.with_contents(thing) end
  if held.gold > 0 then table.insert(parts, words.text("gold", { amount = held.gold })) end
  return #parts > 0 and table.concat(parts, "; ") or words.text("trade.nothing")
end

---@param own Side
---@param other Side
---@return string[]
local function summary(own, other)
  return {
    words.text("trade.your_offer", { offer = offer_of(own), confirmed = own.is_confirmed }),
    words.text("trade.their_offer", {
      name = words.name_of(other.uid), offer = offer_of(other), confirmed = other.is_confirmed,
    }),
  }
end

--- A panel has a limit on its size, so it names the items and leaves what they hold to `trade show`.
---@param player Creature
---@param own Side
---@param other Side
local function draw(player, own, other)
  local rows, lines = {}, {}
  for _, side in ipairs { own, other } do
    local held, name = trades.vault(side), words.name_of(side.uid)
    table.insert(lines, words.text("trade.status", {
      name = name, count = #held:items(), amount = held.gold, confirmed = side.is_confirmed,
    }))
    for position, thing in ipairs(held:items()) do
      local button = side == own and words.button("take_back", "trade remove #" .. position)
        or words.button("show", "trade show #" .. position)
      table.insert(rows, { text = thing.name, detail = name, buttons = { button } })
    end
  end
  player:panel("trade", {
    title = words.text("trade.title", { name = words.name_of(other.uid) }),
    lines = lines,
    rows = rows,
    buttons = {
      words.button("add", "trade add "),
      words.button("confirm", "trade confirm"),
      words.button("cancel", "trade cancel"),
    },
  })
end

--- Tells both sides what one of them has done, and draws their panels again.
---@param trade Trade
---@param actor Creature
---@param id string
---@param goods? string
local function report(trade, actor, id, goods)
  for position, side in ipairs(trade) do
    local player = trades.player(side)
    player:tell(sentence("market.trade." .. id, { actor = actor, goods = goods }, player))
    draw(player, side, trade[3 - position])
  end
end

---@param trade Trade
---@param own Side
---@param id string
---@param goods string
local function report_change(trade, own, id, goods)
  local had_confirmation = trades.note_change(trade, own)
  report(trade, trades.player(own), id, goods)
  if not had_confirmation then return end
  for _, side in ipairs(trade) do words.tell(trades.player(side), "trade.unconfirmed") end
end

--- The item of an offer that a player names, by its words or as "#2". If there is none, they are told.
---@param player Creature
---@param side Side
---@param args string
---@return Item?
local function offered_item(player, side, args)
  local things = trades.vault(side):items()
  if args:find("^#") then return things[parsing.whole(args) or 0] or words.tell(player, "trade.not_offered") end
  local position, why_not = player:pick(args, things)
  if not position then return player:tell(why_not) end
  return things[position]
end

---@alias TradeVerb fun(player: Creature, args: string, trade: Trade, own: Side, other: Side): boolean?

---@type TradeVerb
local function add(player, args, trade, own)
  if args == "" then return false end
  if not access.can_deal(player) then return end
  local held, amount = trades.vault(own), parsing.gold(args)
  if amount then
    if not access.can_pay(player, amount) then return end
    local ok, why_not = held:deposit_gold(player, amount)
    if not ok then return player:tell(why_not) end
    return report_change(trade, own, "adds", words.text("gold", { amount = amount }))
  end

  if #held:items() >= options.trade_items then
    return words.tell(player, "trade.full", { count = options.trade_items })
  end
  local thing, count = parsing.carried(player, args)
  if not thing then return end
  if count and count < thing.amount then thing = thing:split(count) end
  local goods = words.with_contents(thing)
  local ok, why_not = held:deposit(thing)
  if not ok then return player:tell(why_not) end
  report_change(trade, own, "adds", goods)
end

---@type TradeVerb
local function remove(player, args, trade, own)
  if args == "" then return false end
  local held = trades.vault(own)
  local amount = not args:find("^#") and parsing.gold(args)
  if parsing.is("gold", args) then amount = held.gold end
  local goods, ok, why_not
  if amount then
    if amount == 0 or amount > held.gold then return words.tell(player, "trade.not_offered") end
    goods = words.text("gold", { amount = amount })
    ok, why_not = held:withdraw_gold(player, amount)
  else
    local thing = offered_item(player, own, args)
    if not thing then return end
    goods = thing.name
    ok, why_not = held:withdraw(thing, player)
  end
  if not ok then return player:tell(why_not) end
  report_change(trade, own, "removes", goods)
end

---@type TradeVerb
local function show(player, args, _, own, other)
  if args == "" then
    for _, line in ipairs(summary(own, other)) do player:tell(line) end
    return draw(player, own, other)
  end
  local thing = offered_item(player, other, args)
  if not thing then return end
  words.describe(player, thing)
end

---@type TradeVerb
local function confirm(player, _, trade, own, other)
  if not access.can_deal(player) then return end
  if own.is_confirmed then return words.tell(player, "trade.waiting", { name = words.name_of(other.uid) }) end
  if other.changed and world.time - other.changed < SECONDS_TO_READ then
    words.tell(player, "trade.just_changed")
    return show(player, "", trade, own, other)
  end
  if other.is_confirmed then return trades.close(trade, true, "trade.done") end
  own.is_confirmed = true
  trades.save(trade)
  report(trade, player, "confirms")
  for _, line in ipairs(summary(other, own)) do trades.player(other):tell(line) end
end

---@type TradeVerb
local function cancel(player, _, trade) trades.close(trade, false, "trade.cancelled", { name = player.name }) end

---@param player Creature
---@param whom Creature
---@return boolean
local function has_invited(player, whom)
  local invited = visits.of(player).invited
  return invited ~= nil and invited.uid == whom.uid and world.time - invited.at < INVITATION_SECONDS
end

--- A trade opens when each of two players has asked the other.
---@param player Creature
---@param name string
local function invite(player, name)
  if not access.can_deal(player) then return end
  if access.is_cut_off(player) then return words.tell(player, "apart") end
  local other, why_not = player:find(name, "creatures")
  if not other then return player:tell(why_not) end
  if not other.is_player or other == player or not access.are_together(player, other) then
    return words.tell(player, "trade.no_partner")
  end
  if other.is_guest then return words.tell(player, "trade.guest", { name = other.name }) end
  local is_busy = other:ignores(player) or trades.of(other.uid)
  if is_busy then return words.tell(player, "trade.busy", { name = other.name }) end

  local visit, their_visit = visits.of(player), visits.of(other)
  if has_invited(other, player) then
    visit.invited, their_visit.invited = nil, nil
    return report(trades.open(other, player), player, "opened")
  end
  words.tell(player, "trade.you_ask", { name = other.name })
  if has_invited(player, other) then return end
  visit.invited = { uid = other.uid, at = world.time }
  their_visit.asked_by = player.uid
  other:tell(sentence("market.trade.asks", { actor = player }, other))
end

--- Answers whoever last asked.
---@param player Creature
local function accept(player)
  local uid = visits.of(player).asked_by
  local character = uid and world:character(uid)
  local asker = character and character.player
  if not (asker and has_invited(asker, player) and player:sees(asker)) then return words.tell(player, "trade.none") end
  invite(player, asker.name)
end

local VERBS = {
  { word = "add", run = add },
  { word = "remove", run = remove },
  { word = "show", run = show },
  { word = "confirm", run = confirm },
  { word = "cancel", run = cancel },
}

---@param player Creature
---@param args string
---@return boolean?
function trading.run(player, args)
  local run, rest, is_abbreviated = parsing.verb(VERBS, args)
  local trade, own, other = trades.of(player.uid)
  if trade then
    if not trades.check(trade) then return end
    if args == "" then run = show end
    if not run then return words.tell(player, "trade.already", { name = words.name_of(other.uid) }) end
    return run(player, rest, trade, own, other)
  end
  if run == confirm and not is_abbreviated then return accept(player) end
  -- Outside a trade, "trade con" names Conrad.
  if (run and not is_abbreviated) or args == "" then return words.tell(player, "trade.none") end
  local first, name = parsing.first_word(args)
  invite(player, parsing.is("with", first) and name ~= "" and name or args)
end

return trading
