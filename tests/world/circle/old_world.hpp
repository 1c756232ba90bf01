#pragma once

#include "tests/support/scenario.hpp"
#include "world/rulesets/circle/importing/importer.hpp"

namespace riffle::test {

/// Imports the files of an old world, which are named as from its `lib/world`. What they lack is one bare
/// room.
inline world::Imported import_old_files(Zones files) {
  files.insert({{"zon/index", "0.zon\n$\n"},
                {"zon/0.zon", "#0\nNobody~\nAll~\n0 20000 600 0\nS\n$\n"},
                {"wld/index", "0.wld\n$\n"},
                {"wld/0.wld", "#1\nYard~\n~\n0 0 0 0 0 0\nS\n$\n"},
                {"mob/index", "$\n"},
                {"obj/index", "$\n"}});
  return world::import_circle("w", [&](const std::string& name) {
    const auto file = files.find(name);
    return file == files.end() ? std::nullopt : std::optional{file->second};
  });
}

}  // namespace riffle::test
