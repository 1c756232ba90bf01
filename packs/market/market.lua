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
  { word = "sell", run = dealing.sell },
  { word = "auction", run = dealing.auction },
  { word = "buy", run = dealing.buy },
  { word = "bid", run = dealing.bid },
  { word = "cancel", run = dealing.cancel },
  { word = "show", run = browsing.show },
  { word = "find", run = browsing.find },
  { word = "more", run = browsing.more },
  { word = "mine", run = browsing.mine },
}

declare("market", function(player, args)
  local run, rest, is_abbreviated = parsing.verb(MARKET_VERBS, args)
  -- "market can" looks for candles, and "market can 3" cancels a lot.
  local is_search = is_abbreviated and rest == ""
  if run and not is_search then return run(player, rest) end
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
