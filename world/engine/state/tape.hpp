#pragma once

#include <string>
#include <string_view>

#include "world/base/units.hpp"

namespace riffle::world {

/// What a builder types and reads, in the form of a `.play` file, while they `record`.
class Tape {
 public:
  Tape(std::string test_name, std::string player, std::string opening, Tick now)
      : name(std::move(test_name)), player_(std::move(player)), text_(std::move(opening)), last_(now) {}

  void add_typed(Tick now, std::string_view line);
  void add_read(Tick now, std::string_view text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool has_commands() const { return has_commands_; }
  /// Nothing more is added then.
  [[nodiscard]] bool is_full() const;

  const std::string name;

 private:
  void catch_up(Tick now);

  std::string player_;
  std::string text_;
  Tick last_;
  bool has_commands_ = false;
};

}  // namespace riffle::world
