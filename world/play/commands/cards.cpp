#include "world/engine/rules/runs.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/selection.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

Result list_cards(const Call& call) {
  std::vector<Text> lines;
  for (const Thing* card : only(call.actor.contents(), &Thing::is_card)) {
    Text line{fmt::format("  {}. ", capitalized(name_of(*card))), Color::bright_cyan};
    lines.push_back(std::move(line.append(card->item->description)));
  }
  lines.emplace(lines.begin(), lines.empty() ? worded<"cards.none_held", "You hold no cards.">()
                                             : worded<"cards.held", "You hold:">());
  if (Text hand = hand_view(call.world, call.actor); !hand.empty()) lines.push_back(std::move(hand));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result keep(const Call& call) {
  const auto hand = runs().hand_of(call.world, call.actor);
  if (hand.empty())
    return refused(worded<"cards.none_dealt", "You have been dealt no cards to choose from.">());
  if (call.args.empty()) return call.reply(hand_view(call.world, call.actor));
  if (const auto number = parse_count(call.args, kMostGold)) {
    if (*number < 1 || *number > std::ssize(hand))
      return refused(worded<"cards.bad_number", "Choose a number from 1 to {most}.">(hand.size()));
    return call.attempt_freely(Keep{call.actor, hand[static_cast<std::size_t>(*number - 1)]});
  }
  std::vector<Candidate> candidates;
  for (const auto& card : hand) candidates.push_back({card->name, card->keywords});
  const Selection chosen = select(
      call.args, candidates,
      {wording<"missing.card", "You have not been dealt {words|empty=such thing|{words}}.">, Stakes::costly});
  return chosen ? call.attempt_freely(Keep{call.actor, hand[chosen.one()]}) : refused(chosen.why_not);
}

}  // namespace

std::vector<Command> card_commands() {
  return {
      {.name = "cards",
       .help = "List the cards that you hold, and any that you have to choose from.",
       .run = list_cards},
      {.name = "keep",
       .usage = "keep NUMBER | CARD",
       .help = "Keep one of the cards that you are dealt at a stair of a run.",
       .run = keep},
  };
}

}  // namespace riffle::world
