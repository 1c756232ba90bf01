// What a player can learn of the others.

#include "world/rulesets/circle/commands/who.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/measures.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"
#include "world/rulesets/circle/mechanics/titles.hpp"

namespace riffle::world::circle {
namespace {

/// What `who` has been asked for.
struct WhoFilter {
  LevelRange levels;
  std::string name;      ///< Folded. It is a name, or a part of a title.
  std::string classes;   ///< The first letter of each.
  std::string switches;  ///< The letters of the options that take no word.

  [[nodiscard]] bool has(char letter) const { return switches.find(letter) != std::string::npos; }
};

std::optional<WhoFilter> read_who_filter(std::string_view args) {
  WhoFilter filter;
  const std::vector<std::string_view> words = split_words(args);
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (const std::optional<LevelRange> levels = read_level_range(*word)) {
      filter.levels = *levels;
    } else if (*word == "-n" || *word == "-c") {
      std::string& value = *word == "-n" ? filter.name : filter.classes;
      if (++word == words.end()) return std::nullopt;
      value = folded(*word);
    } else if (word->size() > 1 && word->starts_with('-') &&
               word->find_first_not_of("gkloqrsz", 1) == std::string_view::npos) {
      filter.switches += word->substr(1);
    } else if (!word->starts_with('-') && filter.name.empty()) {
      filter.name = folded(*word);
    } else {
      return std::nullopt;
    }
  }
  return filter;
}

bool is_known_to_be_playing(const Thing& player, const Thing& viewer) {
  if (&player == &viewer) return true;
  if (!is_online(player) || is_unseen_staff(player, viewer) || is_being_created(player)) return false;
  return !has_affect(player, Affect::invisible) || has_affect(viewer, Affect::sees_invisible) ||
         is_staff(viewer);
}

/// A disguise would be no use if `who -r` named its wearer.
bool is_recognized_here(const Call& call, const Thing& player) {
  if (&player == &call.actor) return true;
  return is_in_room_of(call.actor.place(), player.place()) && sees(call.actor, player) &&
         name_shown_to(call.world, call.actor, player) == player.character->name;
}

bool has_name_or_title(const Call& call, const Thing& player, const std::string& wanted) {
  const std::string name = folded(player.character->name);
  const std::string whole = folded(titled_name(call.world, player, call.actor));
  return name == wanted || whole.find(wanted, name.size()) != std::string::npos;
}

bool passes_filter(const Call& call, const WhoFilter& filter, const Thing& player) {
  const CharacterRecord& record = record_of(player);
  const Career& career = career_of(player);
  if (!filter.levels.contains(shown_level(player))) return false;
  if (!filter.name.empty() && !has_name_or_title(call, player, filter.name)) return false;
  if (!filter.classes.empty() &&
      filter.classes.find_first_of(record.class_id.substr(0, 1)) == std::string::npos)
    return false;
  if ((filter.has('k') || filter.has('o')) && !career.is_killer && !career.is_thief) return false;
  if (filter.has('q') && !career.quest) return false;
  if (filter.has('g') && group_of(player) == GroupId{}) return false;
  if (filter.has('l') && !record.leads_group) return false;
  if (filter.has('z') && player.place().level != &call.level()) return false;
  return !filter.has('r') || is_recognized_here(call, player);
}

/// "Wa" for a Warrior, and "Mu" for a Magic User.
std::string class_letters_of(const Thing& player) {
  const ClassDef* class_def = class_of(player);
  if (class_def == nullptr) return "--";
  const auto [first, rest] = first_word(class_def->name);
  if (rest.empty()) return fmt::format("{:<2.2}", first);
  return fmt::format("{:.1}{}", first, lowercase(fmt::format("{:.1}", rest)));
}

std::string badge_of(const Thing& player) {
  if (!shows(Measure::level)) return fmt::format("[{}]", class_letters_of(player));
  return fmt::format("[{:>2} {}]", shown_level(player), class_letters_of(player));
}

std::string marks_in_who(const Thing& player) {
  const Preferences& preferences = preferences_of(player);
  std::string marks;
  const auto mark = [&](bool applies, Wording word) {
    if (applies) marks += " " + word();
  };
  mark(player.character->guest, wording<"who.guest", "(guest)">);
  mark(is_unseen_staff(player), wording<"who.unseen", "(unseen)">);
  mark(has_affect(player, Affect::invisible), wording<"circle.who.invisible", "(invisible)">);
  mark(!connection_of(player).is_up, wording<"room.link_lost", "(link lost)">);
  mark(static_cast<bool>(connection_of(player).draft), wording<"circle.who.writing", "(writing)">);
  mark(has_toggle(player, "afk"), wording<"circle.who.afk", "(afk)">);
  mark(preferences.left_channels.contains("gossip"), wording<"circle.who.no_gossip", "(no gossip)">);
  mark(preferences.left_channels.contains("shout"), wording<"circle.who.no_shouts", "(no shouts)">);
  mark(has_toggle(player, "no_tell"), wording<"circle.who.no_tells", "(no tells)">);
  mark(career_of(player).quest.has_value(), wording<"circle.who.quest", "(on a quest)">);
  mark(career_of(player).is_thief, wording<"circle.who.thief", "(THIEF)">);
  mark(career_of(player).is_killer, wording<"circle.who.killer", "(KILLER)">);
  return marks;
}

void add_short_list(std::vector<Text>& lines, const std::vector<Thing*>& players) {
  constexpr std::size_t kColumns = 3;
  for (std::size_t index = 0; index < players.size(); ++index) {
    const Thing& player = *players[index];
    if (index % kColumns == 0) lines.emplace_back();
    const bool ends_line = (index + 1) % kColumns == 0 || index + 1 == players.size();
    lines.back().add(fmt::format("  {} {:<{}}", badge_of(player), player.character->name, ends_line ? 1 : 16),
                     is_staff(player) ? Color::yellow : Color::plain);
  }
}

void add_who_section(std::vector<Text>& lines, const Call& call, Wording heading,
                     const std::vector<Thing*>& players) {
  if (!players.empty()) lines.emplace_back(heading(), Color::bright_white);
  for (const Thing* player : players) {
    count_work(cost::kName);
    lines
        .emplace_back(fmt::format("  {} {}", badge_of(*player), titled_name(call.world, *player, call.actor)),
                      is_staff(*player) ? Color::yellow : Color::plain)
        .add(marks_in_who(*player), Color::gray);
  }
}

Result list_who(const Call& call) {
  constexpr std::size_t kMostListed = 500;
  const std::optional<WhoFilter> filter = read_who_filter(call.args);
  if (!filter) return wrong_usage();
  std::vector<Thing*> players;
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [name, player] : call.world.online) {
    if (is_known_to_be_playing(*player, call.actor) && passes_filter(call, *filter, *player))
      players.push_back(player);
  }
  std::vector<Text> lines{
      call.args.empty()
          ? worded<"who.heading", "{count} {count|one=player|players} in the game:">(std::ssize(players))
          : worded<"circle.who.heading", "{count} such {count|one=player|players} in the game{count|0=.|:}">(
                std::ssize(players))};
  const auto is_of_staff = [](const Thing& player) { return is_staff(player); };
  std::ranges::stable_partition(players, [&](const Thing* player) { return is_of_staff(*player); });
  players.resize(std::min(players.size(), kMostListed));
  if (filter->has('s')) {
    add_short_list(lines, players);
  } else {
    add_who_section(lines, call, wording<"circle.who.staff", "Immortals">, only(players, is_of_staff));
    add_who_section(lines, call, wording<"circle.who.players", "Mortals">,
                    only(players, std::not_fn(is_of_staff)));
  }
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result whois(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose_player(call.world, call.args, true);
  if (!chosen) return refused(chosen.why_not);
  const Thing& player = chosen.one();
  const bool is_here = is_known_to_be_playing(player, call.actor);
  std::string answer = worded<"circle.whois.answer", "{heading}, is {is_here|yes=in the game|away}.">(
      heading_for(call.world, player, call.actor), is_here);
  if (is_here) answer += marks_in_who(player);
  answer +=
      "\n" + worded<"circle.whois.sex", "Sex: {sex|1=male|2=female|neutral}">(stat(player, stats::kSex));
  if (!is_here && last_seen(player) != Date{})
    answer += "   " + worded<"circle.whois.last_seen", "Last seen: {date}">(spelled(last_seen(player)));
  return call.reply(std::move(answer));
}

std::string gauges_in_group(const Thing& member) {
  const auto gauge = [](Measure measure, int left, int most) {
    return if_shown(measure, fmt::format(" {:>4}/{:<4} {}", left, most, word_for(measure)));
  };
  return gauge(Measure::health, body_of(member).health, max_health(member)) +
         gauge(Measure::mana, body_of(member).mana, max_mana(member)) +
         gauge(Measure::moves, moves_left(member), stat(member, stats::kMoves));
}

}  // namespace

