#include "world/saving/details.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "world/base/words.hpp"

// Each `fields` function lists what is kept of one type, for writing and for reading alike.

namespace riffle::world {
namespace {

namespace json = boost::json;

template <class Value>
concept Listed = requires(Value value) { value.begin(); } && !std::same_as<Value, std::string>;

struct SavedDoor {
  std::string spot;
  std::string exit;
  DoorState state = DoorState::open;
};

void fields(auto& io, ActiveBoost& boost) {
  io("stat", boost.stat)("by", boost.by)("left", boost.left.count);
}
void fields(auto& io, Tally& tally) { io("kills", tally.kills)("first_turn", tally.first_turn); }
void fields(auto& io, Dice& dice) { io("count", dice.count)("sides", dice.sides)("plus", dice.plus); }
void fields(auto& io, Tick& tick) { io("tick", tick.count); }
void fields(auto& io, SavedDoor& door) { io("spot", door.spot)("exit", door.exit)("state", door.state); }
void fields(auto& io, BookEntry& entry) {
  io("name", entry.name)("text", entry.text)("score", entry.score)("seen", entry.seen);
}
void fields(auto& io, std::pair<std::string, std::string>& alias) {
  io("name", alias.first)("means", alias.second);
}

void fields(auto& io, Attempt& attempt) {
  io("adventure", attempt.adventure)("tally", attempt.tally)("collected", attempt.collected)(
      "deepest", attempt.deepest)("over", attempt.over);
  io.unless_zero("set_aside", attempt.set_aside);
}

void fields(auto& io, Preferences& liking) {
  io("color", liking.color)("screen_reader", liking.screen_reader)("brief", liking.brief)(
      "health_in_prompt", liking.health_in_prompt);
  io("paging", liking.paging)("aliases", liking.aliases)("left_channels", liking.left_channels)(
      "ignored", liking.ignored);
}

void fields(auto& io, Character& character) {
  io("muted", character.muted)("life", character.life)("attempt", character.attempt)("spells",
                                                                                     character.spells);
  io("spent", character.spent_effects)("preferences", character.preferences);
}

void fields(auto& io, DefinitionRef& name) { io("key", name.key); }
void fields(auto& io, PlaceRef& place) {
  io("zone", place.zone)("spot", place.spot)("written", place.written);
}
void fields(auto& io, DoorRef& door) { io("at", door.at)("exit", door.exit); }
void fields(auto& io, Boost& boost) { io("stat", boost.stat)("by", boost.by)("lasts", boost.lasts.count); }

void fields(auto& io, EffectDef& effect) {
  io("on", effect.on)("chance", effect.chance.millionths)("has_item", effect.has_item)("lacks_item",
                                                                                       effect.lacks_item);
  io("otherwise", effect.otherwise)("message", effect.message)("others", effect.others);
  io("take_gold", effect.take_gold)("give_gold", effect.give_gold)("take_item", effect.take_item);
  io("give_item", effect.give_item)("heal", effect.heal)("boost", effect.boost)("teach", effect.teach);
  io("open_door", effect.open_door)("spawn_monster", effect.spawn_monster)("spawn_item", effect.spawn_item);
  io("damage", effect.damage)("teleport", effect.teleport);
  io.unless_zero("affects", effect.affects)
      .unless_zero("once", effect.once)
      .unless_zero("has_gold", effect.has_gold);
  io.unless_zero("last", effect.last).unless_zero("lift_curse", effect.lift_curse);
  io.unless_zero("forget_map", effect.forget_map).unless_zero("vanish", effect.vanish);
}

/// Enough of a definition for what a player owns to stay useful if the definition is removed.
void fields(auto& io, ItemDef& item) {
  io("name", item.name)("disguise", item.disguise)("glyph", item.glyph)("heft", item.heft)(
      "value", item.value)("wear", item.wear)("damage", item.damage);
  io.unless_zero("armor", item.armor)
      .unless_zero("strength", item.strength)
      .unless_zero("range", item.range)
      .unless_zero("stack", item.stack);
  io.unless_zero("capacity", item.capacity)
      .unless_zero("light", item.light)
      .unless_zero("burns", item.burns)
      .unless_zero("cursed", item.cursed);
  io("ammunition", item.ammunition)("effects", item.effects)("charges", item.charges)
      .unless_zero("aim", item.aim);
}

void fields(auto& io, Thing& thing) {
  io("origin", thing.origin)("label", thing.label)("expires", thing.expires)("spent", thing.spent_effects);
  io.unless_zero("owner", thing.claim.by.value)
      .unless_zero("uses", thing.uses)
      .unless_zero("burned", thing.burned)
      .unless_zero("worn", thing.worn);
  io.unless_zero("known", thing.known)
      .unless_zero("uncursed", thing.uncursed)
      .unless_zero("locked", thing.locked);
  if (!thing.creature) return;
  Creature& body = *thing.creature;
  io("health", body.health)("base_health", body.base_health)("mana", body.mana)("home_zone", body.home_zone)(
      "home_spot", body.home_spot);
}

void fields(auto& io, Level& level) {
  io("resets", level.resets)("slain", level.slain)("rescued", level.rescued)("next_reset", level.next_reset)(
      "spent", level.spent_effects);
}

class DetailWriter {
 public:
  /// Leaves out what is empty.
  template <class Value>
  DetailWriter& operator()(std::string_view key, const Value& value) {
    if (json::value encoded = encode(value); !encoded.is_null()) object_[key] = std::move(encoded);
    return *this;
  }
  template <class Value>
  DetailWriter& unless_zero(std::string_view key, const Value& value) {
    return value == Value{} ? *this : (*this)(key, value);
  }
  template <class Value>
  DetailWriter& all_of(const Value& value) {
    fields(*this,
           const_cast<Value&>(value));  // NOLINT(cppcoreguidelines-pro-type-const-cast): a writer only reads
    return *this;
  }
  [[nodiscard]] std::string text() const { return json::serialize(object_); }

