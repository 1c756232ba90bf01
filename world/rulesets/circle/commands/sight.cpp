#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/drinks.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

/// What is written on it or is in it. Empty if it is no note and holds no liquid.
std::string inside_of(const Call& call, const Thing& item) {
  if (holds_liquid(item)) return fullness_of(call.world, item);
  if (!is_a(item, ItemType::note)) return "";
  if (ignores(call.world, call.actor, changes_of(item).writer))
    return "You are ignoring the one who wrote on it.";
  const std::string& writing =
      !changes_of(item).writing.empty() ? changes_of(item).writing : table_of(*item.item)->action;
  return writing.empty() ? "Nothing is written on it." : "It reads:\n" + writing;
}

Result look_as(const Call& call, std::string_view usual) {
  if (std::optional<Result> result = look_at_board(call)) return *std::move(result);
  Result result = as_usual(call, usual);
  if (result.kind == Result::Kind::refused || call.args.empty() || parse_direction(lowercase(call.args)))
    return result;
  const Chosen item =
      choose(without_leading(call.args, {"at", "in", "into"}), things_within_reach(call.actor));
  const std::string inside = item ? inside_of(call, item.one()) : "";
  return inside.empty() ? result : call.reply(inside);
}

Result scan(const Call& call) {
  if (call.on_grid()) return as_usual(call, "scan");
  const Place here = call.actor.place();
  if (has_affect(call.actor, Affect::blind)) return refused("You are blind.");
  std::vector<std::string> lines;
  for (const Way& way : obvious_ways_from(here)) {
    const Place next = beyond(call.world, here, way);
    if (!is_circle(next) || !is_open(here, way)) continue;
    const std::vector<Thing*> seen = only(people_in(next), [&](const Thing& other) {
      return &other != &call.actor && !is_unseen_by(other, call.actor);
    });
    if (is_dark_to(call.actor, next)) {
      lines.push_back(fmt::format("{:>6}: it is too dark to tell.", way.name));
    } else if (!seen.empty()) {
      lines.push_back(fmt::format("{:>6}: {}.", way.name, list_names(seen, 10)));
    }
  }
  return call.reply(lines.empty() ? "You see nobody in the rooms around."
                                  : fmt::format("{}", fmt::join(lines, "\n")));
}

