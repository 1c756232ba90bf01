---@meta
-- For the Lua language server. `riffle api --format lua` prints this from the binding tables.

---@alias Amount integer|string
---@alias Duration string
---@alias Text string|table
---@alias Handler fun(e: Event): string|boolean|nil
---@alias Command table
---@alias Vars table<string, any>
---@alias Key string|integer
---@alias Row { key: Key, value: any }
---@alias Range { from?: Key, to?: Key, prefix?: string, limit?: integer, reverse?: boolean }
---@alias MonsterId string|Definition
---@alias ItemId string|Definition
---@alias SpawnId string|Definition
---@alias SpellId string|Definition
---@alias QuestId string
---@alias LootId string
---@alias ConditionId string
---@alias ClassId string
---@alias PatternId string|Place
---@alias SpotId string
---@alias PlaceId string|Place|Zone
---@alias TimerName string

---@alias EventName
---| "entered" # A player came into `place`, `from` another, by the exit `name`. A zone hears only of those who come from outside it.
---| "left" # A player left `place` by the exit `name`. A zone hears only of those who leave it.
---| "moved" # Any creature went to `place`, `from` another.
---| "met" # A player and the monster `target` came within reach of each other.
---| "created" # A new character or a guest is about to see their first room, which waits until the handler has ended. If it is cut short or fails, it is undone, and runs again.
---| "logged_in" # A player came into the game.
---| "logged_out" # A player left it. Only their `name` is left to read.
---| "renamed" # The character `uid`, who was called `text`, is now called `name`.
---| "deleted" # The character `uid`, who was called `name`, is deleted, or was a guest and has left. A script that missed it hears when it next loads, with no `name`.
---| "loaded" # This script has started, with the server or after a reload.
---| "described" # `actor` is about to be shown `item`, `target` or else `place`, as [`view`](views.md) has it. A place hears only of itself.
---| "prompted" # `actor` is about to get a prompt, whose own fields come from `view`.
---| "hearing" # `target` is about to hear `actor` say `text`, as `view` has it.
---| "turn" # A player took a turn, on either clock.
---| "heard" # Someone said `text`, or asked `target` about it. No monster hears itself.
---| "talked_to" # Someone talked to `target`.
---| "emoted" # Someone acted out `text`.
---| "gestured" # Someone made the gesture `name`, perhaps at `target`.
---| "followed" # A creature began to follow `target`.
---| "picked_up" # Someone took `item`, perhaps out of `container`.
---| "dropped" # Someone put `item` down.
---| "deposited" # A script put `item`, which a player carried, in a vault, or sent it to someone. What is in it can refuse too.
---| "put" # Someone put `item` in `container`.
---| "given" # Someone gave `item` to `target`. A monster with such a handler takes gifts.
---| "worn" # Someone put `item` on, or wielded it.
---| "removed" # Someone took `item` off.
---| "used" # Someone used `item`, perhaps on `target`. An item with such a handler can be used, and has `charges`.
---| "bought" # A player bought `amount` of the item `name` from `target`.
---| "sold" # A player sold `item` to `target`.
---| "searched" # Someone searched.
---| "opened" # Someone opened the door across the exit `name`, or a `container` that has a lid.
---| "closed" # Someone closed such a door or container.
---| "locked" # Someone locked the door across the exit `name`, or `container`.
---| "unlocked" # Someone unlocked such a door or container.
---| "hit" # A blow landed on `target` for `amount`. One that kills is `killed` instead. `before` comes ahead of any attack.
---| "struck" # The same blow, as the other side has it.
---| "missed" # A blow at `target` missed.
---| "hurt" # `target` lost `amount` of health to anything at all, and lives.
---| "killed" # `target` died, perhaps by `actor`. A refusal leaves it with 1 health, and whatever the handler healed.
---| "cast" # Someone cast the spell, or used the skill, `name`, perhaps on `target`.
---| "rested" # Someone sat down to rest.
---| "afflicted" # `target` came under the condition `name`.
---| "recovered" # It ended.
---| "leveled" # A player rose to the level `amount`.
---| "chose_class" # A player chose the class `name`.
---| "quest_started" # A player took up the quest `name`.
---| "quest_finished" # A player finished it.
---| "won" # A player won the goal of the zone `name`, with the score `amount`. That zone hears it wherever they are.
---| "lost" # Or lost it.
---| "descended" # A player of a run came down to the level `amount`.
---| "card_kept" # A player kept the card `item`.
---| "run_ended" # A player came out of a run of the zone `name`, with the score `amount`. That zone hears it.
---| "spawned" # `target` or `item` came between resets.
---| "reset" # The zone was reset, or first opened.
---| "dealt" # The zone's maze was dealt anew.
---| "hour" # The hour `amount` struck. Like `every`, it comes only while the zone is awake.

