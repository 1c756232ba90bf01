-- Joining and leaving a clan, and rising and falling in it.
local founding = require "founding"
local invitations = require "invitations"
local ranks = require "ranks"
local register = require "register"
local words = require "words"

local membership = {}

--- The character that a player names, in the game or away. If there is none, the player is told.
---@param player Creature
---@param name string
---@return Character?
local function character_named(player, name)
  if name == "" then return words.tell(player, "whom") end
  return world:character_named(name) or words.tell(player, "no_character")
end

--- The member of a lower rank that a player names, and that rank. If there is none, the player is told why.
---@param player Creature
---@param name string
---@param clan Clan
---@return Character?
---@return integer
local function subordinate(player, name, clan)
  local character = character_named(player, name)
  if not character then return nil end
  local theirs = register.clan_of(character.uid)
  if not theirs or theirs.number ~= clan.number then
    return words.tell(player, "not_member", { name = character.name })
  end
  local rank = ranks.of(clan, character.uid)
  if rank >= ranks.of(clan, player.uid) then return words.tell(player, "not_below", { name = character.name }) end
  return character, rank
end

--- One who is away is told of the invitation on coming back. It is never mailed, so it cannot fill a mailbox.
---@type Verb
function membership.invite(player, args, clan)
  if player.is_muted then return words.tell(player, "muted") end
  local character = character_named(player, args)
  if not character then return end
  local slots = { name = character.name, clan = clan.name, inviter = player.name }
  if character.is_guest then return words.tell(player, "invites_guest", slots) end
  if register.clan_of(character.uid) or character:ignores(player) then
    return words.tell(player, "cannot_invite", slots)
  end
  if #clan.members >= options.max_members then return words.tell(player, "full", slots) end

  local was_invited = invitations.add(clan, character.uid, player.uid)
  register.save(clan)
  words.tell(player, "you_invite", slots)
  if character.player and not was_invited then words.tell(character.player, "invited", slots) end
end

---@type Verb
function membership.uninvite(player, args, clan)
  local character = character_named(player, args)
  if not character then return end
  local was_invited = invitations.withdraw(clan, character.uid)
  register.save(clan)
  words.tell(player, was_invited and "uninvited" or "was_not_invited", { name = character.name })
end

--- A clan by its whole name, or one that has invited the player by any words of its name. With only one invitation,
--- no name is needed. If there is no such clan, the player is told.
---@param player Creature
---@param typed string
---@return Clan?
local function inviting_clan(player, typed)
  local named, inviting = register.named(typed), invitations.of(player)
  if named then return named end
  if #inviting == 0 then return words.tell(player, typed == "" and "no_invitation" or "no_such_clan") end
  if typed == "" and #inviting == 1 then return inviting[1] end
  local names = {}
  for position, clan in ipairs(inviting) do names[position] = clan.name end
  local position = typed ~= "" and player:pick(typed, names)
  if position then return inviting[position] end
  membership.tell_invitations(player)
end

---@param player Creature
function membership.tell_invitations(player)
  if register.clan_of(player.uid) then return end
  for _, clan in ipairs(invitations.of(player)) do words.tell(player, "invitation", { clan = clan.name }) end
end

---@type Verb
function membership.join(player, args, own_clan)
  if player.is_guest then return words.tell(player, "guest") end
  if own_clan then return words.tell(player, "in_clan", { clan = own_clan.name }) end
  local clan = inviting_clan(player, args)
  if not clan then return end
  if not invitations.has(clan, player.uid) then return words.tell(player, "not_invited", { clan = clan.name }) end
  if #clan.members >= options.max_members then return words.tell(player, "full", { clan = clan.name }) end
  invitations.withdraw(clan, player.uid)
  register.add(clan, player)
  register.announce(clan, "joined", { name = player.name, clan = clan.name })
end

---@type Verb
function membership.decline(player, args)
  local clan = inviting_clan(player, args)
  if not clan then return end
  local was_invited = invitations.withdraw(clan, player.uid)
  register.save(clan)
  words.tell(player, was_invited and "declined" or "not_invited", { clan = clan.name })
end

---@type Verb
function membership.leave(player, _, clan)
  if clan.leader == player.uid then return words.tell(player, "leader_leaves", { clan = clan.name }) end
  register.remove(clan, player.uid)
  words.tell(player, "you_leave", { clan = clan.name })
  register.announce(clan, "left", { name = player.name })
end

---@type Verb
function membership.expel(player, args, clan)
  local character = subordinate(player, args, clan)
  if not character then return end
  register.remove(clan, character.uid)
  character:notify(words.text("you_are_expelled", { clan = clan.name }))
  register.announce(clan, "expelled", { name = character.name, by = player.name })
end

---@param clan Clan
---@param character Character
---@param rank integer
local function set_rank(clan, character, rank)
  register.set_rank(clan, character.uid, rank)
  register.announce(clan, "ranked", { name = character.name, rank = ranks.name(rank) })
end

---@type Verb
function membership.promote(player, args, clan)
  local character, rank = subordinate(player, args, clan)
  if not character then return end
  if rank + 1 >= ranks.of(clan, player.uid) then return words.tell(player, "too_high", { name = character.name }) end
  set_rank(clan, character, rank + 1)
end

---@type Verb
function membership.demote(player, args, clan)
  local character, rank = subordinate(player, args, clan)
  if not character then return end
  if rank == 1 then return words.tell(player, "lowest", { name = character.name }) end
  set_rank(clan, character, rank - 1)
end

--- Makes a member the leader. The last leader, if they are still a member, takes the rank below.
---@param clan Clan
---@param character Character
function membership.crown(clan, character)
  if world:character(clan.leader) then register.set_rank(clan, clan.leader, ranks.LEADER - 1) end
  clan.leader = character.uid
  register.save(clan)
  register.announce(clan, "leads", { name = character.name, clan = clan.name })
  if not character.player then character:mail(words.text("you_lead", { clan = clan.name })) end
end

---@type Verb
function membership.abdicate(player, args, clan)
  local character = subordinate(player, args, clan)
  if character then membership.crown(clan, character) end
end

--- For a character who was deleted. The highest member who is left takes a leader's place.
---@param uid string
function membership.forget(uid)
  local clan = register.clan_of(uid)
  if not clan then return end
  register.remove(clan, uid)
  if clan.leader ~= uid then return end
  local heir = ranks.roster(clan)[1]
  if heir then return membership.crown(clan, heir.character) end
  founding.dissolve(clan)
end

return membership