Result list_exits(const Call& call) {
  if (call.on_grid()) return as_usual(call, "exits");
  const Place here = call.actor.place();
  if (has_affect(call.actor, Affect::blind)) return refused("You are blind.");
  std::vector<Text> lines;
  for (const Way& way : obvious_ways_from(here)) {
    const Place next = beyond(call.world, here, way);
    Text& line = lines.emplace_back(fmt::format("  {:<6}", way.name), Color::green);
    if (!is_open(here, way)) {
      line.add(fmt::format("The {} is closed.", way.door->name));
    } else if (next) {
      line.append(is_dark_to(call.actor, next) ? Text{"It is too dark to tell."} : title_of(next));
    }
  }
  if (lines.empty()) return call.reply("You see no way out.");
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result where(const Call& call) {
  constexpr std::size_t kMostListed = 100;
  const auto is_meant = [&](const Thing& other) {
    const bool fits_the_name =
        call.args.empty() ? other.is_player() : other.creature && fits(call.args, keywords_for(other));
    return fits_the_name && &other != &call.actor && !is_unseen_by(other, call.actor) &&
           !is_dark_to(call.actor, other.place());
  };
  std::vector<Thing*> found = call.level().things.all_that(is_meant);
  if (found.empty())
    return refused(call.args.empty() ? "You notice no other player in this zone."
                                     : "You notice nobody of that name in this zone.");
  found.resize(std::min(found.size(), call.args.empty() ? kMostListed : 1));
  std::vector<Text> lines;
  for (const Thing* other : found)
    lines.push_back(
        std::move(Text{fmt::format("  {:<24} ", name_of(*other))}.append(title_of(other->place()))));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result diagnose(const Call& call) {
  if (means_oneself(call.actor, call.args))
    return call.reply(fmt::format("You are {}.", condition_of(call.actor)));
  const Chosen chosen = choose_foe(call.world, call.actor, call.args);
  return chosen ? call.reply(fmt::format("{} is {}.", capitalized(definite(chosen.one())),
                                         condition_of(chosen.one())))
                : refused(chosen.why_not);
}

Result list_areas(const Call& call) {
  const int level = static_cast<int>(parse_count(call.args, 1000).value_or(0));
  std::vector<Text> lines;
  for (const ZoneDef* zone : index_of(call.world).zones) {
    const ZoneFacts& facts = *table_of(*zone);
    const bool suits =
        level == 0 || (facts.min_level <= level && (facts.max_level == 0 || level <= facts.max_level));
    if (facts.flags.has(ZoneFlag::connected) && suits)
      lines.emplace_back(fmt::format("  {:<36} {}", zone->name,
                                     facts.max_level > 0
                                         ? fmt::format("levels {} to {}", facts.min_level, facts.max_level)
                                         : "any level"));
  }
  if (lines.empty()) return call.reply("No area is listed for that.");
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result tell_weather(const Call& call) {
  constexpr std::array<std::string_view, 4> kSkies{"The sky is clear.", "The sky is overcast.",
                                                   "It is raining.", "A thunderstorm is raging."};
  if (has_flag(call.actor.place(), RoomFlag::indoors)) return refused("There is no telling from in here.");
  return call.reply(std::string{kSkies.at(static_cast<std::size_t>(sky_over(call.world)))});
}

Result tell_hour(const Call& call) {
  return call.reply(fmt::format("It is {}:00 on day {}, and {} outside.", hour_of_day(call.world),
                                day_number(call.world),
                                call.level().extensions.get<Gloom>().is_night ? "dark" : "light"));
}

Result search_help(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const std::string part = lowercase(call.args);
  std::vector<std::string_view> words;
  count_work(cost::kLookup, call.world.defs->rules.help.size());
  for (const auto& [word, topic] : call.world.defs->rules.help) {
    if (word.starts_with(part) && topic->role <= record_of(call.actor).role) words.push_back(word);
  }
  return words.empty() ? refused("No topic begins so.")
                       : call.reply(fmt::format("{}", fmt::join(words, ", ")));
}

/// One of the world's own texts, which the importer makes a topic of.
Command text_command(const std::string& name) {
  return query(name, name, "Read that text of this world's.", [name](const Call& call) {
    const HelpTopic* topic = own_topic(call.world, name, Role::player, false);
    if (topic == nullptr) return refused(fmt::format("This world has no {}.", name));
    tell_pages(call.world, call.actor, lines_of_topic(topic->text));
    return done();
  });
}

}  // namespace

std::vector<Command> sight_commands() {
  std::vector<Command> commands{
      query("look", "look [THING | DIRECTION | in CONTAINER]", "See the room, or something in it.",
            [](const Call& call) { return look_as(call, "look"); }),
      query("examine", "examine THING", "Look at something, and into it.",
            [](const Call& call) { return look_as(call, "examine"); }),
      query("read", "read THING | NUMBER", "Read a sign, a note, a board, or one of its notices.",
            [](const Call& call) { return call.args.empty() ? wrong_usage() : look_as(call, "examine"); }),
      query("exits", "exits", "See where each way out leads.", list_exits),
      query("scan", "scan", "See who is in the rooms around.", scan),
      query("where", "where [NAME]", "Find the players in this zone, or someone by name.", where),
      query("diagnose", "diagnose [SOMEONE]", "See how hurt someone is.", diagnose),
      query("areas", "areas [LEVEL]", "List the parts of the world, or those that suit a level.", list_areas),
      query("weather", "weather", "See the sky.", tell_weather),
      query("time", "time", "See the hour of the game's day.", tell_hour),
      query("hindex", "hindex LETTERS", "List the topics of help that begin so.", search_help),
  };
  for (const char* name : {"credits", "info", "policy", "wizlist", "immlist"})
    commands.push_back(text_command(name));
  return commands;
}

}  // namespace riffle::world::circle
