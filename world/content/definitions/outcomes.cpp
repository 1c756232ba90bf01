#include "world/content/definitions/outcomes.hpp"

namespace riffle::world {

const OutcomeFacts& facts(const Outcome& outcome) {
  return std::visit([](const auto& one) -> const OutcomeFacts& { return one.kFacts; }, outcome);
}

}  // namespace riffle::world
