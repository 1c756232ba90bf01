#include "world/rulesets/circle/importing/guilds.hpp"

#include <fmt/format.h>

#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/lines.hpp"

namespace riffle::world::circle_import {
namespace {

/// Reads a guild from the line after its number, as far as its master.
Vnum read_guildmaster(Lines& in) {
  while (in.numbers(1, "the number of a skill, or the -1 that ends them").front() >= 0) continue;
  in.fields(1, "a guild's rate");
  in.text();
  in.text();
  in.numbers(1, "a guild's least level");
  return as_vnum(in.numbers(1, "the number of the guildmaster").front());
}

void read_guild(Lines& in, Realm& realm, Remarks& remarks) {
  try {
    const Vnum master = read_guildmaster(in);
    if (const auto mob = realm.mobs.find(master); mob != realm.mobs.end()) {
      mob->second.is_trainer = true;
      remarks.leave_out(in.origin(), "guilds' own skills, fees and hours");
    } else {
      remarks.warn(in.origin(), fmt::format("there is no mob {} to run this guild", master));
    }
  } catch (const Unreadable& fault) {
    remarks.warn(fault.at, fmt::format("{}; this guild was left out", fault.what()));
  }
}

}  // namespace

void read_guilds(const Source& source, Realm& realm, Remarks& remarks) {
  for (const File& file : source.indexed("gld", remarks)) {
    Lines in{file};
    for (in.skip_to_boundary(); record_number(in.line()); in.skip_to_boundary())
      read_guild(in, realm, remarks);
  }
}

}  // namespace riffle::world::circle_import
