#include "world/play/commands/examining.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/mail.hpp"
#include "world/play/commands/scenery.hpp"
#include "world/play/commands/shopping.hpp"
#include "world/play/commands/using.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/ways.hpp"
#include "world/play/view/thing_view.hpp"

namespace riffle::world {
namespace {

struct NoticeBoard {};
using Sight = std::variant<Thing*, const Detail*, NoticeBoard, Way>;

/// All that can be looked at from where the actor stands.
struct Sights {
  std::vector<Sight> sights;
  std::vector<Candidate> candidates;
  std::vector<Thing*> things;
  std::vector<const Detail*> details;

  void add(Sight sight, Candidate candidate) {
    sights.push_back(sight);
    candidates.push_back(std::move(candidate));
  }
};

Sights sights_for(const Call& call) {
  Sights all{.things = call.actor.contents()};
  std::ranges::copy(things_in_sight(call.actor), std::back_inserter(all.things));
  const auto add_details = [&](std::span<const Detail> details) {
    for (const Detail& detail : details) all.details.push_back(&detail);
  };
  const RoomDef* room = visible_room(call.actor);
  if (room != nullptr) add_details(room->details);
  for (Thing* thing : all.things) {
    all.add(thing, candidate_for(*thing));
    if (thing->appearance() != nullptr) add_details(thing->appearance()->details);
  }
  for (const auto& [glyph, mark] : call.level().zone->legend) {
    if (mark.terrain) all.details.push_back(&mark.terrain->look);
  }
  for (const Detail* detail : all.details) all.add(detail, {.keywords = detail->keywords});
  if (room != nullptr && room->board)
    all.add(NoticeBoard{}, {.name = worded<"board.name", "the board">(),
                            .keywords = word_list<"board.keywords", "board, notice, notices">.accepted()});
  for (const Way& way : call.level().ways_from(call.actor.place().spot)) {
    if (way.door != nullptr) {
      all.add(way, {.keywords = candidate_for_door(way).keywords});
    } else if (!parse_direction(way.name)) {
      all.add(way, {.keywords = keywords_of(exit_name(way.name))});
    }
  }
  return all;
}

Text view_along(const Call& call, const Way& way) {
  Text text = way.written != nullptr ? way.written->description.text() : Text{};
  const bool is_named = !parse_direction(way.name);
  if (text.empty() && is_named) text = mention_of(call.actor, keywords_of(way.name));
  const auto add = [&](const std::string& sentence) { text.add(text.empty() ? "" : " ").add(sentence); };
  if (way.door != nullptr) {
    const bool is_open = call.level().door_state(call.actor.place().spot, way) == DoorState::open;
    add(worded<"examine.door", "The {door} is {is_open|yes=open|closed}.">(door_name(*way.door), is_open));
  } else if (text.empty()) {
    add(worded<"examine.open_way", "The way is open.">());
  } else if (is_named && way.written != nullptr && way.written->description.empty()) {
    add(worded<"examine.how_to_go", "To go there, type: {exit}">(exit_name(way.name)));
  }
  return text;
}

Result describe_thing(const Call& call, const Thing& thing) {
  if (thing.is_container() && whereabouts(thing) != call.actor.place())
    return call.reply(
        worded<"examine.too_far", "{Container}. You are too far off to see into it.">(name_of(thing)));
  return call.reply(examined(thing));
}

Result describe(const Call& call, const Sights& all, const Sight& sight, std::string_view text) {
  return std::visit(Overloaded{[&](const Thing* thing) {
                                 // A detail of the same name is part of the picture.
                                 const auto is_named = [&](const Detail* detail) {
                                   return fits(text, detail->keywords);
                                 };
                                 if (const auto detail = std::ranges::find_if(all.details, is_named);
                                     detail != all.details.end())
                                   call.reply((*detail)->text);
                                 return describe_thing(call, *thing);
                               },
                               [&](const Detail* detail) { return call.reply(detail->text); },
                               [&](NoticeBoard) { return show_board(call); },
                               [&](const Way& way) { return call.reply(view_along(call, way)); }},
                    sight);
}

/// Whatever the prose speaks of can be looked at, even if nothing answers to that word.
std::optional<Result> describe_from_prose(const Call& call, const Sights& all, std::string_view text) {
  if (split_words(text).size() > kMostWordsInPhrase) return std::nullopt;
  if (auto ware = describe_ware(call, text)) return ware;
  const std::vector<std::string> words = keywords_of(text);
  for (const Thing* thing : all.things) {
    const Text presence = written_presence_of(*thing);
    if (thing->holder() != nullptr || fit_of(words, keywords_of(presence.chars)) < Fit::plural) continue;
    call.reply(presence);
    return describe_thing(call, *thing);
  }
  if (const std::string sentence = mention_of(call.actor, words); !sentence.empty())
    return call.reply(sentence);
  if (const WayChoice exit = choose_way(call.actor.place(), text); exit.way)
    return call.reply(view_along(call, *exit.way));
  return std::nullopt;
}

Result describe_selected(const Call& call, const Sights& all, const Selection& selection,
                         std::string_view text) {
  if (selection) return describe(call, all, all.sights[selection.one()], text);
  const std::optional<Result> described =
      selection.confidence == 0 ? describe_from_prose(call, all, text) : std::nullopt;
  return described ? *described : refused(selection.why_not);
}

bool has_writing(const Thing& thing) {
  return thing.item && !(thing.item->description.empty() && description_of(thing).empty());
}

Result read(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  Sights all = sights_for(call);
  const auto is_scroll = [&](const Thing& thing) {
    return is_used_by(call.world, thing, Usage::read) && whereabouts(thing) == call.actor.place();
  };
  for (std::size_t index = 0; index < all.things.size(); ++index) {
    const Thing& thing = *all.things[index];
    all.candidates[index].suits = is_scroll(thing) || (has_writing(thing) && !thing.item->wear);
  }
  const Selection selection = select(call.args, all.candidates, {});
  const bool is_thing = selection && selection.one() < all.things.size();
  if (is_thing && is_scroll(*all.things[selection.one()])) return use_by(call, Usage::read);
  if (selection.confidence == 0 && !splits_at(call.args, {small_word<"on">, small_word<"at">}).empty())
    return use_by(call, Usage::read);
  if (is_thing && !all.candidates[selection.one()].suits) {
    const Thing& thing = *all.things[selection.one()];
    // A prefix of something with nothing to read is a worse guess than a word of the room's prose.
    const bool is_a_guess = fit_of(keywords_of(call.args), keywords_for(thing)) == Fit::prefix;
    if (const auto described = is_a_guess ? describe_from_prose(call, all, call.args) : std::nullopt)
      return *described;
    if (has_writing(thing)) return describe_thing(call, thing);
    return refused(worded<"read.nothing_on_it", "There is nothing to read on {thing:the}.">(name_of(thing)));
  }
  return describe_selected(call, all, selection, call.args);
}

}  // namespace

Result examine(const Call& call) {
  const std::string_view text = without_leading(
      call.args, {small_word<"at">, small_word<"in">, small_word<"into">, small_word<"inside">});
  if (text.empty()) return wrong_usage();
  if (means_oneself(call.actor, text)) return call.reply(examined(call.actor));
  if (read_direction(text)) {
    if (const WayChoice exit = choose_way(call.actor.place(), text); exit.way)
      return call.reply(view_along(call, *exit.way));
  }
  const Sights all = sights_for(call);
  if (const Chosen tagged = text.starts_with('@') ? choose(text, all.things) : Chosen{})
    return describe_thing(call, tagged.one());
  return describe_selected(call, all, select(text, all.candidates, {}), text);
}

std::vector<Command> examining_commands() {
  return {
      {.name = "examine",
       .aliases = {"x"},
       .given_by = GivenBy::any_player,
       .usage = "examine THING",
       .help = "See something's description, its numbers and what it holds.",
       .run = examine},
      {.name = "read",
       .pace = Pace::turn,
       .given_by = GivenBy::any_player,
       .usage = "read THING",
       .help = "Read a sign, a book or a notice board, or speak the words of a scroll.",
       .run = read},
  };
}

}  // namespace riffle::world
