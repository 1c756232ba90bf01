#pragma once

#include <functional>

#include "world/engine/rules/actions.hpp"
#include "world/play/grammar/selection.hpp"

// From the words that were typed to the things and people that they mean.

namespace riffle::world {

/// What a verb is after. The three functions are as the fields of `Candidate`, and may be left out.
struct Wanted {
  Asking asking;
  std::function<bool(const Thing&)> suits;
  std::function<int(const Thing&)> rank;
  std::function<bool(const Thing&)> is_among_all;
};

/// As a `rank`: of two things that are alike, one gives up a spare before a full bag, and that before what is
/// worn.
int reluctance_to_part_with(const Thing& thing);

struct Chosen {
  struct Pick {
    Thing* thing = nullptr;
    Portion portion;
  };
  std::vector<Pick> picks;
  bool is_all = false;
  Confidence confidence = 0;
  std::string why_not;

  explicit operator bool() const { return !picks.empty(); }
  [[nodiscard]] Thing& one() const { return *picks.front().thing; }
};

Candidate candidate_for(const Thing& thing);
/// "@17": names this very item or monster, for a list that is picked from.
std::string tag_of(const Thing& thing);
Chosen choose(std::string_view text, const std::vector<Thing*>& among, const Wanted& wanted = {});
/// What is loose comes before what is worn.
Chosen choose_carried(const Thing& actor, std::string_view text, Wanted wanted);
/// In sight, nearest first. With no words, the actor's foe or the nearest of the other side.
Chosen choose_foe(const World& world, const Thing& actor, std::string_view text);
/// The actor, by `me` or by name, or a creature beside them.
Chosen choose_friend(Thing& actor, std::string_view text);
/// Null unless a `SeenBy` names a viewer who knows exactly one player by that word, among those whom they see
/// or have lately heard.
Thing* player_shown_as(const World& world, std::string_view word);
/// Among those in the game, or with `away_too` among all characters and by the whole name.
Chosen choose_player(const World& world, std::string_view name, bool away_too = false);
/// Among those in the game, less any staff who are unseen to the seeker and have not just told them
/// something.
Chosen choose_player_for(const World& world, const Thing& seeker, std::string_view name);
bool means_oneself(const Thing& actor, std::string_view text);

/// What lies in the actor's place. Of several corpses, their own comes first, and then those worth looting.
std::vector<Thing*> things_lying_by(const Thing& actor);
/// What the actor carries, and then those.
std::vector<Thing*> things_within_reach(const Thing& actor);
/// The creatures that the actor could hand something to or talk to.
std::vector<Thing*> creatures_at_hand(const Thing& actor);

/// A phrase such as `25 gold`, for coins out of the actor's purse.
struct Coins {
  bool is_meant = false;
  std::optional<Gold> amount;
  std::string why_not;  ///< If they are meant and there is no amount.
};
Coins read_coins(const Thing& actor, std::string_view text);

}  // namespace riffle::world
