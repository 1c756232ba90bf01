#pragma once

#include <boost/json/object.hpp>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "world/base/units.hpp"

namespace riffle::world {

/// Turns the JSON of format 2 into that of format 3, for a database and for a handover. It spells out both
/// formats, so that it stays right when the world's types change. What it does not recognize it leaves as it
/// is, for the strict reader to refuse.
class FromFormat2 {
 public:
  /// Format 2 knew a character by name in many places.
  void add_character(std::string_view name, CharacterId id);
  /// Blank for a name that nobody has.
  CharacterId id_of(std::string_view name);
  /// The highest number of a guest whose name has been met.
  [[nodiscard]] std::uint64_t last_guest() const { return last_guest_; }

  // Each of these changes the details of one row, but for their "format".
  void convert_character(boost::json::object& details);
  void convert_record(std::string_view book, boost::json::object& details);
  static void convert_definition(boost::json::object& details);
  static void convert_once_effects(boost::json::object& details);

  std::string converted_handover(const std::string& json);

 private:
  std::map<std::string, CharacterId, std::less<>> ids_;  ///< By name in lower case.
  std::uint64_t last_guest_ = 0;
};

}  // namespace riffle::world
