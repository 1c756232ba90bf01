#include <fmt/format.h>

#include <map>

#include "world/base/words.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/requirement_keys.hpp"

namespace riffle::world {
namespace {

template <class Value>
Keys<StepDef>::Read into_aim(StepDef::Kind kind, std::optional<Value> StepDef::* field,
                             const ValueKind<Value>& value) {
  return [kind, field, read = value.read](Reading& reading, const Node& node, StepDef& step) {
    if (step.kind != StepDef::Kind::other)
      reading.findings.error(node.key_at, R"(a step has one of "talk", "give", "kill", "take" and "arrive")");
    step.kind = kind;
    step.*field = read(reading, node);
  };
}

const Keys<StepDef>& step_keys() {
  using S = StepDef;
  const auto monster = [] { return reference(DefinitionKind::monster); };
  const auto item = [] { return reference(DefinitionKind::item); };
  static const auto keys =
      Keys<S>{
          "step",
          "One of a quest's steps, which are met in order. With only a `text`, it waits for `advance_quest`."}
          .custom("talk", monster().type, "Met by talking to this one.",
                  into_aim(S::Kind::talk, &S::monster, monster()))
          .key("about", &S::about, words(), "With `talk`: only by asking about this.")
          .custom("give", item().type, "Met by handing this over, for good.",
                  into_aim(S::Kind::give, &S::item, item()))
          .key("to", &S::monster, monster(), "With `give`: who takes it.")
          .custom("kill", monster().type, "Met by a kill of one's own, or of one's group in that zone.",
                  into_aim(S::Kind::kill, &S::monster, monster()))
          .custom("take", item().type, "Met by carrying this, however it was come by.",
                  into_aim(S::Kind::take, &S::item, item()))
          .custom("arrive", place().type, "Met by being there. A zone's id stands for all of it.",
                  into_aim(S::Kind::arrive, &S::place, place()))
          .key("count", &S::count, number(1, 100'000),
               "How many are to be given, killed or taken, or how often it is to be advanced.")
          .key("text", &S::text, words(), "Its line in the log. By default, one that is made from the above.")
          .key("message", &S::message, paragraphs(), "Shown when it is met.")
          .key("id", &S::id, words(), "Keeps players' progress if what the step asks is edited.");
  return keys;
}

void finish_step(Reading& reading, const Node& node, StepDef& step) {
  const auto mistake = [&](std::string why) { reading.findings.error(step.source, std::move(why)); };
  if (step.kind == StepDef::Kind::other && step.text.empty())
    mistake(R"(a step needs one of "talk", "give", "kill", "take" and "arrive", or else a "text")");
  if ((step.kind == StepDef::Kind::give) != (node.find("to") != nullptr))
    mistake(R"("give" and "to" go together)");
  if (!step.about.empty() && step.kind != StepDef::Kind::talk) mistake(R"("about" goes with "talk")");
  if (step.count > 1 && (step.kind == StepDef::Kind::talk || step.kind == StepDef::Kind::arrive))
    mistake(R"(a step to "talk" or "arrive" has no "count")");
}

std::string aim_of(const StepDef& step) {
  switch (step.kind) {
    case StepDef::Kind::talk:
      return fmt::format("talk {} {}", step.monster.value_or(DefinitionRef{}).key, step.about);
    case StepDef::Kind::kill:
      return "kill " + step.monster.value_or(DefinitionRef{}).key;
    case StepDef::Kind::give:
      return "give " + step.item.value_or(DefinitionRef{}).key;
    case StepDef::Kind::take:
      return "take " + step.item.value_or(DefinitionRef{}).key;
    case StepDef::Kind::arrive:
      return step.place ? fmt::format("arrive {}:{}", step.place->zone, step.place->spot) : "";
    case StepDef::Kind::other:
      break;
  }
  return "other";
}

/// Steps that ask the same are told apart by what they follow, so that none inherits another's progress when
/// one is cut.
void give_usual_ids(std::vector<StepDef>& steps) {
  std::map<std::string, int> alike;
  for (const StepDef& step : steps) ++alike[aim_of(step)];
  std::map<std::string, int> seen;
  std::string previous = "start";
  for (StepDef& step : steps) {
    const std::string aim = aim_of(step);
    const std::string name = alike[aim] > 1 ? fmt::format("{} after {}", aim, previous) : aim;
    step.usual_id = fmt::format("{} {}", name, ++seen[name]);
    previous = aim;
  }
}

void read_repeat(Reading& reading, const Node& node, QuestDef& quest) {
  if (node.type != Node::Type::boolean) {
    quest.repeat = duration().read(reading, node);
  } else if (node.integer != 0) {
    quest.repeat = Ticks{};
  }
}

Keys<QuestDef> make_quest_keys() {
  using Q = QuestDef;
  auto keys = Keys<Q>{"quest", "`[quests.ID]`. Its conditions have to hold when it starts."}
                  .key("name", &Q::name, words(), "Its title in the log. The id by default.")
                  .key("description", &Q::description, prose(), "Shown under that.")
                  .key("giver", &Q::giver, reference(DefinitionKind::monster),
                       "Talking to this one starts it. So can `start_quest`.")
                  .key("offer", &Q::offer, paragraphs(), "What the giver says then, to `$name`.")
                  .key("steps", &Q::steps, list_of(step_keys().kind(finish_step)), "What there is to do.")
                  .key("reward", &Q::reward, effects_kind(EffectEvent::earned),
                       "What happens to whoever finishes it.")
                  .custom("repeat", {"true, or a duration", R"("type": ["boolean", "string"])"},
                          "It can be had again: at once, or after that long.", read_repeat)
                  .key("after", &Q::after, list_of(reference(DefinitionKind::quest)),
                       "Condition: has finished all of these.");
  add_requirement_keys(keys);
  return keys;
}

const Keys<QuestDef>& quest_keys() {
  static const Keys<QuestDef> keys = make_quest_keys();
  return keys;
}

void finish_quest_def(Reading& reading, const Node& node, QuestDef& quest) {
  quest.key = fmt::format("{}:{}", reading.parsed.id, id_from(reading, node));
  if (quest.name.empty()) quest.name = capitalized(replaced(node.key, "_", " "));
  if (quest.steps.empty()) reading.findings.error(quest.source, R"(a quest needs "steps")");
  require_trigger(reading, quest.reward, EffectEvent::earned);

  give_usual_ids(quest.steps);
  std::map<std::string, int> seen;
  for (StepDef& step : quest.steps) {
    if (step.id.empty()) {
      step.id = step.usual_id;
    } else if (++seen[step.id] > 1) {
      reading.findings.error(step.source,
                             fmt::format("another step of this quest has the id {}", in_quotes(step.id)));
    }
  }
}

}  // namespace

ValueKind<QuestDef> quest_kind() { return quest_keys().kind(finish_quest_def); }

std::vector<const TableFacts*> quest_tables() { return {&quest_keys(), &step_keys()}; }

}  // namespace riffle::world