---@class Event
---@field self Creature|Item|Place|Zone|World The live thing that has the handler.
---@field actor Creature Who set it off.
---@field target Creature Whom it was done to.
---@field item Item For coins, and for an item that is gone already, a table with only `id`, `name`, `amount` and a `destroy` that does nothing.
---@field container Item What it was put in or taken from.
---@field place Place Where it happened.
---@field from Place Where the actor came from.
---@field text string What was said, as it was typed.
---@field args string What followed a command's words.
---@field proceed fun(e: Event): boolean, string? In a command, `e:proceed()` runs the command that it wraps. A refusal is shown, and is returned after false.
---@field name string Of an exit, a spell, a quest or the like.
---@field amount integer How much, or how many.
---@field uid string Of a character who was renamed or deleted.
---@field view table<string, string> What one player is about to be shown. The handler may change it.

---@class Definition
---@field id string `zone:id`.
---@field name string As its zone file gives it.
---@field value integer? What a new item of that kind is worth.
---@field stack integer? The pieces in a new bundle, or 0 if that item comes singly.
local Definition = {}

---Runs when it has happened.
---@param event EventName
---@param handler Handler
function Definition:on(event, handler) end

---Runs ahead of the deed, and ahead of the rules' own check. It refuses by returning the reason.
---@param event EventName
---@param handler Handler
function Definition:before(event, handler) end

---Runs when a line that begins with these words is typed there, or with that thing at hand. `e.args` is the rest. Returning false passes the line on. With a table, it declares a command that is like the game's own.
---@param words string|Command
---@param handler? Handler
function Definition:command(words, handler) end

---Runs when a player asks this monster about that, or says it nearby. `talk` lists it.
---@param words string
---@param handler Handler
function Definition:topic(words, handler) end

---Runs when a timer of that name is due. The zone's and then the world's answer for an owner that has none, such as a player.
---@param name string
---@param handler Handler
function Definition:timer(name, handler) end

---Runs that often by the clock, while a player is in the zone. The world's always runs.
---@param interval Duration
---@param handler Handler
function Definition:every(interval, handler) end

---Two percents of its value: the least that a shop with no end of it asks, up to 100, and the most that a shop pays, from 100. A script's shop that pays no more than the first and asks more than the second cannot be played against the ruleset's shops.
---@return integer, integer
function Definition:shop_rates() end

---@class Creature
---@field exists boolean False once it is destroyed, has left the game, or has died and left its corpse. Then only this and `place` can be read.
---@field id string Its definition's `zone:id`, or else `player`, `gold` or `corpse`.
---@field name string As players read it.
---@field serial string Tells it from every other that there is or ever was, whatever its name. Keep this in `vars`, and not a name.
---@field place Place? Where it is, or whatever holds it is.
---@field is_player boolean Otherwise it is a monster.
---@field is_guest boolean Nothing of a guest's is saved.
---@field is_hostile boolean Of a monster that attacks unprovoked.
---@field health integer 0 or less while it is being killed.
---@field max_health integer With all bonuses.
---@field mana integer What it has left.
---@field max_mana integer With all bonuses.
---@field level integer From 1.
---@field experience integer What a player has, or a monster is worth.
---@field foe Creature? Whom it is fighting.
---@field is_fighting boolean In a fight that still has another side, even with no `foe` for the moment.
---@field is_awake boolean Neither asleep nor knocked out.
---@field leader Creature? Whom it follows.
---@field gold integer In its purse.
---@field class string? The id of a player's.
---@field vars Vars What is saved with it: booleans, numbers, strings, and tables of those.
---@field description string As it was set, or else its kind's.
---@field presence string Its own line in a room, or else an empty string.
---@field character Character? A player's handle that stays good while they are away.
---@field is_apart boolean It is in a run or a closed zone, where nothing passes in or out.
---@field uid string? A player's id, which outlasts a rename and is never used again. It can be read even when they have left.
---@field is_staff boolean Of a guide, a moderator, a builder or an admin.
---@field is_muted boolean No words of theirs should reach another player.
local Creature = {}

---What it carries or holds, or only those of one kind.
---@param id? ItemId
---@return Item[]
function Creature:items(id) end

---One of that kind that it has, in a bag or not.
---@param id ItemId
---@return Item?
function Creature:has_item(id) end

---Tells those who can see where it is, other than itself.
---@param text Text
function Creature:echo(text) end

---Takes it out of the world. What a player owns inside it is left.
function Creature:destroy() end

