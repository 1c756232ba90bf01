#pragma once

#include <optional>
#include <string>
#include <variant>

#include "world/base/calendar.hpp"
#include "world/engine/state/creature.hpp"
#include "world/engine/state/handles.hpp"
#include "world/language/wording.hpp"
#include "world/space/layout/layout.hpp"

// The facts that rules emit. They hold handles and no sentences. By the time a listener gets one, earlier
// listeners may have moved or destroyed what it names. One that `is_told` gets no sentence from the narrator,
// because the ruleset tells of it in its own words.

namespace riffle::world {

/// A thing as it was at one moment, since a pile may have merged or a disguise dropped by the time it is
/// told.
struct Glimpse {
  ThingId id;
  std::int64_t amount = 0;
  bool known = false;
};

/// What has effects: a monster or item, a room or cell, a zone, a spell or a condition.
using Bearer = std::variant<ThingId, Place, const ZoneDef*, const SpellDef*, const ConditionDef*>;

/// Who is waiting for the end of an order: the control socket, a player, or for a timer nobody.
struct Asker {
  std::optional<Ticket> console;
  ThingId player;
  std::string words;  ///< What followed a command of the staff.
};

// Moving

enum class Travel : std::uint8_t {
  step,  ///< To the next cell of a grid.
  exit,
  flight,
  teleport,
  unseen_teleport,  ///< Its effect tells witnesses in its own words.
  scripted,         ///< Nobody is told or shown anything, unless a trigger sees to that.
  recall,
  revival,
  descent,   ///< To the next level of a run.
  eviction,  ///< Out of a level that is closing.
  first_login,
  login,
  logout,
};

struct Move {
  ThingId mover;
  Place from;  ///< Nowhere at a login, as `to` is at a logout.
  Place to;
  Travel how = Travel::step;
  std::string_view exit;  ///< Its name, which the layout owns.
  StayNumber stay;
};
/// Every move emits this and then the next, with the mover already in the new place.
struct Left : Move {};
struct Entered : Move {};
/// The mover has entered, and what that set off has had its turn.
struct Settled : Move {};

struct Met {
  ThingId player;
  ThingId monster;
  Place place;
};
/// A player's room or cell is no more, or its zone is closed to them.
struct Displaced {
  ThingId player;
  bool is_kept_out = false;
};
/// A player waits for their own copy of an adventure to be dealt.
struct InstanceAwaited {
  ThingId player;
};

struct WaitEnded {
  ThingId player;
  std::string refusal;  ///< Why they cannot go in after all, if they cannot.
};

struct FollowingBegan {
  ThingId follower;
  ThingId leader;
};
struct FollowingEnded {
  ThingId follower;
  ThingId leader;
};

BOOST_DEFINE_FIXED_ENUM_CLASS(Handling, std::uint8_t, open, close, lock, unlock);
struct DoorHandled {
  ThingId actor;
  Place place;
  std::string_view exit;
  const DoorDef* door = nullptr;
  Handling how = Handling::open;
  bool was_locked = false;
  bool is_told = false;
};
/// Seen from the room on the other side.
struct DoorSwung {
  Place place;
  const DoorDef* door = nullptr;
  bool is_open = false;
};
struct ContainerHandled {
  ThingId actor;
  ThingId container;
  Handling how = Handling::open;
  bool is_told = false;
};

// Things

struct Taken {
  ThingId actor;
  Glimpse what;
  ThingId held;        ///< What it is part of now. Nobody for gold.
  ThingId container;   ///< Nobody, if it lay on the ground.
  bool is_new = true;  ///< Otherwise it came out of the actor's own bag.
  bool is_told = false;
};
/// A script has put what a player carried in a vault, or sent it to someone.
struct Deposited {
  ThingId actor;
  Glimpse what;
};
struct Dropped {
  ThingId actor;
  Glimpse what;
};
struct Put {
  ThingId actor;
  Glimpse what;
  ThingId container;
};
struct Given {
  ThingId actor;
  Glimpse what;
  ThingId receiver;
  ThingId held;  ///< What it is part of now. Nobody for gold.
};

struct GiftReturned {
  ThingId giver;
  ThingId receiver;
  std::string gift;
};
struct Worn {
  ThingId actor;
  Glimpse what;
};
struct TakenOff {
  ThingId actor;
  Glimpse what;
};
/// An item has dropped its disguise.
struct Revealed {
  ThingId bearer;
  ThingId item;
};
struct CurseTookHold {
  ThingId wearer;
};
struct CurseLifted {
  ThingId bearer;
  ThingId item;
};
struct Bought {
  ThingId actor;
  ThingId keeper;
  Glimpse what;
  int count = 1;
  Gold price = 0;
  bool is_told = false;
};
struct Sold {
  ThingId actor;
  ThingId keeper;
  Glimpse what;
  Gold price = 0;
  bool is_told = false;
};
struct GoldReceived {
  ThingId creature;
  Gold amount = 0;
};
struct GoldLost {
  ThingId creature;
  Gold amount = 0;
};
struct ItemReceived {
  ThingId creature;
  Glimpse what;
  bool fell = false;
  bool is_from_vault = false;  ///< Whoever handed it out has said what there is to say.
};
struct Used {
  ThingId actor;
  Glimpse what;
  ThingId target;
  bool is_last_use = false;
  bool is_thrown = false;
  bool is_told = false;
};
struct UsedUp {
  ThingId actor;
  Glimpse what;
};
struct LightBurnedLow {
  ThingId bearer;
  ThingId light;
  bool is_out = false;
};
struct Found {
  ThingId actor;
  ThingId thing;
};
struct Searched {
  ThingId actor;
  bool found_any = false;
};

struct Spawned {
  enum class By : std::uint8_t { effect, stealth, timer, builder };
  ThingId thing;
  By by = By::effect;
  ThingId builder;
};
struct Removed {
  enum class By : std::uint8_t { death, effect, gate, builder };
  ThingId thing;
  Place place;
  By by = By::effect;
  ThingId builder;
};

// Fights and health

/// How a blow was struck, where the rules tell one kind from another.
struct Means {
  /// A narration of a hit, such as "{Actor} {actor|you=slash|slashes} {target}{force}.", if the ruleset has
  /// one.
  Wording blow;
  const SpellDef* spell = nullptr;
};
struct Missed {
  ThingId attacker;
  ThingId target;
  Means means;
};
struct Hit {
  ThingId attacker;
  ThingId target;
  ThingId weapon;
  int damage = 0;
  Means means;
};
struct AmmunitionRanOut {
  ThingId shooter;
};
struct SpellCast {
  ThingId caster;
  const SpellDef* spell = nullptr;
  ThingId target;
  bool is_told = false;
};
struct SpellFailed {
  ThingId caster;
  const SpellDef* spell = nullptr;
};

struct SpellLearned {
  ThingId player;
  const SpellDef* spell = nullptr;
};
struct Hurt {
  ThingId victim;
  int damage = 0;
  ThingId by;
};
/// Its listeners still find the victim and its things.
struct Killed {
  ThingId victim;
  ThingId killer;
  std::optional<Bearer> cause;  ///< The bearer of the effect that did it.
};
/// It is to be killed, unless a script spares it first.
struct Felled {
  Killed death;
};

struct Revived {
  ThingId player;
  bool kept_all = false;
  ThingId corpse;
};
struct CorpseCarriedHome {
  ThingId owner;
};

/// A hero who cannot die is sent back to the entrance.
struct Beaten {
  ThingId hero;
};
struct Seized {
  ThingId captor;
  ThingId captive;
};
struct ExperienceReceived {
  ThingId player;
  std::int64_t amount = 0;
};

struct ExperienceGained {
  ThingId player;
  std::optional<int> new_level;
};
struct BoostEnded {
  ThingId creature;
};
struct Posed {
  ThingId creature;
  Posture from = Posture::standing;
  Posture to = Posture::standing;
};
struct RestBegan {
  ThingId creature;
  bool is_told = false;
};
struct Rested {
  ThingId creature;
};

struct ConditionBegan {
  ThingId creature;
  const ConditionDef* condition = nullptr;
};

struct ConditionPulsed {
  ThingId creature;
  const ConditionDef* condition = nullptr;
  ThingId by;
};

struct ConditionEnded {
  ThingId creature;
  const ConditionDef* condition = nullptr;
};

struct ClassChosen {
  ThingId player;
  const ClassDef* class_def = nullptr;
};

struct Practiced {
  ThingId player;
  const SpellDef* spell = nullptr;
};

struct TurnTaken {
  ThingId player;
};

// Company

struct Said {
  ThingId speaker;
  std::string words;
};
struct Emoted {
  ThingId actor;
  std::string words;
};
struct Gestured {
  ThingId actor;
  const Social* social = nullptr;
  ThingId target;
  bool is_told = false;
};
struct TalkedTo {
  ThingId actor;
  ThingId monster;
};
struct Asked {
  ThingId actor;
  ThingId monster;
  std::string topic;
};

/// A command that the place, or a thing at hand, offers.
struct Invoked {
  ThingId actor;
  std::string line;
};

// Goals

struct Summary {
  int depth = 1;
  Gold gold = 0;
  std::int64_t kills = 0;
  std::int64_t turns = 0;
  std::int64_t score = 0;
  std::optional<std::size_t> rank;  ///< In the high scores, from 1.
  bool is_peaceable = false;        ///< The adventure has one level, and nothing to fight.
};
/// How much of a goal's reward a winner has earned.
enum class Desert : std::uint8_t { full, diminished, worn_out, took_no_part };
/// What a player carried off from an adventure has not been replaced.
struct SpoilsMissed {
  ThingId player;
};
struct GoalTakenUp {
  ThingId player;
};
struct GoalEnded {
  ThingId player;
  const GoalDef* goal = nullptr;
  bool won = false;
  Summary summary;
  std::string adventure;
  Desert desert = Desert::full;
};
struct LifeEnded {
  Killed death;
  Summary summary;
  const GoalDef* lost_goal = nullptr;
  std::string adventure;
};
struct LevelCleared {
  Level* level = nullptr;
};
/// A hero has spent a move on making for the goal.
struct GoalPursued {
  ThingId hero;
};

// Runs

struct RunBegan {
  ThingId player;
};
struct Descended {
  ThingId player;
  ThingId first;  ///< Who took the stairs, if anyone did.
};
struct ShuffleIsNear {
  Level* level = nullptr;
  int turns = 0;
};
struct CardKept {
  ThingId player;
  ThingId card;
};
struct DiedInRun {
  Killed death;
};
/// Its listeners find the player outside, with their own life.
struct RunEnded {
  ThingId player;
  std::string zone;
  Summary summary;
  std::optional<Date> day;
  std::optional<std::size_t> rank_of_day;
  bool is_scored = true;
  bool was_in_company = false;
  std::string new_title;
};

// Quests

struct QuestStarted {
  ThingId player;
  const QuestDef* quest = nullptr;
  ThingId giver;
};

struct StepMet {
  ThingId player;
  const QuestDef* quest = nullptr;
  const StepDef* step = nullptr;
};

/// The player is to be told where they stand in it.
struct QuestAdvanced {
  ThingId player;
  const QuestDef* quest = nullptr;
};

struct QuestFinished {
  ThingId player;
  const QuestDef* quest = nullptr;
};

/// A quest's reward, or what comes with a class, is due.
struct Earned {
  ThingId player;
  const Effects* effects = nullptr;
  int times_put_off = 0;
};

// Levels

/// At the start, or by a reload, and with every level in place.
struct ZonesLoaded {};
struct CharacterRenamed {
  CharacterId id;
  std::string old_name;
  std::string name;
};
/// It was deleted, or was a guest and has left.
struct CharacterGone {
  CharacterId id;
  std::string name;
};

/// A builder has come into closed zones, or has their own life back.
struct TrialChanged {
  ThingId player;
  bool has_begun = false;
};

/// Something of a closed zone's has been made outside it, and is about to fade.
struct Strayed {};
/// Something that was conjured has ended, because it was taken out of its zone.
struct Faded {
  ThingId holder;
  std::string name;
};

struct WallMoved {
  Place place;
};

struct DealIsNear {
  Level* level = nullptr;
};
/// By a reset, or by an edit of its zone.
struct LevelChanged {
  Level* level = nullptr;
  bool is_redealt = false;
  bool is_reshaped = false;
  bool is_edited = false;
};
struct LevelReset {
  Level* level = nullptr;
  bool is_first = false;  ///< The level has just opened, so whoever is in it came after.
};
/// The last of its spawns has come, after more than one tick.
struct LevelStocked {
  Level* level = nullptr;
};

struct LevelClosing {
  Level* level = nullptr;
};
/// The level is null if it closed while it was being dealt.
struct ResetFinished {
  Level* level = nullptr;
  Asker asker;
};

using Event = std::variant<
    Left, Entered, Settled, Met, Displaced, InstanceAwaited, WaitEnded, FollowingBegan, FollowingEnded,
    DoorHandled, DoorSwung, ContainerHandled, Taken, Deposited, Dropped, Put, Given, Worn, TakenOff, Revealed,
    CurseTookHold, CurseLifted, Bought, Sold, GoldReceived, GoldLost, ItemReceived, Used, UsedUp,
    LightBurnedLow, Found, Searched, Spawned, Removed, Missed, Hit, AmmunitionRanOut, SpellCast, SpellLearned,
    Hurt, Killed, Revived, CorpseCarriedHome, Beaten, Seized, ExperienceReceived, ExperienceGained,
    BoostEnded, RestBegan, Rested, Said, Emoted, Gestured, TalkedTo, Invoked, GoalTakenUp, GoalEnded,
    LifeEnded, LevelCleared, GoalPursued, DealIsNear, LevelChanged, LevelReset, LevelStocked, LevelClosing,
    ResetFinished, GiftReturned, SpellFailed, Felled, ConditionBegan, ConditionPulsed, ConditionEnded,
    ClassChosen, Practiced, TurnTaken, Asked, QuestStarted, StepMet, QuestAdvanced, QuestFinished, Earned,
    ZonesLoaded, TrialChanged, Faded, WallMoved, SpoilsMissed, RunBegan, Descended, ShuffleIsNear, CardKept,
    DiedInRun, RunEnded, Posed, Strayed, CharacterRenamed, CharacterGone>;

}  // namespace riffle::world
