#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "world/language/language.hpp"
#include "world/play/commands/dialect.hpp"

namespace riffle::world {

/// The words of one ruleset's games: its own layer over the base, in one order.
class CommandTable {
 public:
  struct Entry {
    std::string_view word;  ///< It is folded.
    const Command* command = nullptr;
    bool is_of_dialect = false;  ///< The ruleset has the word, or the command.
    std::string_view written = word;
    std::string_view english = word;  ///< The word by which the ruleset knows it.
    bool is_listed = true;            ///< Otherwise it works only in full, and is never suggested.
    bool is_offered = true;           ///< Otherwise the game has no use for the command.
  };

  /// The stock table, which is in English. `base` has to outlive it, and `layer` is the ruleset's id.
  CommandTable(const std::vector<Command>& base, const Dialect& dialect, std::string_view layer = {});
  /// The same commands under one game's words. `stock` has to outlive it.
  CommandTable(const CommandTable& stock, const Language& language, const std::set<std::string_view>& unused);
  CommandTable(const CommandTable&) = delete;
  CommandTable& operator=(const CommandTable&) = delete;

  /// Null if there is no such word. It must be folded.
  [[nodiscard]] const Entry* whole(std::string_view word) const;
  /// The first word that begins so, of the listed commands that `role` may give. Null if there is none.
  [[nodiscard]] const Entry* abbreviated(std::string_view prefix, Role role) const;
  [[nodiscard]] const std::vector<Entry>& entries() const { return in_order_; }

 private:
  void add(const Entry& entry);

  std::vector<Command> own_;
  std::deque<std::string> own_words_;
  std::vector<Entry> in_order_;
  boost::unordered_flat_map<std::string_view, std::size_t> by_word_;
};

}  // namespace riffle::world
