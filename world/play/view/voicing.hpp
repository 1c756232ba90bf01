#pragma once

#include <functional>

#include "world/play/view/hearing.hpp"

namespace riffle::world {

/// Words that are spoken aloud or acted out. All who are told get one shared line, unless scripts give each a
/// view of their own.
///
///   Voicing{world, ada, "shout", words, [](const std::string& name, std::string_view heard) { ...
///   }}.tell_to(bram);
class Voicing {
 public:
  /// Makes the line from the name by which the listener knows the talker, and from the words that they hear.
  using LineOf = std::function<Text(const std::string& name, std::string_view words)>;

  Voicing(World& world, const Thing& talker, std::string_view channel, std::string_view words, LineOf line_of)
      : world_(world), talker_(talker), channel_(channel), words_(words), line_of_(std::move(line_of)) {}

  /// The words are seen and not heard, so `hearing` has no say in them.
  Voicing& as_gesture();
  /// For listeners who cannot see the talker.
  Voicing& from_nowhere();
  /// For a line that is addressed to one creature.
  Voicing& meant_for(const Thing& addressee);

  void tell_to(Thing& listener);

 private:
  [[nodiscard]] Text line_with(std::string_view words) const;
  [[nodiscard]] SpokenLine spoken(Text line) const;
  /// For a report, which has to show the staff who said what.
  const Prose& as_it_was_said();

  World& world_;
  const Thing& talker_;
  std::string_view channel_;
  std::string_view words_;
  LineOf line_of_;
  const Thing* addressee_ = nullptr;
  bool is_gesture_ = false;
  bool is_unseen_ = false;
  std::optional<SpokenLine> shared_;
  std::optional<Prose> quotation_;
};

}  // namespace riffle::world
