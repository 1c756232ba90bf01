#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/language/directions.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/drinks.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/hours.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

/// What is written on it or is in it. Empty if it is no note and holds no liquid.
std::string inside_of(const Call& call, const Thing& item) {
  if (holds_liquid(item)) return fullness_of(call.world, item);
  if (!is_a(item, ItemType::note)) return "";
  if (ignores(call.world, call.actor, changes_of(item).writer))
    return worded<"circle.note.ignored", "You are ignoring the one who wrote on it.">();
  const std::string writing =
      !changes_of(item).writing.empty() ? changes_of(item).writing : table_of(*item.item)->action.str();
  return writing.empty() ? worded<"circle.note.blank", "Nothing is written on it.">()
                         : worded<"circle.note.reads", "It reads:">() + "\n" + writing;
}

Result look_as(const Call& call, std::string_view usual) {
  if (std::optional<Result> result = look_at_board(call)) return *std::move(result);
  Result result = as_usual(call, usual);
  if (result.kind == Result::Kind::refused || call.args.empty() || read_direction(call.args)) return result;
  const Chosen item =
      choose(without_leading(call.args, {small_word<"at">, small_word<"in">, small_word<"into">}),
             things_within_reach(call.actor));
  const std::string inside = item ? inside_of(call, item.one()) : "";
  return inside.empty() ? result : call.reply(inside);
}

/// Adds a line for each room in a straight line that way, as far as one can see.
void scan_along(const Call& call, std::string_view side, std::vector<std::string>& lines) {
  constexpr int kRoomsScanned = 3;
  const std::string exit = fmt::format("{:>6}", exit_name(side));
  std::vector<Place> passed{call.actor.place()};
  for (int range = 1; range <= kRoomsScanned && passed.back().level->grid() == nullptr; ++range) {
    const std::vector<Way> ways = obvious_ways_from(passed.back());
    const auto way = std::ranges::find(ways, side, &Way::name);
    if (way == ways.end() || !is_open(passed.back(), *way)) return;
    const Place next = beyond(call.world, passed.back(), *way);
    if (!is_circle(next) || std::ranges::count(passed, next) > 0) return;
    if (next.level->is_closed && next.level != &call.level()) return;
    passed.push_back(next);
    if (is_dark_to(call.actor, next))
      return lines.push_back(worded<"circle.scan.dark", "{exit}: it is too dark to tell.">(exit));
    const std::vector<Thing*> seen =
        only(people_in(next), [&](const Thing& other) { return !is_unseen_by(other, call.actor); });
    if (!seen.empty())
      lines.push_back(worded<"circle.scan.seen", "{exit}: {creatures}{range|1=| ({range} rooms off)}.">(
          exit, list_names(seen, 10), range));
  }
}

Result scan(const Call& call) {
  if (call.on_grid()) return as_usual(call, "scan");
  if (has_affect(call.actor, Affect::blind)) return refused(worded<"circle.sight.blind", "You are blind.">());
  std::vector<std::string> lines;
  for (const Way& way : obvious_ways_from(call.actor.place())) scan_along(call, way.name, lines);
  return call.reply(lines.empty() ? worded<"circle.scan.nobody", "You see nobody in the rooms around.">()
                                  : fmt::format("{}", fmt::join(lines, "\n")));
}

Result list_exits(const Call& call) {
  if (call.on_grid()) return as_usual(call, "exits");
  const Place here = call.actor.place();
  if (has_affect(call.actor, Affect::blind)) return refused(worded<"circle.sight.blind", "You are blind.">());
  std::vector<Text> lines;
  for (const Way& way : obvious_ways_from(here)) {
    const Place next = beyond(call.world, here, way);
    Text& line = lines.emplace_back(fmt::format("  {:<6}", exit_name(way.name)), Color::green);
    if (!is_open(here, way)) {
      line.add(worded<"circle.exits.closed", "The {door} is closed.">(door_name(*way.door)));
    } else if (next) {
      line.append(is_dark_to(call.actor, next)
                      ? Text{worded<"circle.exits.dark", "It is too dark to tell.">()}
                      : title_of(next));
    }
  }
  if (lines.empty()) return call.reply(worded<"circle.exits.none", "You see no way out.">());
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
    return refused(call.args.empty()
                       ? worded<"circle.where.no_player", "You notice no other player in this zone.">()
                       : worded<"circle.where.nobody", "You notice nobody of that name in this zone.">());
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
    return call.reply(worded<"circle.diagnose.self", "You are {condition}.">(condition_of(call.actor)));
  const Chosen chosen = choose_foe(call.world, call.actor, call.args);
  return chosen ? call.reply(worded<"circle.diagnose.other", "{Creature:the} is {condition}.">(
                      name_of(chosen.one()), condition_of(chosen.one())))
                : refused(chosen.why_not);
}