 private:
  template <class Value>
  static json::value encode(const Value& value) {
    if constexpr (std::same_as<Value, bool>) {
      return value;
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      return static_cast<std::int64_t>(value);
    } else if constexpr (std::same_as<Value, std::string>) {
      return value.empty() ? json::value{} : json::value(json::string_view{value});
    } else if constexpr (requires { value.has_value(); }) {
      return value ? encode(*value) : json::value{};
    } else if constexpr (requires { typename Value::mapped_type; }) {
      return encode(std::vector<std::pair<std::string, std::string>>{value.begin(), value.end()});
    } else if constexpr (Listed<Value>) {
      json::array list;
      for (const auto& element : value) list.push_back(encode(element));
      return list.empty() ? json::value{} : json::value(std::move(list));
    } else {
      return std::move(DetailWriter{}.all_of(value).object_);
    }
  }

  json::object object_;
};

class DetailReader {
 public:
  explicit DetailReader(const json::value& value) : object_(value.if_object()) {}

  template <class Value>
  DetailReader& operator()(std::string_view key, Value& value) {
    if (const json::value* found = object_ != nullptr ? object_->if_contains(key) : nullptr)
      decode(*found, value);
    return *this;
  }
  template <class Value>
  DetailReader& unless_zero(std::string_view key, Value& value) {
    return (*this)(key, value);
  }

