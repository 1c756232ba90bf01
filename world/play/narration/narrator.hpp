#pragma once

#include "world/engine/rules/consequences.hpp"

namespace riffle::world {

/// Turns each event into sentences. It changes nothing but screens, and emits nothing.
class Narrator final : public Listener {
 public:
  void react(World& world, const Event& event) override;
  /// Brings live maps up to date.
  void after_chain(World& world) override;
};

}  // namespace riffle::world
