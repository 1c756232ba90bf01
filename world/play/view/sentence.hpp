#pragma once

#include <string_view>

#include "world/engine/state/world.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

/// From this each viewer gets their own sentence:
///
///   tell_witnesses(world, {narration<"door.knock", "{Actor} {actor|you=knock|knocks}.">, actor.id});
///
/// The pattern's slots are `actor`, `target`, `object`, `price`, and one of any other name for the `words`.
struct Sentence {
  Wording pattern;
  ThingId actor;
  ThingId target;
  std::string_view object;  ///< Those who cannot see the actor are told "something".
  std::string_view words;
  Place place;                        ///< Where the actor did it, if they are there no longer.
  Color target_color = Color::plain;  ///< Of the target's sentence.
  bool tells_actor = true;
  bool is_passing_by = false;  ///< Those who ignore the actor, or are watching something, are spared it.
  Gold price = 0;
  std::string_view aside;           ///< Told to the actor alone, afterwards.
  bool actor_knows_target = false;  ///< The actor is told its name though it is in another room.
  // What `object` and `words` name, if they are things. A viewer with a view of their own gets their name for
  // it.
  Glimpse what;
  ThingId named_in_words;
};

Place place_of_action(const World& world, const Sentence& sentence);

/// All that a sentence depends on in its viewer. Those who share one are told the same.
struct Viewpoint {
  enum class Of : std::uint8_t { oneself, seen, unseen };

  Of actor = Of::seen;
  Of target = Of::seen;
  ThingId viewer;  ///< It is set only where each player has a view of their own.
  auto operator<=>(const Viewpoint&) const = default;
};

/// Works out the viewpoints of an audience. All in one room see alike, so that is worked out once.
class Viewpoints {
 public:
  Viewpoints(const World& world, const Sentence& sentence);
  Viewpoint of(const Thing& viewer);

 private:
  const Thing& actor_;
  const Thing* target_;
  bool actor_knows_target_;
  bool has_own_views_;
  bool is_either_elusive_;
  Place place_;
  Place last_room_;
  Viewpoint in_last_room_;
};

std::string render(const World& world, const Sentence& sentence, Viewpoint viewpoint);
/// For a sentence that has only an actor and words, with `who` for so many actors.
std::string render_for_many(Wording pattern, std::string_view who, std::size_t count, std::string_view words);

std::string render(const World& world, const Sentence& sentence, const Thing& viewer);
/// For a builder's `pattern`, in which `$n` is the actor, `$t` the target, and `$(nod|nods)` agrees with the
/// actor.
std::string render_social(const World& world, std::string_view pattern, const Sentence& parties,
                          Viewpoint viewpoint);

/// What stands for a creature that is not seen.
std::string unseen_name(const Thing& creature);
std::string someone();

/// Whether anyone who would be told has a name of their own for the things in it.
bool is_seen_differently(const World& world, const Sentence& sentence);
/// To the actor, the target, and whoever witnesses either.
void tell_witnesses(World& world, const Sentence& sentence);

}  // namespace riffle::world
