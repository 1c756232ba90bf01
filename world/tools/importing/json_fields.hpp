#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/tools/importing/json_adventure.hpp"

namespace riffle::world::adventure {

/// The keys that games use for one thing, the likeliest first, and each as `folded_key` gives it.
using Synonyms = std::vector<std::string_view>;

/// `startRoom`, `start_room` and `Start Room` are all `startroom`.
std::string folded_key(std::string_view key);
bool is_container(const Node& node);
/// Text or a whole number, as a reference.
std::optional<Reference> as_reference(const Node& node);

/// The members of one object. Each is taken at most once, so that those which are left can be reported.
class Fields {
 public:
  Fields(const Node& object, const SourceFile& file);

  /// Each passes over a member whose value is of another type.
  std::string take_text(const Synonyms& keys);
  std::optional<Reference> take_reference(const Synonyms& keys);
  std::optional<bool> take_truth(const Synonyms& keys);
  const Node* take_container(const Synonyms& keys);
  void take(const Node& member);

  /// Those not taken yet, in the file's order.
  [[nodiscard]] std::vector<const Node*> rest() const;

 private:
  const Node* take_first(const Synonyms& keys, bool (*fits)(const Node&));

  const Node& object_;
  const SourceFile& file_;
  std::vector<std::string> keys_;  ///< Folded. Like `is_taken_`, it has an entry for each member.
  std::vector<bool> is_taken_;
};

/// Counts the keys that nothing took, so that the report has a line for each key and not for each use of it.
class UnusedKeys {
 public:
  /// `owner` is a noun such as "room".
  void add(const Fields& fields, std::string_view owner);
  void report_to(SourceFile& file) const;

 private:
  struct Uses {
    std::uint32_t first_line = 0;
    std::int64_t count = 0;
  };
  std::map<std::pair<std::string, std::string>, Uses> by_owner_and_key_;
};

}  // namespace riffle::world::adventure
