#pragma once

#include <map>
#include <memory>
#include <string>

#include "world/scripting/lua/roster.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {

/// The scripts of all the zones.
class Scripts {
 public:
  /// Starts those that are new or whose zones changed.
  void adopt(World& world);
  /// Starts afresh those that keep more than their limit, and says whether there were any. No handler may be
  /// running.
  bool restart_overgrown(World& world);

  [[nodiscard]] bool is_empty() const { return by_zone_.empty(); }
  [[nodiscard]] const std::map<std::string, std::unique_ptr<ZoneScript>, std::less<>>& by_zone() const {
    return by_zone_;
  }
  /// Whether any command of any script begins with this word, which must be folded.
  [[nodiscard]] bool has_verb(std::string_view word) const { return verbs_.contains(word); }
  [[nodiscard]] const Rosters& rosters() const { return *rosters_; }

 private:
  void start(World& world, const std::string& zone);
  void list_handlers(World& world);

  std::map<std::string, std::unique_ptr<ZoneScript>, std::less<>> by_zone_;
  std::set<std::string, std::less<>> verbs_;
  std::unique_ptr<Rosters> rosters_ = std::make_unique<Rosters>();
};

}  // namespace riffle::world
