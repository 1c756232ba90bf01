#include <fmt/format.h>

#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/loading/values.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/undoing.hpp"
#include "world/scripting/lua/zone_script.hpp"

// How one item, monster or player differs from the others of its kind.

namespace riffle::world {
namespace {

constexpr int kMostOwnNumber = 1'000'000;
constexpr int kMostOwnValue = 1'000'000'000;
constexpr int kMostOwnArmor = 1000;

/// One field of the table that `set` was given. Its value is on top of the stack while this lives.
class GivenField {
 public:
  GivenField(lua_State* thread, int table, std::string_view key, std::string label)
      : label_(std::move(label)), call_(thread, label_) {
    push_text(thread, key);
    lua_rawget(thread, table);
    index_ = lua_gettop(thread);
  }

  void pop() const { lua_settop(call_.thread, index_ - 1); }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] bool restores() const { return lua_isboolean(call_.thread, index_) && !call_.truth(index_); }

  [[nodiscard]] std::optional<int> number(int least, int most) const {
    if (restores()) return std::nullopt;
    return static_cast<int>(call_.whole(index_, least, most));
  }

  [[nodiscard]] std::optional<Dice> dice() const {
    if (restores()) return std::nullopt;
    if (lua_type(call_.thread, index_) == LUA_TNUMBER) return exactly(call_.whole(index_, 0, kMostOwnNumber));
    const std::optional<Dice> dice = parse_dice(call_.raw_text(index_));
    if (!dice) call_.refuse(index_, R"(a whole number, or dice such as "1d4+1")");
    return dice;
  }

  [[nodiscard]] std::string line(std::size_t longest) const {
    if (restores()) return {};
    std::string line = call_.line(index_);
    check_length(line, longest);
    return line;
  }

  [[nodiscard]] std::string name() const {
    std::string name = line(kLongestOwnName);
    if (!restores() && keywords_of(name).empty()) call_.refuse(index_, "a word that players can type");
    return name;
  }

  /// A string of words, or a list of them.
  [[nodiscard]] std::string words() const {
    if (!lua_istable(call_.thread, index_)) return line(kLongestOwnName);
    std::string words;
    for (lua_Integer position = 1; lua_rawgeti(call_.thread, index_, position) != LUA_TNIL; ++position) {
      words.append(position > 1 ? " " : "").append(call_.line(index_ + 1));
      check_length(words, kLongestOwnName);
      lua_pop(call_.thread, 1);
    }
    return words;
  }

  [[nodiscard]] Text prose() const {
    if (restores()) return {};
    Text text = call_.prose(index_);
    check_length(text.chars, kLongestOwnDescription);
    return text;
  }

 private:
  void check_length(std::string_view text, std::size_t longest) const {
    if (text.size() > longest) throw ScriptError(fmt::format("{} has at most {} bytes", label_, longest));
  }

