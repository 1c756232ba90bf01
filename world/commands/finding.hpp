#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/state/world.hpp"

// From the words that a player typed to the things, people and ways that they mean.

namespace riffle::world {

struct Choices {
  std::vector<Thing*> things;
  bool many = false;  ///< The player said `all`.
  std::string why_not;

  explicit operator bool() const { return !things.empty(); }
  [[nodiscard]] Thing& one() const { return *things.front(); }
};

/// Reads `sword`, `long sw`, `2.sword`, `all` and `all.sword`. `missing` has `{}` where the words go.
Choices choose(std::string_view phrase, const std::vector<Thing*>& among, std::string_view missing);
Choices choose_carried(const Thing& player, std::string_view phrase);
/// Carried, or else in the player's place.
Choices choose_nearby(const Thing& player, std::string_view phrase);
/// In sight, nearest first. With no words, the player's foe or the nearest hostile monster.
Choices choose_target(const World& world, const Thing& player, std::string_view phrase);
/// Among those in the game, or with `away_too` among all characters and by the whole name.
Choices choose_player(const World& world, std::string_view name, bool away_too = false);
/// The creatures that the player could hand something to or talk to.
std::vector<Thing*> creatures_at_hand(const Thing& player);

struct WayChoice {
  std::optional<Way> way;
  bool is_exact = false;
  std::vector<std::string> rivals;  ///< If several fit.
};
/// By its name, a prefix of it, or some of its words.
WayChoice choose_way(Place from, std::string_view phrase);

/// Whether each word of `phrase`, in lower case, begins one of `keywords`.
bool fits(std::string_view phrase, const std::vector<std::string>& keywords);
/// Splits `sword in bag` at the first of `links` that stands alone, or with none at the last blank.
std::pair<std::string_view, std::string_view> split_at(std::string_view args,
                                                       std::initializer_list<std::string_view> links,
                                                       bool or_last_blank);

/// A phrase such as `25 gold`.
struct Amount {
  bool is_gold = false;
  std::optional<Gold> coins;  ///< Unset if the number will not do.
};
Amount read_amount(const Thing& player, std::string_view phrase);

}  // namespace riffle::world
