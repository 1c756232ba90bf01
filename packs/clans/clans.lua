-- The clans' commands. Each job is in a module of its own.
local admin = require "admin"
local board = require "board"
local founding = require "founding"
local membership = require "membership"
local overview = require "overview"
local ranks = require "ranks"
local register = require "register"
local treasury = require "treasury"
local verbs = require "riffle/verbs"
local words = require "words"

---@alias Verb fun(player: Creature, args: string, clan: Clan): boolean?

--- What can follow `clan`. Unless it is `for_anyone` it takes a member, and with a `right` one of enough rank.
--- One that `is_final` cannot be taken back, so it has to be typed in full.
---@type { word: string, run: Verb, for_anyone?: boolean, right?: Right, is_final?: boolean }[]
local VERBS = {
  { word = "list", run = overview.list, for_anyone = true },
  { word = "info", run = overview.info, for_anyone = true },
  { word = "found", run = founding.found, for_anyone = true },
  { word = "join", run = membership.join, for_anyone = true },
  { word = "decline", run = membership.decline, for_anyone = true },
  { word = "members", run = overview.members },
  { word = "leave", run = membership.leave, is_final = true },
  { word = "invite", run = membership.invite, right = "invite" },
  { word = "uninvite", run = membership.uninvite, right = "invite" },
  { word = "expel", run = membership.expel, right = "expel" },
  { word = "promote", run = membership.promote, right = "promote" },
  { word = "demote", run = membership.demote, right = "promote" },
  { word = "abdicate", run = membership.abdicate, right = "lead", is_final = true },
  { word = "rename", run = founding.rename, right = "lead" },
  { word = "disband", run = founding.disband, right = "lead", is_final = true },
  { word = "treasury", run = treasury.show },
  { word = "deposit", run = treasury.deposit },
  { word = "withdraw", run = treasury.withdraw, right = "withdraw" },
  { word = "board", run = board.show },
  { word = "post", run = board.post, right = "post" },
  { word = "erase", run = board.erase },
}

---@param player Creature
---@param args string
---@return boolean?
local function clan_command(player, args)
  local clan = register.clan_of(player.uid)
  if args == "" then return overview.own(player, clan) end
  local first, rest = words.first(args)
  local verb, is_abbreviated = verbs.meant("clans.word.", VERBS, first)
  if not verb or (is_abbreviated and verb.is_final) then return false end
  if not clan and not verb.for_anyone then return words.tell(player, "no_clan") end
  if verb.right and not ranks.allows(player, clan, verb.right) then return end
  local result = verb.run(player, rest, clan)
  overview.refresh(player)
  return result
end

---@param player Creature
---@param text string
local function tell_clan(player, text)
  local clan = register.clan_of(player.uid)
  if not clan then return words.tell(player, "no_clan") end
  register.channel(clan):send(player, text)
end

--- Declares one of the players' commands, whose words and help are in the catalog.
---@param name string
---@param run fun(player: Creature, args: string): boolean?
---@param traits { speech?: boolean, turn?: boolean, button?: string }
local function declare(name, run, traits)
  local names = word_list("clans." .. name .. "_command.names")
  world:command {
    names[1],
    aliases = names,
    group = words.text("group"),
    help = words.text(name .. "_command.help"),
    usage = words.text(name .. "_command.usage"),
    speech = traits.speech,
    turn = traits.turn,
    button = traits.button,
    run = function(e)
      if e.actor.is_player then return run(e.actor, e.args) end
    end,
  }
end

declare("clan", clan_command, { turn = false, button = words.text("button.clan") })
declare("ctell", tell_clan, { speech = true })

world:command {
  "clanadmin",
  role = "admin",
  group = words.text("group"),
  help = words.text("admin.help"),
  usage = "clanadmin [claim | leader <player> | rename <clan> = <name> | disband <clan>]",
  run = function(e) return admin.run(e.actor, e.args) end,
}

world:on("logged_in", function(e) membership.tell_invitations(e.actor) end)
world:on("deleted", function(e) membership.forget(e.uid) end)
