#include "world/rulesets/circle/inspection/loads.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/rulesets/circle/inspection/facts_in_words.hpp"

namespace riffle::world::circle {
namespace {

/// Goes through a zone's resets in order, since each may act on the monster or the item of an earlier one.
class ResetReader {
 public:
  explicit ResetReader(const WorldDefs& defs) : defs_(defs) {}

  void read(const Reset& reset) {
    using enum Reset::Kind;
    count_work(cost::kLookup);
    const bool furnishes_a_room =
        (reset.kind == trigger || reset.kind == variable) && reset.on == OwnerKind::room;
    const bool names_a_room =
        reset.kind == monster || reset.kind == item || reset.kind == door || reset.kind == remove;
    if (names_a_room || furnishes_a_room) room_ = reset.where;
    if (reset.kind == monster) monster_ = reset.what;
    if (reset.kind == item || reset.kind == give || reset.kind == equip || reset.kind == put)
      item_ = reset.what;
  }

  [[nodiscard]] Vnum room() const { return room_; }

  /// Of the one that was read last.
  [[nodiscard]] std::string in_words(const Reset& reset) const {
    return fmt::format("{}{}", reset.follows ? "then " : "", deed_of(reset));
  }

 private:
  [[nodiscard]] std::string owner_in_words(OwnerKind kind) const {
    if (kind == OwnerKind::room) return "room " + room_in_words(defs_, room_);
    return kind == OwnerKind::monster ? monster_in_words(defs_, monster_) : item_in_words(defs_, item_);
  }

  [[nodiscard]] std::string deed_of(const Reset& reset) const {
    const std::string item = item_in_words(defs_, reset.what);
    const std::string monster = monster_in_words(defs_, monster_);
    const std::string room = room_ == kNoVnum ? "no room" : owner_in_words(OwnerKind::room);
    switch (reset.kind) {
      case Reset::Kind::monster:
        return fmt::format("load {} in {}, limit {}", monster, room, reset.limit);
      case Reset::Kind::item:
        return fmt::format("lay {} in {}, limit {}", item, room, reset.limit);
      case Reset::Kind::give:
        return fmt::format("give {} to {} in {}, limit {}", item, monster, room, reset.limit);
      case Reset::Kind::equip:
        return fmt::format("put {} on {} as {} in {}, limit {}", item, monster, enum_name(reset.slot), room,
                           reset.limit);
      case Reset::Kind::put:
        return fmt::format("put {} inside {}, limit {}", item, item_in_words(defs_, reset.where),
                           reset.limit);
      case Reset::Kind::door:
        return fmt::format("have the door {} of {} {}", reset.words->name, room, enum_name(reset.state));
      case Reset::Kind::remove:
        return fmt::format("take {} out of {}", item, room);
      case Reset::Kind::trigger:
        return fmt::format("attach {} to {}", trigger_in_words(defs_, reset.what), owner_in_words(reset.on));
      case Reset::Kind::variable:
        return fmt::format("set {} to {} on {}", reset.words->name, reset.words->value,
                           owner_in_words(reset.on));
      case Reset::Kind::none:
        break;
    }
    return "nothing";
  }

  const WorldDefs& defs_;
  Vnum room_ = kNoVnum;
  Vnum monster_ = kNoVnum;
  Vnum item_ = kNoVnum;
};

std::optional<Category> category_brought_by(Reset::Kind kind) {
  using enum Reset::Kind;
  if (kind == monster) return Category::monster;
  if (kind == trigger) return Category::trigger;
  if (kind == item || kind == give || kind == equip || kind == put) return Category::item;
  return std::nullopt;
}

void add_bearers_of(const ZoneDef& zone, Vnum trigger, std::vector<std::string>& lines) {
  const auto add = [&](const auto* table, std::string_view kind, std::string_view name) {
    count_work(cost::kLookup);
    if (table != nullptr && std::ranges::count(table->triggers, trigger) > 0)
      lines.push_back(fmt::format("is on {} {} ({})", kind, table->vnum.value, name));
  };
  for (const RoomDef& room : zone.rooms) add(table_of(room), "room", room.title.chars());
  for (const auto& [id, monster] : zone.monsters) add(table_of(*monster), "monster", monster->name);
  for (const auto& [id, item] : zone.items) add(table_of(*item), "item", item->name);
}

/// Only a line that spells the number out is found.
void add_loading_triggers(const WorldDefs& defs, const ZoneDef& zone, Category category, Vnum vnum,
                          std::vector<std::string>& lines) {
  const std::string number = std::to_string(vnum.value);
  const char kind = category == Category::monster ? 'm' : 'o';
  for (const auto& [trigger_number, trigger] : index_of(defs).triggers) {
    count_work(cost::kGlance);
    if (!is_in_range_of(zone, trigger_number)) continue;
    count_work(cost::kGlance, trigger->text.size());
    if (trigger->text.view().find(number) == std::string::npos) continue;
    for (std::size_t index = 0; index < trigger->lines.size(); ++index) {
      const std::string line = lowercase(trigger->line(index));
      const std::vector<std::string_view> words = split_words(line);
      const bool is_a_load = words.size() >= 3 && (words[0] == "%load%" || words[0].substr(1) == "load");
      if (is_a_load && words[1].front() == kind && words[2] == number)
        lines.push_back(fmt::format("is loaded by trigger {}, at {}", trigger_in_words(defs, trigger_number),
                                    position_in(trigger->file, trigger->lines[index].number)));
    }
  }
}

}  // namespace

std::vector<std::string> resets_in_words(const WorldDefs& defs, const ZoneFacts& zone,
                                         std::optional<Vnum> room) {
  std::vector<std::string> lines;
  ResetReader reader{defs};
  for (const Reset& reset : zone.resets) {
    reader.read(reset);
    if (!room || reader.room() == room) lines.push_back(reader.in_words(reset));
  }
  return lines;
}

std::vector<std::string> loads_of(const WorldDefs& defs, const ZoneDef& zone, Category category, Vnum vnum) {
  std::vector<std::string> lines;
  const ZoneFacts& facts = zone.extensions.get<ZoneFacts>();
  ResetReader reader{defs};
  for (const Reset& reset : facts.resets) {
    reader.read(reset);
    if (reset.what == vnum && category_brought_by(reset.kind) == category)
      lines.push_back(reader.in_words(reset));
  }
  if (category == Category::trigger) {
    add_bearers_of(zone, vnum, lines);
    return lines;
  }
  add_loading_triggers(defs, zone, category, vnum, lines);
  if (category != Category::item) return lines;
  for (const Shop& shop : facts.shops) {
    if (std::ranges::count(shop.produces, vnum) > 0)
      lines.push_back("is sold by " + monster_in_words(defs, shop.keeper));
  }
  for (const Quest& quest : facts.quests) {
    if (quest.prize == vnum) lines.push_back(fmt::format("is the prize of quest {}", quest.vnum.value));
  }
  return lines;
}

}  // namespace riffle::world::circle
