#include "world/rulesets/circle/keys/compiling.hpp"

#include "world/content/compiling/zone_reader.hpp"
#include "world/content/compiling/zone_writer.hpp"
#include "world/rulesets/circle/content/tables.hpp"

namespace riffle::world {

template <>
struct DerivedMembers<circle::Social> {
  using Base = world::Social;
  using D = circle::Social;
  static constexpr std::tuple kOwn{&D::sorts_as, &D::position,   &D::target_position, &D::hidden,
                                   &D::level,    &D::when_alone, &D::when_aimed,      &D::at_self,
                                   &D::at_part,  &D::at_item,    &D::not_found};
};

namespace circle {
namespace {

constexpr PartTypes<RoomFacts, ItemFacts, MonsterFacts, ZoneFacts, Magic, Rules, TriggerFile> kCompiledTables;

}  // namespace

std::size_t write_compiled_tables(ZoneWriter& writer, const Extensions& tables) {
  return writer.write_parts(tables, kCompiledTables);
}

void read_compiled_tables(ZoneReader& reader, Extensions& tables) {
  reader.read_parts(tables, kCompiledTables);
  if (TriggerFile* file = tables.find<TriggerFile>()) {
    for (TriggerDef& trigger : file->triggers) trigger.file = reader.path();
  }
}

}  // namespace circle
}  // namespace riffle::world