---One of the game's stats, or any other name that a formula can use of a creature.
---@param name string
---@return integer
function Creature:stat(name) end

---By its light, and past no wall.
---@param thing Creature|Item
---@return boolean
function Creature:sees(thing) end

---Such as being poisoned.
---@param id ConditionId
---@return boolean
function Creature:has_condition(id) end

---Shows it to a player alone.
---@param text Text
function Creature:tell(text) end

---It says this aloud.
---@param words string
---@return boolean
function Creature:say(words) end

---It acts this out.
---@param deed string
---@return boolean
function Creature:emote(deed) end

---It gives one command at once, by the rules. Returns false and the reason if that is refused. No player can be made to quit, write, change a setting or use a role.
---@param command string
---@return boolean, string?
function Creature:act(command) end

---Restores health.
---@param amount Amount
function Creature:heal(amount) end

---Restores mana.
---@param amount Amount
function Creature:restore_mana(amount) end

---Takes all of that, or else none.
---@param amount Amount
---@return boolean
function Creature:take_mana(amount) end

---Hurts it, whatever its armor. A creature that does so gets the kill, and a player who so hurts a monster in sight is in a fight with it.
---@param amount Amount
---@param by? Creature|Item
function Creature:damage(amount, by) end

---As the effect `boost`.
---@param stat string
---@param by integer
---@param lasts? Duration
function Creature:boost(stat, by, lasts) end

---Brings on a lasting condition.
---@param id ConditionId
---@param lasts? Duration
function Creature:afflict(id, lasts) end

---Ends one. False if it had none such.
---@param id ConditionId
---@return boolean
function Creature:cure(id) end

---Moves it. A monster keeps to its zone, and a player goes to their own instance of a private one. `quietly` tells no witness.
---@param to PlaceId
---@param quietly? boolean
---@return boolean
function Creature:teleport(to, quietly) end

---It follows a player, or with none it stops.
---@param leader? Creature
---@return boolean
function Creature:follow(leader) end

---Wipes a player's memory of this zone.
function Creature:forget_map() end

---What these words name to it, by the game's grammar, or else nil and the refusal. `among` is `"carried"`, `"here"`, `"reach"` (both of those, and the default), `"creatures"` or `"sight"`.
---@param words string
---@param among? string
---@return Item|Creature|nil, string?
function Creature:find(words, among) end

---The position of what these words name in a list of items, creatures or names, by the game's grammar, or else nil and the refusal.
---@param words string
---@param options table
---@return integer?, string?
function Creature:pick(words, options) end

---Waits for a player's next line, and gives that.
---@param question Text
---@return string
function Creature:ask(question) end

---Waits for a player to pick one of the options, and gives it and its position.
---@param question Text
---@param options string[]
---@return string, integer
function Creature:choose(question, options) end

---Waits for a player to add lines to the text or to write it anew, and gives the result.
---@param text? string
---@param question? Text
---@return string
function Creature:edit(text, question) end

---Out of nowhere.
---@param amount Amount
function Creature:give_gold(amount) end

---Takes all of that, or else none.
---@param amount Amount
---@return boolean
function Creature:take_gold(amount) end

---A new one. If it is too heavy, it lands on the ground.
---@param id ItemId
---@return Item?
function Creature:give_item(id) end

---Destroys one that it carries. False if it has none.
---@param id ItemId
---@return boolean
function Creature:take_item(id) end

---Whatever is drawn from a loot table.
---@param table LootId
function Creature:give_loot(table) end

---Of all that it carries.
function Creature:lift_curse() end

---The others of a player's group who are in the same zone.
---@return Creature[]
function Creature:companions() end

---To a player. For a monster, this and those below do nothing.
---@param amount Amount
function Creature:give_experience(amount) end

---A spell or a skill, for good.
---@param id SpellId
function Creature:teach(id) end

---Their growth is rolled anew for it. They get none of its `effects`.
---@param id ClassId
function Creature:set_class(id) end

---Changes one of the game's stats, or `practices`, for good.
---@param stat string
---@param by integer
function Creature:raise(stat, by) end

---The same flags as effects and quests test.
---@param flag string
---@return boolean
function Creature:has_flag(flag) end

---For good.
---@param flag string
function Creature:set_flag(flag) end

---Takes it away.
---@param flag string
function Creature:clear_flag(flag) end

---Which of its steps they are at, from 1, if it is under way.
---@param id QuestId
---@return integer?
function Creature:quest_step(id) end

---At least once.
---@param id QuestId
---@return boolean
function Creature:has_finished(id) end

---False if its conditions do not hold. It starts when the handler ends or waits.
---@param id QuestId
---@return boolean
function Creature:start_quest(id) end

