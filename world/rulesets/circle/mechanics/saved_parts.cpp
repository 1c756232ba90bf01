#include "world/engine/saving/saved_parts.hpp"

#include "world/engine/saving/common_fields.hpp"
#include "world/engine/saving/json_fields.hpp"
#include "world/engine/state/stats.hpp"
#include "world/rulesets/circle/mechanics/happy_hour.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::dg {

void fields(Fields& io, Local& local) {
  io("name", local.name)("value", local.value).unless_zero("context", local.context);
}

void fields(Fields& io, Lap& lap) {
  io("line", lap.line)("count", lap.count);
  io.require(is_sane(lap.count), "a trigger's count is out of range");
}

void fields(Fields& io, Frame& frame) {
  io("line", frame.line)("depth", frame.depth)("loops", frame.loops)("laps", frame.laps);
  io("locals", frame.locals).unless_zero("context", frame.context);
  io.require(is_sane(frame.depth) && is_sane(frame.loops), "a trigger's count is out of range");
}

}  // namespace riffle::world::dg

namespace riffle::world::circle {

void fields(Fields& io, WaitingTrigger& waiting) {
  io("trigger", waiting.trigger)("fingerprint", waiting.fingerprint)("due", waiting.due)("frame",
                                                                                         waiting.frame);
}

void fields(Fields& io, Attachments& triggers) {
  io("attached", triggers.attached)("waiting", triggers.waiting);
}

void fields(Fields& io, ContextOrder& order) { io("names", order.names); }

void fields(Fields& io, HappyHour& hour) {
  io("experience", hour.experience)("gold", hour.gold)("quest_points", hour.quest_points)("ends", hour.ends);
  for (const int bonus : {hour.experience, hour.gold, hour.quest_points})
    io.require(bonus >= 0 && bonus <= kMostOfAHappyHour, "a bonus of happy hour is out of range");
  io.require(is_sane(hour.ends), "the end of happy hour is out of range");
}

void fields(Fields& io, ItemChanges& own) {
  io("values", own.values)("flags", own.flags)("rent", own.rent)("timer_ends", own.timer_ends);
  io("bars", own.bars)("writing", own.writing).unless_zero("writer", own.writer);
  io.require(is_sane(own.timer_ends.value_or(0)), "its timer is out of range");
}

void fields(Fields& io, Career& career) {
  io.unless_zero("banked", career.banked)
      .unless_zero("quest_points", career.quest_points)("quest", career.quest);
  io.unless_zero("quest_count", career.quest_count)
      .unless_zero("quest_hours", career.quest_hours)("quests_done", career.quests_done);
  io.unless_zero("killer", career.is_killer).unless_zero("thief", career.is_thief);
  // It is saved as a number, because a saved `Tick` cannot lie before the world began.
  std::optional<std::int64_t> born;
  if (career.born) born = career.born->count;
  io("born", born);
  if (io.is_reading() && born) career.born = Tick{*born};
  io.unless_zero("birthdays", career.birthdays).unless_zero("played", career.played.count);
  io.unless_zero("last_seen", career.last_seen).unless_zero("seat", career.seat);
  io.require(std::abs(career.born.value_or(Tick{}).count) <= kMostGold && career.played.count >= 0 &&
                 career.played.count <= kMostGold && within_growth(career.birthdays) == career.birthdays,
             "its age or its time played is out of range");
  io.require(career.banked >= 0 && career.banked <= kMostGold, "its bank balance is out of range");
  io.require(within_growth(career.quest_points) == career.quest_points && career.quest_count >= 0 &&
                 career.quest_hours >= 0,
             "its quest's counts are out of range");
}

void fields(Fields& io, ItemFacts& item) {
  io("vnum", item.vnum)("aliases", item.aliases)("type", item.type)("special", item.special)
      .always("values", item.values);
  io("flags", item.flags)("wear", item.wear)("affects", item.affects)("level", item.level)("rent", item.rent);
  io("timer", item.timer)("bars", item.bars)("action", item.action)("triggers", item.triggers);
  io.unless_zero("read_level", item.read_level).unless_zero("write_level", item.write_level);
  io.unless_zero("remove_level", item.remove_level);
}

namespace {

class CircleSavedParts final : public SavedParts {
 public:
  void describe(Fields& io, Extended owner, Extensions& extensions) const override {
    switch (owner) {
      case Extended::achievements:
        io.extension<Career>("career", extensions);
        break;
      case Extended::condition:
        io.extension<Affects>("affects", extensions);
        break;
      case Extended::script_state:
        io.extension<Attachments>("triggers", extensions);
        io.extension<ContextOrder>("contexts", extensions).extension<HappyHour>("happy_hour", extensions);
        break;
      case Extended::alterations: {
        // Its fields lie among the engine's own.
        ItemChanges changes = extensions.get<ItemChanges>();
        fields(io, changes);
        if (io.is_reading() && changes != ItemChanges{}) extensions.fill<ItemChanges>() = std::move(changes);
      }
    }
  }

  void describe_item(Fields& io, ItemDef& item) const override {
    io.extension<ItemFacts>("circle", item.extensions);
    if (io.is_reading() && table_of(item) != nullptr) item.ruleset = &ruleset();
  }
};

}  // namespace

const SavedParts& saved_parts() {
  static const CircleSavedParts circle;
  return circle;
}

}  // namespace riffle::world::circle
