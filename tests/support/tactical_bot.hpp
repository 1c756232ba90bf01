#pragma once

#include "tests/support/reflex_bot.hpp"

namespace riffle::test {

/// It knows of monsters, cards and items what `examine` tells a player who has met them once.
class TacticalBot final : public ReflexBot {
 public:
  TacticalBot(RunScreen& screen, std::string class_id) : ReflexBot(screen), class_id_(std::move(class_id)) {}

 private:
  void keep_a_card(const Lines& hand) override;
  bool fight() override;
  bool recover() override;
  bool wants(const std::string& name, const ItemFacts& item) override;
  bool hurry() override;
  void make_use_of_loot() override;

  bool save_itself();
  bool use_an_item();
  bool use_a_skill();
  bool make_for_a_passage();
  bool back_away_from(const Sight& foe);
  bool try_something_unknown();
  bool step(world::Point side);
  bool uses_any(const std::string& verb, const Lines& names, const std::string& target = {});
  [[nodiscard]] int foes_within(int cells) const;
  [[nodiscard]] bool is_a_hard_fight() const;

  std::string class_id_;
  /// Turns for which it has let a foe come to it.
  int turns_waited_ = 0;
  int steps_backed_ = 0;
};

}  // namespace riffle::test