---Counts one toward its current step, likewise.
---@param id QuestId
function Creature:advance_quest(id) end

---Starts a timer, which is saved. One of that name that is running starts again.
---@param time Duration
---@param timer TimerName
function Creature:after(time, timer) end

---Stops it.
---@param timer TimerName
function Creature:cancel(timer) end

---In seconds, if it is running.
---@param timer TimerName
---@return number?
function Creature:time_left(timer) end

---Makes this one [differ from its kind](views.md), which is saved. A field that is `false` is the kind's again.
---@param fields table
function Creature:set(fields) end

---The name that it is shown for that thing, after the handlers of `described`.
---@param thing Creature|Item
---@return string
function Creature:name_for(thing) end

---The description that it is shown for that thing, after the handlers of `described`.
---@param thing Creature|Item
---@return string
function Creature:description_for(thing) end

---They want no words from that one.
---@param other Creature|Character
---@return boolean
function Creature:ignores(other) end

---Whether it has the strength and the room for that.
---@param item Item
---@return boolean
function Creature:can_carry(item) end

---It speaks in the script's sentences, under mutes, pacing, ignoring and reports. `lines` is a list of `{ to = Creature, text = Text }`, and a report quotes `words`. A refusal is returned after false, and is not shown.
---@param words string
---@param lines table
---@return boolean, string?
function Creature:address(words, lines) end

---Whether it could act this out, as the `before` handlers of `emoted` decide. A refusal is returned after false, and is not shown.
---@param deed string
---@return boolean, string?
function Creature:may_emote(deed) end

---Sends a player's client the GMCP message `name`, such as `"Market.Prices"`, with the value as JSON.
---@param name string
---@param value? any
function Creature:gmcp(name, value) end

