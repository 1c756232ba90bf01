-- The market's commands. Each job is in a module of its own.
local admin = require "admin"
local browsing = require "browsing"
local dealing = require "dealing"
local parsing = require "parsing"
local shopping = require "shopping"
local trading = require "trading"

--- Declares one of the players' commands, whose words and help are in the catalog.
---@param name string
---@param run fun(player: Creature, args: string): boolean?
---@param button? string
local function declare(name, run, button)
  local names = word_list("market." .. name .. "_command.names")
  world:command {
    names[1],
    aliases = names,
    group = sentence("market.group"),
    help = sentence("market." .. name .. "_command.help"),
    usage = sentence("market." .. name .. "_command.usage"),
    button = button,
    run = function(e)
      if e.actor.is_player then return run(e.actor, e.args) end
    end,
  }
end

local MARKET_VERBS = {
  { "sell", dealing.sell },
  { "auction", dealing.auction },
  { "buy", dealing.buy },
  { "bid", dealing.bid },
  { "cancel", dealing.cancel },
  { "show", browsing.show },
  { "find", browsing.find },
  { "more", browsing.more },
  { "mine", browsing.mine },
}

declare("market", function(player, args)
  local run, rest = parsing.verb(MARKET_VERBS, args)
  if run then return run(player, rest) end
  if parsing.whole(args) then return browsing.show(player, args) end
  return browsing.find(player, args)
end, sentence("market.button.market"))

declare("bid", dealing.bid)
if options.trade_items > 0 then declare("trade", trading.run) end
if shopping.has_shops then declare("shop", shopping.run) end

world:command {
  "marketadmin",
  role = "admin",
  group = sentence("market.group"),
  help = sentence("market.admin.help"),
  usage = "marketadmin [claim | cancel <lot>]",
  run = function(e) return admin.run(e.actor, e.args) end,
}