  std::string label_;
  ScriptCall call_;
  int index_ = 0;
};

/// The keys of a table, in sorted order. Each has to be one of `known`, which are those that `owner` has.
std::set<std::string> keys_among(const ScriptCall& call, int table,
                                 const std::vector<std::string_view>& known, std::string_view owner,
                                 std::string_view noun) {
  if (!lua_istable(call.thread, table))
    call.refuse(table, fmt::format("a table with a key for each {}", noun));
  std::set<std::string> keys;
  for (lua_pushnil(call.thread); lua_next(call.thread, table) != 0; lua_pop(call.thread, 1)) {
    spend(call.thread, 10);
    keys.emplace(lua_type(call.thread, -2) == LUA_TSTRING ? check_text(call.thread, -2) : "");
  }
  for (const std::string& key : keys) {
    if (key.empty()) throw ScriptError(fmt::format("set needs the name of each {}", noun));
    if (std::ranges::count(known, key) == 0)
      throw ScriptError(
          fmt::format("{} has no {} {} to set{}", owner, noun, in_quotes(key), suggestion(key, known)));
  }
  return keys;
}

std::string_view sort_of(const Thing& thing) {
  if (thing.item) return "an item";
  return thing.monster ? "a monster" : "a player";
}

std::vector<std::string_view> settable_fields(const Thing& thing) {
  if (thing.item)
    return {"name", "aliases", "description", "presence", "value", "heft", "damage", "armor", "stats"};
  if (thing.monster) return {"name", "aliases", "description", "presence", "max_health", "damage", "stats"};
  return {"description", "presence"};
}

std::vector<std::string_view> settable_stats(const ScriptCall& call, const Thing& thing) {
  // Only a run has rules of its own, and those are the rules of whoever is in it.
  const Thing* creature = &outermost(thing);
  if (!creature->creature) creature = call.world().things.find(call.run().actor);
  const Rulebook& rules = creature != nullptr ? rules_of(*creature) : call.defs().rules;
  std::vector<std::string_view> names;
  for (const StatDef& stat : rules.own.stats) names.emplace_back(stat.id);
  if (thing.item) names.insert(names.end(), {growing::kHealth, growing::kMana});
  return names;
}

int entry_of(const StatValues& stats, std::string_view name) {
  const auto found = stats.find(name);
  return found != stats.end() ? found->second : 0;
}

void read_own_stats(const ScriptCall& call, const GivenField& given, const Thing& thing, StatValues& stats) {
  if (given.restores()) return stats.clear();
  for (const std::string& name :
       keys_among(call, given.index(), settable_stats(call, thing), sort_of(thing), "stat")) {
    const GivenField stat{call.thread, given.index(), name, "the stat " + name};
    const std::optional<int> wanted = stat.number(-kMostOwnNumber, kMostOwnNumber);
    stat.pop();
    const int of_its_kind = thing.item ? entry_of(thing.item->stats, name) : 0;
    if (!wanted || (thing.item && *wanted == of_its_kind)) {
      stats.erase(name);
    } else {
      stats[name] = *wanted - of_its_kind;
    }
  }
}

Alterations with_fields_set(const ScriptCall& call, const Thing& thing) {
  Alterations own = alterations_of(thing);
  for (const std::string& key : keys_among(call, 2, settable_fields(thing), sort_of(thing), "field")) {
    const GivenField given{call.thread, 2, key, "the field " + key};
    if (key == "name") own.name = given.name();
    if (key == "aliases") own.aliases = given.words();
    if (key == "description") own.description = given.prose();
    if (key == "presence") own.presence = given.line(kLongestOwnPresence);
    if (key == "value") own.value = given.number(0, kMostOwnValue);
    if (key == "heft") own.heft = given.number(0, kMostOwnNumber);
    if (key == "armor") own.armor = given.number(-kMostOwnArmor, kMostOwnArmor);
    if (key == "max_health") own.max_health = given.number(1, kMostOwnNumber);
    if (key == "damage") own.damage = given.dice();
    if (key == "stats") read_own_stats(call, given, thing, own.stats);
    given.pop();
  }
  return own;
}

int set_own_fields(ScriptCall& call) {
  World& world = call.world();
  Thing& thing = call.thing();
  if (thing.appearance() == nullptr && !thing.is_player())
    throw ScriptError("set is for an item, a monster or a player, and not for coins or a corpse");
  if (thing.is_player() && (call.script().is_confined || call.script().is_closed))
    throw ScriptError(
        R"(this script keeps to its zone, and a player's looks would leave it; use the event "described")");

  Alterations own = with_fields_set(call, thing);
  if (own == alterations_of(thing)) return 0;
  count_work(cost::kChange);
  call.journal().note({change::Redescription{ref_to(thing), Boxed{alterations_of(thing)}, Boxed{own}}});
  set_alterations(world, thing, std::move(own));
  mark_for_presenting(world, outermost(thing));
  mark_views_stale(world, whereabouts(thing));
  return 0;
}

int give_own_damage(ScriptCall& call) {
  const std::optional<Dice> damage = own_damage(call.thing());
  return damage ? call.give_text(spelled(*damage)) : call.give_nil();
}

int give_own_armor(ScriptCall& call) {
  const Thing& item = call.thing();
  return call.give_number(item.item ? armor_of_item(item) : 0);
}

int give_item_stat(ScriptCall& call) {
  const Thing& item = call.thing();
  const std::string_view name = call.raw_text(2);
  if (!item.item) return call.give_number(0);
  if (const auto names = settable_stats(call, item); std::ranges::count(names, name) == 0)
    throw ScriptError(fmt::format("the rules have no stat {}{}", in_quotes(name), suggestion(name, names)));
  return call.give_number(entry_of(own_stats(item), name));
}

int give_name_for(ScriptCall& call) {
  const Thing& viewer = call.creature();
  const Thing& thing = call.thing(2);
  if (&thing != &viewer && is_unseen_by(thing, viewer)) return call.give_text(unseen_name(thing));
  return call.give_text(name_shown_to(call.world(), viewer, thing));
}

int give_description_for(ScriptCall& call) {
  const SeenBy seen{call.world(), call.creature()};
  return call.give_text(description_of(call.thing(2)).chars);
}

}  // namespace

std::vector<Member> altering_members() {
  using Form = Member::Form;
  constexpr HandleKinds kThings{HandleKind::creature, HandleKind::item};
  constexpr HandleKinds kItems{HandleKind::item};
  return {
      {kThings, Form::operation, "set", "fields: table", "",
       "Makes this one [differ from its kind](views.md), which is saved. A field that is `false` is the "
       "kind's again.",
       set_own_fields},
      {kThings, Form::property, "description", "", "string", "As it was set, or else its kind's.",
       [](ScriptCall& call) { return call.give_text(own_description(call.thing()).chars); }},
      {kThings, Form::property, "presence", "", "string", "Its own line in a room, or else an empty string.",
       [](ScriptCall& call) { return call.give_text(own_presence(call.thing()).chars); }},
      {kItems, Form::property, "damage", "", "string?",
       "A weapon's dice, such as `\"1d6+1\"`, with no enchantment.", give_own_damage},
      {kItems, Form::property, "armor", "", "integer", "What it adds to its wearer's hittability.",
       give_own_armor},
      {kItems, Form::query, "stat", "name: string", "integer", "What it adds to that stat of its wearer's.",
       give_item_stat},
      {{HandleKind::creature},
       Form::query,
       "name_for",
       "thing: Creature|Item",
       "string",
       "The name that it is shown for that thing, after the handlers of `described`.",
       give_name_for},
      {{HandleKind::creature},
       Form::query,
       "description_for",
       "thing: Creature|Item",
       "string",
       "The description that it is shown for that thing, after the handlers of `described`.",
       give_description_for},
  };
}

}  // namespace riffle::world