---Shows a player on the page a [panel](channels.md#panels) with `title`, `lines`, `rows` and `buttons`, or with nil closes it. Returns whether it is now open, which in telnet it never is.
---@param id string
---@param panel? table
---@return boolean
function Creature:panel(id, panel) end

---Whether that panel of this script's is open. The player may have closed it.
---@param id string
---@return boolean
function Creature:has_panel(id) end

---@class Item
---@field exists boolean False once it is destroyed, has left the game, or has died and left its corpse. Then only this and `place` can be read.
---@field id string Its definition's `zone:id`, or else `player`, `gold` or `corpse`.
---@field name string As players read it.
---@field serial string Tells it from every other that there is or ever was, whatever its name. Keep this in `vars`, and not a name.
---@field place Place? Where it is, or whatever holds it is.
---@field holder Creature|Item|nil Who carries it, or the item that it is in.
---@field amount integer The pieces of a bundle, or the coins of a pile.
---@field heft integer With all that is in it.
---@field value integer What shops reckon from. Of a bundle, it is for a whole one.
---@field is_worn boolean Or wielded.
---@field is_locked boolean Of a container.
---@field owner string? The `uid` of the player who holds it, or who last did.
---@field tag string A word that names this very item in a command, for `act` or a button.
---@field slot string? Where it is worn.
---@field enchantment integer Each point adds 1 to a weapon's damage, or takes 5 from the hittability of whoever wears anything else.
---@field vars Vars What is saved with it: booleans, numbers, strings, and tables of those.
---@field description string As it was set, or else its kind's.
---@field presence string Its own line in a room, or else an empty string.
---@field damage string? A weapon's dice, such as `"1d6+1"`, with no enchantment.
---@field armor integer What it adds to its wearer's hittability.
---@field vault Vault? The one in which it lies.
---@field stack integer The pieces in a whole bundle, or 0 if it comes singly.
---@field worth integer Its `value`, or for a bundle that of the pieces in it. 0 for what no shop buys, such as a light that has burnt out.
---@field facts string The line of numbers that `examine` shows, such as "Heft 1, 2 charges." It is empty if there is none.
local Item = {}

---What it carries or holds, or only those of one kind.
---@param id? ItemId
---@return Item[]
function Item:items(id) end

---One of that kind that it has, in a bag or not.
---@param id ItemId
---@return Item?
function Item:has_item(id) end

---Tells those who can see where it is, other than itself.
---@param text Text
function Item:echo(text) end

---Takes it out of the world. What a player owns inside it is left.
function Item:destroy() end

---Puts it there, without a word. False if that cannot hold it, or if it would pass between a guest and a saved player, or into or out of a run or a closed zone.
---@param where Creature|Item|Place
---@return boolean
function Item:move_to(where) end

---It is no longer hidden or disguised.
function Item:reveal() end

---With no key. False if it has no lock.
---@param locked boolean
---@return boolean
function Item:set_locked(locked) end

---It shows in its name once it has been worn.
---@param by integer
function Item:enchant(by) end

---Once worn, it stays on until the curse is lifted.
function Item:curse() end

---It goes by that name until it is worn or used.
---@param name string
function Item:disguise(name) end

---Starts a timer, which is saved. One of that name that is running starts again.
---@param time Duration
---@param timer TimerName
function Item:after(time, timer) end

---Stops it.
---@param timer TimerName
function Item:cancel(timer) end

---In seconds, if it is running.
---@param timer TimerName
---@return number?
function Item:time_left(timer) end

---Makes this one [differ from its kind](views.md), which is saved. A field that is `false` is the kind's again.
---@param fields table
function Item:set(fields) end

---What it adds to that stat of its wearer's.
---@param name string
---@return integer
function Item:stat(name) end

---So many of a bundle, as an item of their own beside the rest. For all of it, the item itself.
---@param count integer
---@return Item
function Item:split(count) end

---Two percents of its value: the least that a shop with no end of it asks, up to 100, and the most that a shop pays, from 100. A script's shop that pays no more than the first and asks more than the second cannot be played against the ruleset's shops.
---@return integer, integer
function Item:shop_rates() end

---@class Place
---@field exists boolean False once its instance has closed, an edit has removed it, or it is unmade.
---@field id string `zone:room`, `zone:x3y4`, or for a made room `zone:pattern/key`.
---@field name string A room's title, or the zone's name.
---@field zone Zone The one that it is in.
---@field x integer? On a grid, from 0 in the west.
---@field y integer? From 0 in the north.
---@field is_wall boolean Of a cell that nobody can stand in.
---@field is_dark boolean Of a room that needs a light, and has none.
---@field tile string? On a grid, as a map draws it: `.`, `#`, `+` and so on.
---@field terrain string? The id of a cell's.
---@field vars Vars What is saved with it: booleans, numbers, strings, and tables of those.
---@field pattern string? Of a made room.
---@field key Key? Of a made room.
---@field description string A room's. It is empty on a grid.
local Place = {}

---Runs when it has happened.
---@param event EventName
---@param handler Handler
function Place:on(event, handler) end

---Runs ahead of the deed, and ahead of the rules' own check. It refuses by returning the reason.
---@param event EventName
---@param handler Handler
function Place:before(event, handler) end

---Runs when a line that begins with these words is typed there, or with that thing at hand. `e.args` is the rest. Returning false passes the line on. With a table, it declares a command that is like the game's own.
---@param words string|Command
---@param handler? Handler
function Place:command(words, handler) end

---Runs when a timer of that name is due. The zone's and then the world's answer for an owner that has none, such as a player.
---@param name string
---@param handler Handler
function Place:timer(name, handler) end

---Runs that often by the clock, while a player is in the zone. The world's always runs.
---@param interval Duration
---@param handler Handler
function Place:every(interval, handler) end

---Those who are there, or on a grid within so many cells.
---@param radius? integer
---@return Creature[]
function Place:players(radius) end

---The monsters that are there, or only those of one kind.
---@param id? MonsterId
---@param radius? integer
---@return Creature[]
function Place:monsters(id, radius) end

---The items, gold and corpses that are there, or only those of one kind.
---@param id? ItemId
---@param radius? integer
---@return Item[]
function Place:items(id, radius) end

---The names of its ways out.
---@return string[]
function Place:exits() end

---Where one leads.
---@param exit string
---@return Place?
function Place:beyond(exit) end

---In cells, walls aside. In rooms it is 0, 1 for the next, or else nil.
---@param other Place
---@return integer?
function Place:distance(other) end

---`open`, `closed` or `locked`. With no exit, it is the door that fills this cell.
---@param exit? string
---@return string?
function Place:door(exit) end

---Tells those who are there, or on a grid who can see it.
---@param text Text
---@param but? Creature
function Place:echo(text, but) end

---Brings a monster or an item, until the next reset. Nil if the zone has 200 such, or a made room has.
---@param id SpawnId
---@param quietly? boolean
---@return Creature|Item|nil
function Place:spawn(id, quietly) end

---Unlocks and opens it, from both sides.
---@param exit? string
---@return boolean
function Place:open_door(exit) end

---False if something stands in it.
---@param exit? string
---@return boolean
function Place:close_door(exit) end

---False if something stands in it. It needs no keyhole.
---@param exit? string
---@return boolean
function Place:lock_door(exit) end

---Makes a way to the next room of a maze, or brings back a written exit. On a grid it digs out this cell, or the one on that side. It lasts until the next deal or reset.
---@param side? string
---@return boolean, string?
function Place:open_wall(side) end

---The opposite. False, and why, for a cell that has anything in it.
---@param side? string
---@return boolean, string?
function Place:close_wall(side) end

---Or with none, plain floor, until the next deal or reset. False, and why, outside a chamber.
---@param terrain? string
---@return boolean, string?
function Place:set_terrain(terrain) end

---Starts a timer, which is saved. One of that name that is running starts again.
---@param time Duration
---@param timer TimerName
function Place:after(time, timer) end

---Stops it.
---@param timer TimerName
function Place:cancel(timer) end

---In seconds, if it is running.
---@param timer TimerName
---@return number?
function Place:time_left(timer) end

---Ends a made room. Players go to the refuge or home, and what they left there waits for them at home.
---@param refuge? PlaceId
function Place:unmake(refuge) end

---Gives a room another `title` or `description`, which is saved. `false` brings back the written one.
---@param texts table
function Place:set(texts) end

---Gives a room an exit, which leads one way and is saved. It hides a written exit of that name.
---@param exit string
---@param to PlaceId
function Place:link(exit, to) end

---Removes a link. False if there was none.
---@param exit string
---@return boolean
function Place:unlink(exit) end

---Says that the script will link this exit, so that a clash stops the load. The world's is in the game's home. False for a cell of a grid, which can have no link.
---@param exit string
---@param to? PlaceId
---@return boolean
function Place:reserve_exit(exit, to) end

---@class Zone
---@field id string Its file's name.
---@field name string As players read it.
---@field depth integer Its level in its adventure, or in its run.
---@field instance integer? The number of a private copy.
---@field exists boolean Whether it has places now. A private zone has none outside its instances.
---@field turns_to_shuffle integer? In a run.
---@field shuffles integer? How often this level of a run has been dealt anew.
---@field vars Vars What is saved with it: booleans, numbers, strings, and tables of those.
local Zone = {}

---Runs when it has happened.
---@param event EventName
---@param handler Handler
function Zone:on(event, handler) end

---Runs ahead of the deed, and ahead of the rules' own check. It refuses by returning the reason.
---@param event EventName
---@param handler Handler
function Zone:before(event, handler) end

---Runs when a line that begins with these words is typed there, or with that thing at hand. `e.args` is the rest. Returning false passes the line on. With a table, it declares a command that is like the game's own.
---@param words string|Command
---@param handler? Handler
function Zone:command(words, handler) end

---Runs when a timer of that name is due. The zone's and then the world's answer for an owner that has none, such as a player.
---@param name string
---@param handler Handler
function Zone:timer(name, handler) end

---Runs that often by the clock, while a player is in the zone. The world's always runs.
---@param interval Duration
---@param handler Handler
function Zone:every(interval, handler) end

---By its name; `*` for any that is safe; or else the entrance.
---@param name? string
---@return Place?
function Zone:place(name) end

---Those inside.
---@return Creature[]
function Zone:players() end

---The monsters that are in it, or only those of one kind.
---@param id? MonsterId
---@return Creature[]
function Zone:monsters(id) end

---The items that lie about in it, or only those of one kind.
---@param id? ItemId
---@return Item[]
function Zone:items(id) end

---Tells all who are inside.
---@param text Text
function Zone:echo(text) end

---Deals its maze anew around whatever is in it. A big one follows a moment later; false if one is under way.
---@param seed? integer
---@return boolean
function Zone:deal(seed) end

---The same, and resets it.
---@param seed? integer
---@return boolean
function Zone:reset(seed) end

---A negative number brings it nearer, but never nearer than its last warning.
---@param turns integer
function Zone:delay_shuffle(turns) end

---Takes all the players of a run down a level, as the stairs do. False while one is dying.
---@param first? Creature
---@return boolean
function Zone:descend(first) end

---Starts a timer, which is saved. One of that name that is running starts again.
---@param time Duration
---@param timer TimerName
function Zone:after(time, timer) end

---Stops it.
---@param timer TimerName
function Zone:cancel(timer) end

---In seconds, if it is running.
---@param timer TimerName
---@return number?
function Zone:time_left(timer) end

---A room like the pattern, which is saved with all that is in it. The same key gives the same room.
---@param pattern PatternId
---@param key Key
---@return Place
function Zone:make_room(pattern, key) end

---That room, if it has been made.
---@param pattern PatternId
---@param key Key
---@return Place?
function Zone:made_room(pattern, key) end

---Those made from it, in the order of their ids. For the next page, give the last key that you had.
---@param pattern PatternId
---@param after? Key
---@param count? integer
---@return Place[]
function Zone:made_rooms(pattern, after, count) end

---Its rooms or open cells, nearest to the entrance first. Made rooms are not among them.
---@param first? integer
---@param count? integer
---@return Place[]
function Zone:places(first, count) end

---@class World
---@field hour integer Of the game's day, from 0 to 23.
---@field day integer From 1.
---@field is_night boolean From 20:00 until 6:00.
---@field time number Seconds of game time since the world began.
---@field vars Vars What is saved with it: booleans, numbers, strings, and tables of those.
---@field home Place Where `recall` leads, and lost property waits.
local World = {}

---Runs when it has happened.
---@param event EventName
---@param handler Handler
function World:on(event, handler) end

---Runs ahead of the deed, and ahead of the rules' own check. It refuses by returning the reason.
---@param event EventName
---@param handler Handler
function World:before(event, handler) end

---Runs when a line that begins with these words is typed there, or with that thing at hand. `e.args` is the rest. Returning false passes the line on. With a table, it declares a command that is like the game's own.
---@param words string|Command
---@param handler? Handler
function World:command(words, handler) end

---Runs when a timer of that name is due. The zone's and then the world's answer for an owner that has none, such as a player.
---@param name string
---@param handler Handler
function World:timer(name, handler) end

---Runs that often by the clock, while a player is in the zone. The world's always runs.
---@param interval Duration
---@param handler Handler
function World:every(interval, handler) end

---All who are in the game, by name.
---@return Creature[]
function World:players() end

---One of them.
---@param name string
---@return Creature?
function World:player(name) end

---Another zone, as `zone` is this one.
---@param id string
---@return Zone
function World:zone(id) end

---Tells them all.
---@param text Text
function World:echo(text) end

---Starts a timer, which is saved. One of that name that is running starts again.
---@param time Duration
---@param timer TimerName
function World:after(time, timer) end

---Stops it.
---@param timer TimerName
function World:cancel(timer) end

---In seconds, if it is running.
---@param timer TimerName
---@return number?
function World:time_left(timer) end

---The place that has this `id`.
---@param id string
---@return Place?
function World:place(id) end

---Says that the script will link this exit, so that a clash stops the load. The world's is in the game's home. False for a cell of a grid, which can have no link.
---@param exit string
---@param to? PlaceId
---@return boolean
function World:reserve_exit(exit, to) end

---A player, in the game or away. Nil once they are deleted.
---@param uid? string
---@return Character?
function World:character(uid) end

---The same, by their whole name.
---@param name string
---@return Character?
function World:character_named(name) end

---Whether the game has that [pack](packs.md). It works at the top of the file too.
---@param name string
---@return boolean
function World:has_pack(name) end

---@class Character
---@field uid string? A player's id, which outlasts a rename and is never used again. It can be read even when they have left.
---@field is_staff boolean Of a guide, a moderator, a builder or an admin.
---@field is_muted boolean No words of theirs should reach another player.
---@field exists boolean False once they are deleted. Then only this and `uid` can be read.
---@field name string As it is now.
---@field is_guest boolean A guest is deleted when they leave.
---@field player Creature? Them, if they are in the game.
---@field vars Vars The same as they have in the game.
local Character = {}

---They want no words from that one.
---@param other Creature|Character
---@return boolean
function Character:ignores(other) end

---Sends a letter in the zone's name, when the handler ends or waits. A guest is only told.
---@param text string
function Character:mail(text) end

---Tells them if they are there to read it, and otherwise mails it.
---@param text string
function Character:notify(text) end

---Delivers new gold, now or when they can have it. It is refused to a guest, and to a handler that a guest set off, or that runs in a run or a closed zone.
---@param amount Amount
---@return boolean, string?
function Character:pay(amount) end

---Delivers it, now or when they can have it. It refuses what a vault would.
---@param item Item
---@return boolean, string?
function Character:send_item(item) end

---@class Store
---@field count integer How many rows it has.
local Store = {}

---A copy of the row's value, or nil.
---@param key Key
---@return any
function Store:get(key) end

---Writes a copy of what `vars` could hold. Nil erases the row.
---@param key Key
---@param value any
function Store:set(key, value) end

---Rows in the order of their keys, numbers first.
---@param which? Range
---@return Row[]
function Store:range(which) end

---The rows with the highest numbers, which for a table is its `score`. Equals go by their keys.
---@param count integer
---@return Row[]
function Store:top(count) end

---The same, from the other end.
---@param count integer
---@return Row[]
function Store:bottom(count) end

---@class Vault
---@field gold integer That it holds.
---@field count integer Of its items. A bag or a bundle is one.
local Vault = {}

---All of them, or those of one kind, in the order in which they were made.
---@param id? ItemId
---@return Item[]
function Vault:items(id) end

---Takes it out of the world, with all that is in it. A refusal gives false, and a sentence for the player.
---@param item Item
---@return boolean, string?
function Vault:deposit(item) end

---Takes all of that from their purse, or else none.
---@param from Creature
---@param amount integer
---@return boolean, string?
function Vault:deposit_gold(from, amount) end

---A creature has to be able to carry it, and is told nothing. For a saved character it waits if need be, and they are told.
---@param item Item
---@param to Creature|Character|Vault
---@return boolean, string?
function Vault:withdraw(item, to) end

---Pays out all of that, or else none.
---@param to Creature|Character|Vault
---@param amount integer
---@return boolean, string?
function Vault:withdraw_gold(to, amount) end

---Destroys all of that, as a fee, or else none.
---@param amount integer
---@return boolean, string?
function Vault:burn_gold(amount) end

---@class Channel
---@field name string As it was given to `channel`.
---@field title string What players see, which is its name unless one is set.
local Channel = {}

---Makes a player a member, which is saved. False if they were one already.
---@param who Creature|Character
---@return boolean
function Channel:join(who) end

---Takes a player off it. False if they were no member.
---@param who Creature|Character
---@return boolean
function Channel:leave(who) end

---Whether they are a member.
---@param who Creature|Character
---@return boolean
function Channel:has(who) end

---Those who are in the game.
---@return Creature[]
function Channel:members() end

---Sets its `title`, which is shown in place of its name. False takes the title away.
---@param fields table
function Channel:set(fields) end

---A member or a monster speaks on it, under mutes, pacing, ignoring, history and reports. A refusal is shown to the author, and returned after false. Empty text shows them the history.
---@param author Creature
---@param text string
---@return boolean, string?
function Channel:send(author, text) end

---Tells its members something in the game's own voice, which nobody can mute or ignore.
---@param text Text
function Channel:announce(text) end

---Takes everyone off it, and forgets its title and its history.
function Channel:close() end

---@type Zone
zone = nil

---@type World
world = nil

---@type table<string, any>
options = nil

---Every monster of that kind, to attach handlers to.
---@param id MonsterId
---@return Definition
function monster(id) end

---Every item of that kind, to attach handlers to.
---@param id ItemId
---@return Definition
function item(id) end

---That spell or skill. In its `cast` handlers, `e.self` is the caster.
---@param id SpellId
---@return Definition
function spell(id) end

---That room. Inside a handler it is the one of the instance that the handler runs in.
---@param id SpotId
---@return Place
function room(id) end

---That cell, by `x3y4`, or by a name or a glyph of the legend. A handler on one of those is on every such cell.
---@param id SpotId
---@return Place
function cell(id) end

---Goes on with the handler later. A reload of its zone, or a restart, drops it.
---@param time Duration
function wait(time) end

---Rolls dice such as `"2d6+1"`. Like `math.random`, it draws on the zone's seeded luck.
---@param dice Amount
---@return integer
function roll(dice) end

---What `NAME.lua` returns, a file of the folder that is no zone's. Each zone gets a copy of its own.
---@param name string
---@return any
function require(name) end

---Shows the values to builders who `trace` this zone.
---@param ... any
function print(...) end

---A saved table of this zone's, or with `zone:name` of another's. It needs no making.
---@param name string
---@return Store
function store(name) end

---One that holds items and gold out of the world, for this zone, or as `zone:name` for another. Each key names a vault of its own.
---@param name string
---@param key? string|integer
---@return Vault
function vault(name, key) end

---The [channel](channels.md) of that name, which all scripts share. A confined script has its own.
---@param name string
---@return Channel
function channel(name) end

---That message of the catalog, in the game's language. A slot takes a string, a whole number, a boolean, a creature, a character or an item. To `reader`, they themselves are "you", and what they cannot see is "someone" or "something".
---@param id string
---@param slots? table
---@param reader? Creature|Character
---@return string
function sentence(id, slots, reader) end

---The words of a message that is a list with commas: the game's own, and then the English ones.
---@param id string
---@return string[]
function word_list(id) end

---Whether `typed` is one of those words, whatever its case and accents.
---@param id string
---@param typed? string
---@return boolean
function is_word(id, typed) end

---That many of a name, as the game counts things: "a torch" and 3 give "3 torches".
---@param count integer
---@param name string
---@return string
function so_many(count, name) end

---In lower case and with no accents, as the game compares what players type.
---@param text string
---@return string
function fold(text) end

---With a % before each character that is magic in a pattern.
---@param text string
---@return string
function string.escape(text) end
