#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {

std::vector<Member> pack_members() {
  return {
      {{HandleKind::world},
       Member::Form::query,
       "has_pack",
       "name: string",
       "boolean",
       "Whether the game has that [pack](packs.md). It works at the top of the file too.",
       [](ScriptCall& call) { return call.give_truth(call.script().has_pack(call.raw_text(2))); }},
  };
}

}  // namespace riffle::world
