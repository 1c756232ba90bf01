#include "world/scripting/lua/members.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/vault_access.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

// In instructions, besides the work that it causes. So a handler can change about a thousand things at once.
constexpr int kPriceOfLooking = 10;
constexpr int kPriceOfDoing = 200;

template <class Body>
int guarded_call(lua_State* thread, std::string_view name, const Body& body) {
  std::string mistake;
  try {
    ScriptCall call{thread, name};
    return body(call);
  } catch (const ScriptError& error) {
    mistake = error.what();
  } catch (const std::exception& error) {
    if (HandlerRun* run = ZoneScript::of(thread).run) note_fault(run->world, name, error);
    mistake = "that went wrong, through a bug in the server";
  }
  return luaL_error(thread, "%s", mistake.c_str());
}

std::vector<Member> gather_members() {
  std::vector<Member> members;
  for (const auto subject :
       {global_members,    attaching_members, thing_members,  creature_members,  asking_members,
        belonging_members, record_members,    place_members,  zone_members,      run_members,
        keeping_members,   altering_members,  room_members,   character_members, store_members,
        vault_members,     channel_members,   client_members, pack_members,      sentence_members,
        ware_members}) {
    std::ranges::copy(subject(), std::back_inserter(members));
  }
  return members;
}

}  // namespace

const std::vector<Member>& all_members() {
  static const std::vector<Member> members = gather_members();
  return members;
}

std::vector<Parameter> parameters_of(const Member& member) {
  std::vector<Parameter> parameters;
  for (std::string_view rest = member.parameters; !rest.empty();) {
    const std::string_view one = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(one.size() + 1, rest.size()));
    const std::string_view name = trimmed(one.substr(0, one.find(':')));
    parameters.push_back(
        {name.substr(0, name.find('?')), trimmed(one.substr(one.find(':') + 1)), name.ends_with('?')});
  }
  return parameters;
}

int invoke(lua_State* thread, const Member& member) {
  using Form = Member::Form;
  const bool only_looks = member.form == Form::property || member.form == Form::query;
  spend(thread, only_looks ? kPriceOfLooking : kPriceOfDoing);
  return guarded_call(thread, member.name, [&](ScriptCall& call) {
    if (!member.is_global()) {
      const std::optional<Handle> self = handle_at(thread, 1);
      if (!self || !member.is_of(self->kind))
        throw ScriptError(fmt::format("call this with a colon, as in e.self:{}(...)", member.name));
    }
    if (member.form == Form::attaching && call.script().run != nullptr)
      throw ScriptError(
          fmt::format("{} is for the top of the file, and not for inside a handler", member.name));

    const bool is_fit_for_a_view = member.name == "print" || (only_looks && member.name != "wait");
    if (!is_fit_for_a_view) call.refuse_in_view(member.name);
    if (!only_looks) check_reach(call, member);

    if (!only_looks) check_items_in_vaults(call, member);
    const bool is_an_operation = member.form == Form::operation && call.script().run != nullptr;
    const std::size_t noted_before = is_an_operation ? call.journal().open_changes() : 0;
    const int results = member.run(call);
    if (only_looks || call.script().run == nullptr) return results;
    if (is_an_operation) call.journal().note_delivery();
    if (is_an_operation && call.journal().open_changes() <= noted_before)
      call.journal().note_lasting_operation();
    narrate_news(call.world());
    return results;
  });
}

int invoke(lua_State* thread, std::string_view name, int (*run)(ScriptCall&)) {
  spend(thread, kPriceOfLooking);
  return guarded_call(thread, name, run);
}

}  // namespace riffle::world
