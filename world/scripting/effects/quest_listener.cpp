#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/rules/quests.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/phrase.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/view/quest_view.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/effects/outcomes.hpp"

namespace riffle::world {
namespace {

using StepKind = StepDef::Kind;

bool is_of(const std::optional<DefinitionRef>& wanted, const Thing& thing) {
  return wanted && thing.appearance() != nullptr && thing.appearance()->key == wanted->key &&
         !earns_nothing(thing);
}

/// Null if it is no player, or one who has left the game.
Thing* quester(const World& world, ThingId id) {
  Thing* player = world.things.find(id);
  return player != nullptr && player->is_player() && player->place() ? player : nullptr;
}

/// Those whose current step is of that kind and passes `test`.
template <class Test>
std::vector<std::shared_ptr<const QuestDef>> waiting_for(const World& world, const Thing& player,
                                                         StepKind kind, const Test& test) {
  auto quests = quests_under_way(world, player);
  std::erase_if(quests, [&](const auto& quest) {
    const StepDef* step = current_step(player, *quest);
    return step == nullptr || step->kind != kind || !test(*step);
  });
  return quests;
}

auto wanting_gift(const World& world, const Thing& player, const Thing& receiver, const Thing& gift) {
  return waiting_for(world, player, StepKind::give, [&](const StepDef& step) {
    return is_of(step.monster, receiver) && is_of(step.item, gift);
  });
}

class Quests final : public ListenerOf<Quests> {
 public:
  [[nodiscard]] bool welcomes(const World& world, const Thing& giver, const Thing& receiver,
                              const Thing* gift) const override {
    return gift != nullptr && !wanting_gift(world, giver, receiver, *gift).empty();
  }

  void add_topics(const World& world, const Thing& asker, const Thing& monster,
                  std::vector<std::string>& topics) const override {
    const auto is_to_be_asked = [&](const StepDef& step) {
      return is_of(step.monster, monster) && !step.about.empty();
    };
    for (const auto& quest : waiting_for(world, asker, StepKind::talk, is_to_be_asked))
      topics.push_back(lowercase(current_step(asker, *quest)->about));
  }

  static void on(World& world, const TalkedTo& talk) {
    Thing* player = quester(world, talk.actor);
    const Thing* monster = world.things.find(talk.monster);
    if (player == nullptr || monster == nullptr || earns_nothing(*monster)) return;
    const auto met = waiting_for(world, *player, StepKind::talk, [&](const StepDef& step) {
      return is_of(step.monster, *monster) && step.about.empty();
    });
    for (const auto& quest : met) advance_quest(world, *player, *quest);
    world.chain.is_answered |= !met.empty();

    const auto [first, last] = world.defs->rules.quests_by_giver.equal_range(monster->monster->key);
    for (auto entry = first; entry != last; ++entry) {
      const auto quest = world.defs->quest(entry->second->key);
      if (std::ranges::count(met, quest) == 0)
        world.chain.is_answered |= offer(world, *player, *quest, *monster);
    }
  }

  static void on(World& world, const Asked& asked) {
    Thing* player = quester(world, asked.actor);
    const Thing* monster = world.things.find(asked.monster);
    if (player != nullptr && monster != nullptr) bring_up(world, *player, *monster, asked.topic);
  }

  static void on(World& world, const Said& said) {
    Thing* player = quester(world, said.speaker);
    if (player == nullptr || quests_under_way(world, *player).empty()) return;
    for (const Thing* monster : monsters_within_talk(*player)) bring_up(world, *player, *monster, said.words);
  }

  /// A step takes no more of a bundle than it needs.
  static void on(World& world, const Given& given) {
    review(world, given.receiver);
    Thing* player = quester(world, given.actor);
    const Thing* receiver = world.things.find(given.receiver);
    Thing* gift = world.things.find(given.held);
    if (player == nullptr || receiver == nullptr || gift == nullptr || gift->holder() != receiver) return;
    const auto quests = wanting_gift(world, *player, *receiver, *gift);
    if (quests.empty()) return;

    const QuestDef& quest = *quests.front();
    const StepDef& step = *current_step(*player, quest);
    const auto taken = static_cast<int>(
        std::min<std::int64_t>(given.what.amount, step.count - count_toward(*player, quest, step)));
    for (Thing* inner : std::vector{gift->contents()}) hand_back(world, *inner, *player);
    if (taken < given.what.amount) return_gift(world, given, given.what.amount - taken);
    use_up_gift(world, *gift, taken);
    world.chain.is_answered = true;
    advance_quest(world, *player, quest, taken);
  }

  static void on(World& world, const Killed& killed) {
    const Thing* victim = world.things.find(killed.victim);
    Thing* killer = quester(world, killed.killer);
    if (victim == nullptr || killer == nullptr) return;
    std::vector<Thing*> credited = companions_of(*killer);
    credited.push_back(killer);
    for (Thing* player : credited) {
      for (const auto& quest : waiting_for(world, *player, StepKind::kill,
                                           [&](const StepDef& step) { return is_of(step.monster, *victim); }))
        advance_quest(world, *player, *quest);
    }
  }

  static void on(World& world, const Entered& entered) { review(world, entered.mover); }
  static void on(World& world, const Taken& taken) { review(world, taken.actor); }
  static void on(World& world, const Bought& bought) { review(world, bought.actor); }
  static void on(World& world, const ItemReceived& received) { review(world, received.creature); }

  /// An edit may have taken away the last step that someone had left.
  static void on(World& world, const ZonesLoaded& /*loaded*/) {
    for (const auto& [name, player] : world.online) {
      review(world, player->id);
      if (!record_of(*player).quests.empty()) mark_for_presenting(world, *player);
    }
  }

 private:
  static void review(World& world, ThingId id) {
    Thing* player = quester(world, id);
    if (player == nullptr) return;
    for (const auto& quest : quests_under_way(world, *player)) review_quest(world, *player, *quest);
  }

  static void bring_up(World& world, Thing& player, const Thing& monster, std::string_view words) {
    const auto is_met = [&](const StepDef& step) {
      return is_of(step.monster, monster) && mentions(words, step.about);
    };
    for (const auto& quest : waiting_for(world, player, StepKind::talk, is_met)) {
      advance_quest(world, player, *quest);
      world.chain.is_answered = true;
    }
  }

  /// Returns whether the giver had anything to say of it.
  static bool offer(World& world, Thing& player, const QuestDef& quest, const Thing& giver) {
    const Objection objection = check_start(world, player, quest);
    if (!objection) {
      start_quest(world, player, quest, &giver);
    } else if (is_on_quest(player, quest.key)) {
      world.emit(QuestAdvanced{player.id, &quest});
    } else if (quest.repeat && has_finished(player, quest.key)) {
      tell(world, player,
           {worded<"quests.not_now", "{quest}: {reason}">(quest.name, objection->why), Color::gray});
    } else {
      return false;
    }
    return true;
  }
};

}  // namespace

std::unique_ptr<Listener> quest_listener() { return std::make_unique<Quests>(); }

}  // namespace riffle::world
