#pragma once

#include <string>
#include <vector>

#include "server/config/settings.hpp"

// `riffle add`, `riffle remove` and `riffle packs`. Each returns the exit status, or throws with a message
// for the user.

namespace riffle::server {

struct PackRequest {
  std::vector<std::string> packs;  ///< Names, or for `add_packs` also paths.
  bool updates_all = false;        ///< Every copy of a shipped pack is meant too.
  bool is_forced = false;
};

int add_packs(const PackRequest& request, const Settings& settings);
int remove_packs(const PackRequest& request, const Settings& settings);
/// With no game, `settings` is null, and only the shipped packs are listed.
int list_packs(const Settings* settings);
/// Prints what one of the game's packs adds, and its options as the game has set them.
int show_pack(const std::string& name, const Settings& settings);

}  // namespace riffle::server
