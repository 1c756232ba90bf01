#pragma once

#include "world/engine/state/authors.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Whether a player is told of that one's comings and goings.
bool minds_passing_of(const World& world, const Thing& viewer, const Thing& mover);
/// A line of speech. It is made once, however many hear it. All that a player says to others is delivered
/// through this, which is where mutes, ignoring and reports go by its author, whoever voices it.
class SpokenLine {
 public:
  /// `alias` stands for a talker who is unseen.
  SpokenLine(const World& world, const Thing& talker, std::string_view channel, Text line,
             std::string_view alias = {});

  /// For a line that is addressed to one creature.
  SpokenLine& meant_for(const Thing& addressee);
  /// For a line that may not show what its author typed. A report has this in its place.
  SpokenLine& quoted_as(const Prose& quotation);

  /// Unless its author is muted or the listener ignores them. It is kept for one who might have missed it, or
  /// may report it.
  void tell_to(World& world, Thing& listener) const;
  /// As it is kept.
  [[nodiscard]] Remark remark(World& world) const;

 private:
  Author author_;
  CharacterId to_;
  bool is_muted_ = false;
  Prose prose_;
  std::optional<Prose> quotation_;
  Speech speech_;
  bool is_private_;
  bool is_on_a_channel_;  ///< Which has one history for all.
};

/// For a player who is back after a dropped link.
void tell_what_was_missed(World& world, Thing& player);

}  // namespace riffle::world
