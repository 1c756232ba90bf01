#include "world/play/view/presentation.hpp"
#include "world/language/measures.hpp"
#include "world/language/wording.hpp"

#include <fmt/format.h>

#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"

namespace riffle::world::circle {
namespace {

class CirclePresentation final : public Presentation {
 public:
  std::string stance_of(const Thing& creature) const override {
    const Position usual = creature.monster ? creature.monster->extensions.get<MonsterFacts>().usual_position
                                            : Position::standing;
    return position_of(creature) != usual || seat_of(creature) != nullptr ? position_in_words(creature) : "";
  }

  /// What can be seen of magic, and what the viewer's own shows them.
  std::string marks_on(const Thing& thing, const Thing& viewer) const override {
    using enum Affect;
    std::string marks;
    const auto mark = [&](bool applies, Wording word) {
      if (applies) marks += fmt::format(" ({})", word());
    };
    if (!thing.creature) {
      mark(has_flag(thing, ItemFlag::invisible), wording<"circle.marks.invisible", "invisible">);
      mark(has_flag(thing, ItemFlag::blessed) && has_affect(viewer, sees_alignment),
           wording<"circle.marks.blessed", "blessed">);
      mark(has_flag(thing, ItemFlag::magic) && has_affect(viewer, sees_magic),
           wording<"circle.marks.magic", "magic">);
      mark(has_flag(thing, ItemFlag::glows), wording<"circle.marks.glowing", "glowing">);
      mark(seat_of(viewer) == &thing, wording<"circle.furniture.own_seat", "you are on it">);
      mark(has_flag(thing, ItemFlag::hums), wording<"circle.marks.humming", "humming">);
      return marks;
    }
    mark(has_affect(thing, invisible), wording<"circle.marks.invisible", "invisible">);
    mark(has_affect(thing, hiding), wording<"circle.marks.hiding", "hiding">);
    mark(has_affect(thing, sanctuary), wording<"circle.marks.haloed", "haloed">);
    if (has_affect(viewer, sees_alignment) && alignment_of(thing) != "neutral")
      marks += fmt::format(" ({})", alignment_name(alignment_of(thing)));
    return marks;
  }

  std::string flags_on(Place room) const override {
    std::string flags;
    for (const RoomFlag flag : facts_of(room).flags.members()) flags += fmt::format("{} ", enum_name(flag));
    return fmt::format("{}({})", flags, enum_name(facts_of(room).sector));
  }

  std::string gauges_of(const Thing& player) const override {
    std::string gauges;
    if (shows(Measure::mana))
      gauges += " " + worded<"circle.prompt.mana", "{mana} {@mana:mana}">(body_of(player).mana);
    if (shows(Measure::moves))
      gauges += " " + worded<"circle.prompt.moves", "{moves} {@moves:moves}">(moves_left(player));
    return gauges;
  }
  int moves_of(const Thing& player) const override { return moves_left(player); }

  std::string obituary_of(const Thing& player) const override {
    return if_shown(Measure::experience,
                    worded<"circle.death.obituary", "You are left with {amount} {@experience:amount}.">(
                        record_of(player).experience));
  }

  /// Triggers have their say before the room is shown.
  bool shows_arrivals() const override { return true; }

  ViewOptions view_options_of(const Thing& player) const override {
    return {.lists_exits = !has_toggle(player, "no_exits"),
            .draws_map = has_toggle(player, "automap"),
            .repeats_speech = !has_toggle(player, "norepeat")};
  }

  std::string_view verb_to_use(const Thing& item) const override {
    switch (nearest_type_of(*item.item)) {
      case ItemType::potion:
        return "quaff";
      case ItemType::scroll:
        return "recite";
      case ItemType::food:
        return "eat";
      case ItemType::drink:
      case ItemType::fountain:
        return "drink";
      case ItemType::wand:
      case ItemType::staff:
        return "use";
      default:
        return "";
    }
  }

  std::string line_to_cast(const SpellDef& spell) const override {
    return line_for("cast", fmt::format("'{}'", spell.name));
  }
  /// Nothing that was imported can be found by searching.
  bool is_worth_searching(const ZoneDef& zone) const override {
    return table_of(zone) == nullptr || !zone.spawns.empty();
  }
};

}  // namespace

const Presentation& presentation() {
  static const CirclePresentation circle;
  return circle;
}

}  // namespace riffle::world::circle