 private:
  template <class Value>
  static void decode(const json::value& from, Value& value) {
    if constexpr (std::same_as<Value, bool>) {
      if (from.is_bool()) value = from.get_bool();
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      if (from.is_int64()) value = static_cast<Value>(from.get_int64());
    } else if constexpr (std::same_as<Value, std::string>) {
      if (from.is_string()) value = std::string_view{from.get_string()};
    } else if constexpr (requires { value.has_value(); }) {
      decode(from, value.emplace());
    } else if constexpr (requires { typename Value::mapped_type; }) {
      std::vector<std::pair<std::string, std::string>> entries;
      decode(from, entries);
      value.insert(entries.begin(), entries.end());
    } else if constexpr (Listed<Value>) {
      if (!from.is_array()) return;
      for (const json::value& each : from.get_array()) {
        typename Value::value_type element{};
        decode(each, element);
        value.insert(value.end(), std::move(element));
      }
    } else {
      DetailReader reader{from};
      fields(reader, value);
    }
  }

  const json::object* object_;
};

json::value parsed(const std::string& text) {
  json::error_code ignored;
  return json::parse(text, ignored);
}

}  // namespace

std::string character_details(const Thing& player) {
  return DetailWriter{}.all_of(*player.character)("boosts", player.creature->boosts).text();
}

void read_character_details(const std::string& json, Thing& player) {
  const json::value value = parsed(json);
  DetailReader reader{value};
  fields(reader, *player.character);
  reader("boosts", player.creature->boosts);
}

std::string thing_details(const World& world, const Thing& thing) {
  DetailWriter writer;
  writer.all_of(thing);
  if (thing.item && thing.claim) writer("was", *thing.item);
  const Thing* leader = thing.creature ? world.things.find(thing.creature->leader) : nullptr;
  if (leader != nullptr && !leader->character->guest) writer("leader", leader->character->id.value);
  return writer.text();
}

bool read_thing_details(const World& world, const ThingRow& row, Thing& thing) {
  const json::value value = parsed(row.details);
  DetailReader reader{value};
  if (row.kind == ThingKind::monster)
    thing.creature = std::make_unique<Creature>(Creature{.aged_at = world.now});
  fields(reader, thing);
  if (row.kind == ThingKind::monster) {
    CharacterId leader;
    reader("leader", leader.value);
    if (const Thing* player = world.player(leader)) thing.creature->leader = player->id;
    thing.monster = world.atlas->monster(row.definition);
    if (thing.monster) return true;
    thing.monster = std::make_shared<const MonsterDef>();
    return false;
  }
  if (row.kind != ThingKind::item) return true;
  thing.item = world.atlas->item(row.definition);
  if (thing.item) return true;
  ItemDef stand_in;
  reader("was", stand_in);
  stand_in.key = row.definition;
  stand_in.keywords = keywords_of(stand_in.name + " " + row.definition.substr(row.definition.find(':') + 1));
  thing.item = std::make_shared<const ItemDef>(std::move(stand_in));
  thing.locked = false;
  return false;
}

std::string level_details(const Level& level) {
  std::vector<SavedDoor> doors;
  doors.reserve(level.doors.size());
  for (const auto& [door, state] : level.doors)
    doors.push_back({level.layout->name_of(door.spot), door.exit, state});
  return DetailWriter{}
      .all_of(level)("doors", doors)("fingerprint", level.zone->fingerprint)("shape",
                                                                             level.layout->shape_hash())
      .text();
}

LevelStamp read_level_details(const std::string& json, Level& level) {
  const json::value value = parsed(json);
  DetailReader reader{value};
  fields(reader, level);
  std::vector<SavedDoor> doors;
  LevelStamp stamp;
  reader("doors", doors)("fingerprint", stamp.fingerprint)("shape", stamp.shape);
  for (const SavedDoor& door : doors) {
    if (const auto spot = level.layout->find(door.spot)) level.doors[{*spot, door.exit}] = door.state;
  }
  return stamp;
}

std::string entry_details(const BookEntry& entry) { return DetailWriter{}.all_of(entry).text(); }

BookEntry read_entry_details(const std::string& json) {
  const json::value value = parsed(json);
  DetailReader reader{value};
  BookEntry entry;
  fields(reader, entry);
  return entry;
}

}  // namespace riffle::world