std::string levels_suited_by(const ZoneFacts& zone) {
  if (!shows(Measure::level)) return "";
  if (zone.max_level <= 0) return worded<"circle.areas.any_level", "any {@level}">();
  return worded<"circle.areas.levels", "levels {least} to {most}">(zone.min_level, zone.max_level);
}

Result list_areas(const Call& call) {
  constexpr std::int64_t kHighestLevel = 1000;
  const std::size_t dash = call.args.find('-');
  const std::string_view from = call.args.substr(0, dash);
  const std::string_view to = dash == std::string_view::npos ? from : call.args.substr(dash + 1);
  const std::optional<std::int64_t> first = from.empty() ? 0 : parse_count(from, kHighestLevel);
  const std::optional<std::int64_t> last = to.empty() ? kHighestLevel : parse_count(to, kHighestLevel);
  if (!first || !last) return wrong_usage();
  const auto [low, high] = std::minmax(*first, *last);
  std::vector<Text> lines;
  for (const ZoneDef* zone : index_of(call.world).zones) {
    const ZoneFacts& facts = *table_of(*zone);
    const bool suits = facts.min_level <= high && (facts.max_level == 0 || low <= facts.max_level);
    if (facts.flags.has(ZoneFlag::connected) && suits)
      lines.emplace_back(fmt::format("  {:<36} {}", zone->name, levels_suited_by(facts)));
  }
  if (lines.empty()) return call.reply(worded<"circle.areas.none", "No area is listed for that.">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result tell_weather(const Call& call) {
  if (has_flag(call.actor.place(), RoomFlag::indoors))
    return refused(worded<"circle.weather.indoors", "There is no telling from in here.">());
  return call.reply(sky_in_words(call.world));
}

Result tell_hour(const Call& call) {
  const GameDate date = game_date(call.world);
  return call.reply(
      worded<"circle.time.now",
             "It is {hour}:00 on day {day} of month {month} in the year {year}, and "
             "{is_night|yes=dark|light} outside.">(hour_of_day(call.world), date.day, date.month, date.year,
                                                   call.level().extensions.get<Gloom>().is_night));
}

Result search_help(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const std::string part = folded(call.args);
  std::vector<std::string> words;
  count_work(cost::kLookup, call.world.defs->rules.help.size());
  for (const auto& [word, topic] : call.world.defs->rules.help) {
    if (word.view().starts_with(part) && has_role(record_of(call.actor).role, topic->role))
      words.push_back(word);
  }
  return words.empty() ? refused(worded<"circle.help.no_topic", "No topic begins so.">())
                       : call.reply(joined_by_commas(words));
}

/// One of the world's own texts, which the importer makes a topic of.
Command text_command(const std::string& name) {
  return query(name, name, "Read that text of this world's.", [name](const Call& call) {
    const HelpTopic* topic = own_topic(call.world, name, Role::player, false);
    if (topic == nullptr)
      return refused(worded<"circle.help.no_text", "This world has no {text}.">(word_for_command(name)));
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
      query("areas", "areas [LEVEL | LEVEL-LEVEL]",
            "List the parts of the world, or those that suit a {@level}.", list_areas),
      query("weather", "weather", "See the sky.", tell_weather),
      query("time", "time", "See the hour of the game's day.", tell_hour),
      query("hindex", "hindex LETTERS", "List the topics of help that begin so.", search_help),
  };
  for (const char* name : {"credits", "info", "policy", "wizlist", "immlist"})
    commands.push_back(text_command(name));
  return commands;
}

}  // namespace riffle::world::circle
