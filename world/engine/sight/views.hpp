#pragma once

// What scripts show to one player in place of the ordinary. Code that makes text for one viewer says who that
// is, and then `name_of`, `keywords_for`, `title_of` and `description_of` give what that viewer is shown:
//
//   const SeenBy seen{world, player};
//   tell(world, player, name_of(stranger));

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Each part is set only if it differs from the ordinary.
struct View {
  std::optional<std::string> name;
  std::optional<Text> description;
  std::optional<Text> presence;
};

/// What one listener makes of some words.
struct Heard {
  std::string words;  ///< If it is empty, they hear nothing.
  std::string aside;
};

using PromptFields = std::map<std::string, Text, std::less<>>;

/// Whoever works the views out. Nothing that it does changes the world.
class Views {
 public:
  Views() = default;
  Views(const Views&) = delete;
  Views& operator=(const Views&) = delete;
  virtual ~Views() = default;

  [[nodiscard]] virtual bool describes() const = 0;
  [[nodiscard]] virtual bool changes_speech() const = 0;
  virtual View view_of(const Thing& viewer, const Thing& subject) = 0;
  virtual View view_of(const Thing& viewer, Place subject) = 0;
  virtual PromptFields prompt_fields(const Thing& player) = 0;
  /// `manner` is "say", "whisper" or "shout".
  virtual Heard heard_by(const Thing& listener, const Thing& speaker, std::string_view manner,
                         std::string_view words) = 0;
};

/// Whether two players may be shown one thing differently.
inline bool has_own_views(const World& world) {
  return world.scripts.views != nullptr && world.scripts.views->describes();
}

/// While one lives, it says whose view is meant. The innermost counts.
class SeenBy {
 public:
  /// With `parser`, the viewer's words name what they were shown, and all names are still the ordinary ones.
  /// That is for a command whose text goes to others.
  enum class Scope : std::uint8_t { everything, parser };

  /// Nobody's view, for what is kept or is shown to many.
  SeenBy() : outer_(std::exchange(innermost_, this)) {}
  SeenBy(const World& world, const Thing& viewer, Scope scope = Scope::everything) : SeenBy() {
    if (!viewer.is_player()) return;
    if (has_own_views(world)) views_ = world.scripts.views;
    world_ = &world;
    viewer_ = &viewer;
    scope_ = scope;
  }
  SeenBy(const SeenBy&) = delete;
  SeenBy& operator=(const SeenBy&) = delete;
  ~SeenBy() { innermost_ = outer_; }

  /// Null unless a player is meant whose view may differ from the ordinary.
  static const Thing* viewer() {
    return innermost_ != nullptr && innermost_->views_ != nullptr ? innermost_->viewer_ : nullptr;
  }
  /// A player's description and presence may be their own words, so mutes and ignoring hold for them.
  static bool is_spared_looks_of(const Thing& subject);
  /// Null if the ordinary is meant. It is good until the next call.
  static const View* view_of(const Thing& subject, Scope needed = Scope::everything) {
    return is_in_force(needed) ? &innermost_->look_at(subject) : nullptr;
  }
  static const View* view_of(Place subject) {
    return is_in_force(Scope::everything) ? &innermost_->look_at(subject) : nullptr;
  }
  /// For after the world may have changed, since a view is worked out only once.
  static void look_again();

 private:
  static bool is_in_force(Scope needed) {
    return viewer() != nullptr && (needed == Scope::parser || innermost_->scope_ == Scope::everything);
  }
  const View& look_at(const Thing& subject) const;
  const View& look_at(Place subject) const;

  static constinit inline thread_local const SeenBy* innermost_ = nullptr;
  const SeenBy* outer_;
  const World* world_ = nullptr;
  Views* views_ = nullptr;
  const Thing* viewer_ = nullptr;
  Scope scope_ = Scope::everything;
  mutable std::map<ThingId, View> things_;
  mutable std::optional<std::pair<Place, View>> last_place_;
};

/// The rules run inside one of these: no name that they keep is one viewer's, and views are stale afterwards.
class WithoutViews {
 public:
  WithoutViews() { SeenBy::look_again(); }

 private:
  SeenBy nobody_;
};

/// A thing's name, as one player is shown it.
std::string name_shown_to(const World& world, const Thing& viewer, const Thing& thing);
/// As it is with nobody's view, for a line that goes to many.
std::string ordinary_name_of(const Thing& thing);

}  // namespace riffle::world
