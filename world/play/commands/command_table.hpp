#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "world/play/commands/dialect.hpp"

namespace riffle::world {

/// The words of one ruleset's games: its own layer over the base, in one order.
class CommandTable {
 public:
  struct Entry {
    std::string_view word;
    const Command* command = nullptr;
    bool is_of_dialect = false;  ///< The ruleset has the word, or the command.
  };

  /// `base` has to outlive it.
  CommandTable(const std::vector<Command>& base, const Dialect& dialect);
  CommandTable(const CommandTable&) = delete;
  CommandTable& operator=(const CommandTable&) = delete;

  /// Null if there is no such word. It must be in lower case.
  [[nodiscard]] const Entry* whole(std::string_view word) const;
  /// The first word that begins so, of the listed commands that `role` may give. Null if there is none.
  [[nodiscard]] const Entry* abbreviated(std::string_view prefix, Role role) const;
  [[nodiscard]] const std::vector<Entry>& entries() const { return in_order_; }

 private:
  std::vector<Command> own_;
  std::vector<Entry> in_order_;
  std::map<std::string_view, std::size_t> by_word_;
};

}  // namespace riffle::world
