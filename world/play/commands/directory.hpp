#pragma once

// What the zones define, as the staff look it up.

#include <optional>
#include <string>
#include <vector>

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

BOOST_DEFINE_FIXED_ENUM_CLASS(Category, std::uint8_t, room, monster, item, trigger, shop, quest, zone);

/// One line of a list of definitions.
struct DirectoryEntry {
  std::optional<int> number;
  std::string key;  ///< `zone:id`, or for what has no id, its zone.
  std::string name;
  std::string keywords;  ///< Words that find it, besides those of its name.
  std::string note;
  std::vector<std::string> flags;
  std::optional<int> level;
};

/// A heading, and under it lines such as "  Flags: dark, indoors".
class FactSheet {
 public:
  explicit FactSheet(std::string heading) : lines_{std::move(heading)} {}

  void add(std::string_view line);
  /// These two add nothing for an empty value.
  void add(std::string_view label, std::string_view value);
  void add_list(std::string_view label, const std::vector<std::string>& values);
  /// As "dex +1, str -2", without those that are 0.
  void add_numbers(std::string_view label, const StatValues& values);
  /// A line for each, under the label.
  void add_section(std::string_view label, const std::vector<std::string>& lines);
  [[nodiscard]] std::vector<std::string> lines() && { return std::move(lines_); }

 private:
  std::vector<std::string> lines_;
};

/// "30.toml:112"
std::string position_in(std::string_view file, std::uint32_t line);

/// A ruleset's part of the tools that find and inspect: its numbers, and the facts that only it knows.
class Directory {
 public:
  virtual ~Directory() = default;

  /// Of the room, monster, item or zone that has these extensions.
  [[nodiscard]] virtual std::optional<int> number_in(const Extensions& /*of_definition*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::vector<std::string> flags_in(const Extensions& /*of_definition*/) const {
    return {};
  }
  /// A few words about it, for its line in a list.
  [[nodiscard]] virtual std::string note_in(const Extensions& /*of_definition*/) const { return {}; }
  /// The `zone:id` of the room, monster or item with that number. It is empty if there is none.
  [[nodiscard]] virtual std::string key_numbered(const WorldDefs& /*defs*/, Category /*category*/,
                                                 int /*number*/) const {
    return {};
  }
  /// What the zone has besides the definitions that every game knows.
  [[nodiscard]] virtual std::vector<DirectoryEntry> entries_in(const WorldDefs& /*defs*/,
                                                               const ZoneDef& /*zone*/,
                                                               Category /*category*/) const {
    return {};
  }
  /// The ways in which the zone brings that monster, item or trigger into play, besides its spawns.
  [[nodiscard]] virtual std::vector<std::string> loads_in(const WorldDefs& /*defs*/, const ZoneDef& /*zone*/,
                                                          Category /*category*/, int /*number*/) const {
    return {};
  }

  /// Why one of the staff may not go straight there.
  [[nodiscard]] virtual Objection check_visit(const Thing& /*visitor*/, Place /*place*/) const {
    return std::nullopt;
  }

  /// For one of `entries_in`.
  virtual void describe(const WorldDefs& /*defs*/, Category /*category*/, const DirectoryEntry& /*entry*/,
                        FactSheet& /*sheet*/) const {}
  /// For the room, monster, item or zone that has these extensions.
  virtual void describe(const WorldDefs& /*defs*/, const Extensions& /*of_definition*/,
                        FactSheet& /*sheet*/) const {}
  virtual void describe(const World& /*world*/, Thing& /*thing*/, FactSheet& /*sheet*/) const {}
  virtual void describe(const World& /*world*/, Place /*place*/, FactSheet& /*sheet*/) const {}
};

/// That of the game's ruleset.
const Directory& directory_of(const WorldDefs& defs);
/// The `zone:id` of the room, monster or item whose number `word` is. It is empty for any other word.
std::string key_for_number(const WorldDefs& defs, Category category, std::string_view word);
std::optional<int> parse_definition_number(std::string_view word);
inline std::string_view zone_in_key(std::string_view key) { return key.substr(0, key.find(':')); }

}  // namespace riffle::world
