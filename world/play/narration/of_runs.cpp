
#include "world/base/words.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kPlacesShownAtTheEnd = 5;

std::string terms_of_daily(const Thing& player) {
  const Run& run = *record_of(player).run;
  const std::string deal =
      worded<"run.daily.which", "This is the deal of {date}, the same for everyone.">(spelled(*run.day)) +
      " ";
  if (player.character->guest) return deal + worded<"run.daily.guest", "A guest's score goes on no board.">();
  if (!run.is_scored)
    return deal + worded<"run.daily.had_try", "You have had your try, so this one is not scored.">();
  if (run.marks.has_seen_deal)
    return deal + worded<"run.daily.seen",
                         "It has been seen from your address, so your one scored try will be marked.">();
  return deal + worded<"run.daily.scored", "This is your one scored try.">();
}

Text hint_about_classes(const Thing& player) {
  const ClassDef* own = class_of(player);
  Text text;
  if (own == nullptr) return text;
  text.add(worded<"run.set_out_as", "You set out as the {class}.">(own->name) + " ", Color::bright_green)
      .append(own->description);
  std::vector<std::string> others;
  for (const ClassDef* class_def : classes_open_to(player)) {
    if (class_def != own) others.push_back(line_for("class", class_def->name));
  }
  if (!others.empty())
    text.add("\n" + worded<"run.can_change_class", "Until your first step you can change: {commands}.">(
                        joined_by_or(others)),
             Color::yellow);
  return text;
}

/// Who can still join whom.
void tell_group_of_run(World& world, const Thing& player) {
  const Run& run = *record_of(player).run;
  const Level& level = *player.place().level;
  const bool is_alone = level.state->dungeon->runners.size() == 1;
  for (Thing* member : members_with(world, player)) {
    if (member == &player || !is_online(*member)) continue;
    if (member->place().level == &level) {
      tell(
          world, *member,
          worded<"run.joined", "{name} joins your run, which goes on the board of groups.">(name_of(player)));
    } else if (is_alone && is_in_run(*member)) {
      tell(world, player.id,
           worded<"run.cannot_join", "You cannot join {name}'s run, so this one is your own.">(
               name_of(*member)));
    } else if (is_alone) {
      tell(world, *member,
           worded<"run.can_be_joined",
                  "{name} has set out on {is_daily|yes=today's deal|a run}. You can join them while they are "
                  "on the first level.">(name_of(player), run.day.has_value()));
    }
  }
}

/// On a small screen the log has moved on to home before it can be read.
void add_to_ending(const Thing& player, const Text& text) {
  if (!is_listening(player) || !connection_of(player).client.topics.scene) return;
  Text& ending = screen_of(player).ending.fill();
  ending.add(ending.empty() ? "" : "\n").append(text);
}

/// By now the player is out of the run, where nothing that they are told is broadcast.
void broadcast_ending(const World& world, const Thing& player, const RunEnded& ended) {
  if (!is_online(player) || !preferences_of(player).allows_watchers) return;
  const auto zone = world.defs->zone(ended.zone);
  const bool is_secret = ended.day >= world.today || !zone || zone->closed;
  if (is_secret) return;
  Text outcome{worded<"run.over_for_watchers", "{name}'s run is over.">(name_of(player)),
               Color::bright_white};
  keep_for_broadcast(player, Prose{std::move(outcome.add(figures_of(ended.summary)))});
}

}  // namespace

void narrate(World& world, const RunBegan& began) {
  const Thing& player = subject_of(world, began.player);
  if (!is_in_run(player)) return;
  tell(world, began.player,
       {worded<"run.began", "All that you own waits outside, and you have one life.">(),
        Color::bright_yellow});
  if (record_of(player).run->day) tell(world, began.player, {terms_of_daily(player), Color::bright_yellow});
  if (Text choice = hint_about_classes(player); !choice.empty()) tell(world, began.player, std::move(choice));
  tell_group_of_run(world, player);
}

void narrate(World& world, const Descended& descended) {
  const Thing& player = subject_of(world, descended.player);
  if (!is_in_run(player)) return;
  const int depth = player.place().level->depth();
  const Thing* first = world.things.find(descended.first);
  const std::string line =
      first == nullptr || first == &player
          ? worded<"run.you_descend", "You go down to level {depth}.">(depth)
          : worded<"run.all_descend", "{name} takes you all down to level {depth}.">(name_of(*first), depth);
  tell(world, descended.player, {line, Color::bright_green});
  // The full screen keeps the hand in view by itself.
  if (Text hand = hand_view(world, player); !hand.empty() && !screen_of(player).keys)
    tell(world, descended.player, std::move(hand));
}

void narrate(World& world, const ShuffleIsNear& warning) {
  const Prose line{
      {worded<"run.shuffle_is_near", "The walls tremble. This level will be dealt anew in {time}.">(
           time_in_words(warning.turns, TimeUnit::turn)),
       Color::bright_magenta}};
  for (Thing* player : warning.level->players) send(world, *player, line);
}

void narrate(World& world, const CardKept& kept) {
  const Thing& card = subject_of(world, kept.card);
  Text line{worded<"cards.kept", "You keep {card}.">(name_of(card)) + " ", Color::bright_green};
  tell(world, kept.player, std::move(line.append(card.item->description)));
}

void narrate(World& world, const DiedInRun& died) {
  const Thing& player = subject_of(world, died.death.victim);
  Text heading{worded<"death.you_died", "You have died.">(), Color::bright_red};
  heading.add("\n  " + worded<"run.killed_by", "Killed by {killer} on level {depth}.">(
                           killer_name(world, died.death), record_of(player).run->depth));
  add_to_ending(player, heading);
  tell(world, player.id, std::move(heading));
  tell_group_of_death(world, died.death);
}

void narrate(World& world, const RunEnded& ended) {
  Thing& player = *world.things.find_even_if_gone(ended.player);
  Text summary{worded<"run.over", "Your run is over, and you have back all that you left outside.">(),
               Color::bright_white};
  summary.add(figures_of(ended.summary));
  if (!ended.new_title.empty())
    summary.add("\n  " + worded<"run.new_title", "You have earned the title {title}.">(ended.new_title),
                Color::bright_green);
  if (ended.summary.rank)
    summary.add("\n  " + worded<"run.rank", "That is number {rank} of all time.">(*ended.summary.rank),
                Color::bright_yellow);
  if (!ended.is_scored) summary.add("\n  " + worded<"run.not_scored", "It goes on no board.">());
  add_to_ending(player, summary);
  tell(world, player, std::move(summary));
  broadcast_ending(world, player, ended);

  const Board board{ended.zone, ended.day, ended.was_in_company};
  for (Text& line : board_view(world, board, kPlacesShownAtTheEnd, player))
    tell(world, player, std::move(line));
  const auto zone = world.defs->zone(ended.zone);
  if (zone && zone->run && !zone->run->ended.empty()) tell(world, player, zone->run->ended);
}

}  // namespace riffle::world