std::optional<LevelRange> read_level_range(std::string_view word) {
  constexpr int kHighest = 1'000'000;
  const std::size_t dash = word.find('-');
  const auto least = parse_count(word.substr(0, dash), kHighest);
  if (!least) return std::nullopt;
  if (dash == std::string_view::npos) return LevelRange{.least = static_cast<int>(*least)};
  const auto most = parse_count(word.substr(dash + 1), kHighest);
  if (!most || *most < *least) return std::nullopt;
  return LevelRange{static_cast<int>(*least), static_cast<int>(*most)};
}

std::string heading_for(const World& world, const Thing& player, const Thing& viewer) {
  const ClassDef* class_def = class_of(player);
  const std::string name = titled_name(world, player, viewer);
  const std::string class_name =
      class_def != nullptr ? class_def->name : worded<"circle.score.no_class", "newcomer">();
  if (!shows(Measure::level))
    return worded<"circle.score.heading_without_level", "{name}, {class}">(name, class_name);
  return worded<"circle.score.heading", "{name}, a {@level} {level} {class}">(name, shown_level(player),
                                                                              class_name);
}

Result list_group_members(const Call& call) {
  const std::vector<Thing*> members =
      call.actor.is_player() ? members_with(call.world, call.actor) : std::vector<Thing*>{};
  if (members.empty()) return as_usual(call, "group", "");
  for (const Thing* member : members) {
    const bool is_here = is_online(*member) && !is_unseen_staff(*member, call.actor);
    call.reply(
        fmt::format("  {} {:<12}{}{}", badge_of(*member), member->character->name,
                    is_here ? gauges_in_group(*member) : " " + worded<"group.away", "away">(),
                    record_of(*member).leads_group ? " " + worded<"group.leader_mark", "(leader)">() : ""));
  }
  return done();
}

std::vector<Command> who_commands() {
  return {
      query("who", "who [LEVEL[-LEVEL]] [-n NAME] [-c CLASSES] [-gklqrsz]",
            "See who is in the game. To list only some, give their levels, a name or a word of a title, or "
            "the first letters of their classes. -g is for those in a group, -l its leaders, -k outlaws, -q "
            "those on a quest, -r this room and -z this zone. -s makes the list short.",
            list_who),
      query("whois", "whois PLAYER", "See a player's {@level} and class.", whois),
      query("whoami", "whoami", "See your name.",
            [](const Call& call) {
              return call.reply(worded<"circle.whoami.answer", "{heading}.">(
                  heading_for(call.world, call.actor, call.actor)));
            }),
  };
}

}  // namespace riffle::world::circle
