#include "world/rulesets/circle/importing/specials.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/content/staff_boards.hpp"
#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/rulesets/circle/importing/routines.hpp"

namespace riffle::world::circle_import {
namespace {

using circle::MonsterFlag;
using circle::Special;

/// One table of specials.toml.
struct StockBinding {
  std::string routine;
  std::vector<Vnum> numbers;
  std::vector<std::string> words;
  bool is_in_both = false;  ///< tbaMUD has it in C, as CircleMUD does.
  bool is_of_castle = false;

  [[nodiscard]] bool fits(std::string_view name) const {
    const std::string lowered = lowercase(name);
    return std::ranges::any_of(
        words, [&](const std::string& word) { return lowered.find(word) != std::string::npos; });
  }
};

StockBinding stock_binding_from(const Node& table, bool is_tba) {
  StockBinding binding{.routine = table.find("routine")->text,
                       .is_in_both = table.find("both") != nullptr,
                       .is_of_castle = table.find("castle") != nullptr};
  for (const Node& member : table.children) {
    for (const Node& entry : member.children) {
      if (member.key == "words") binding.words.push_back(entry.text);
      if (member.key == "both" || member.key == (is_tba ? "tbamud" : "circlemud"))
        binding.numbers.push_back(static_cast<Vnum>(entry.integer));
    }
  }
  return binding;
}

std::string assignment_line(Holders holders, Vnum vnum, std::string_view routine) {
  return fmt::format(R"({}.{} = "{}")", enum_name(holders), vnum, routine);
}

class Binder {
 public:
  Binder(const Fork& fork, Realm& realm, Remarks& remarks)
      : fork_(fork),
        realm_(realm),
        remarks_(remarks),
        routines_(fork, realm, remarks),
        has_own_triggers_(!realm.triggers.empty()) {}

  void bind_owners() {
    Remarks mistakes;
    for (const auto& [place, assignment] : fork_.by_owner) {
      const auto [holders, vnum] = place;
      if (routines_.holder(holders, vnum) == nullptr) {
        mistakes.refuse(assignment.origin,
                        fmt::format("none of the world's {} has the number {}", enum_name(holders), vnum));
      } else if (const std::optional<std::string> obstacle = routines_.obstacle(holders, assignment)) {
        mistakes.refuse(assignment.origin, fmt::format("{} {}", assignment.routine, *obstacle));
      } else {
        give(holders, vnum, assignment);
      }
    }
    if (!mistakes.faults().empty()) throw ImportError(mistakes.faults());
  }

  void bind_codes() {
    for (const auto& [place, assignment] : fork_.in_code) {
      const auto [holders, vnum] = place;
      if (const Owner* holder = open_holder(holders, vnum))
        bind_from_code(holders, vnum, assignment.routine, holder->origin);
    }
  }

  void bind_stock() {
    const Node tables = data_table("specials.toml");
    for (const Holders holders : {Holders::mobs, Holders::objects, Holders::rooms}) {
      for (const Node& table : tables.find(enum_name(holders))->children) {
        const StockBinding binding = stock_binding_from(table, realm_.is_tba);
        if (!fork_.in_code.empty() && !(fork_.has_castle && binding.is_of_castle)) continue;
        for (const Vnum vnum : binding.numbers) {
          if (open_holder(holders, vnum) != nullptr) bind_from_stock(holders, vnum, binding);
        }
      }
    }
  }

  /// Builders give a board a text that shows only if the server has not taken it for one.
  void bind_boards() {
    const auto is_apology = [](const Extra& extra) {
      return lowercase(extra.text).find("board is not working") != std::string::npos;
    };
    for (auto& [vnum, object] : realm_.objects) {
      const bool may_be_board = lowercase(object.keywords).find("board") != std::string::npos &&
                                !fork_.by_owner.contains({Holders::objects, vnum});
      if (may_be_board && std::ranges::any_of(object.extras, is_apology)) object.special = Special::board;
      if (object.special != Special::board) continue;
      std::erase_if(object.extras, is_apology);
      const BoardLevels* levels = find_record(fork_.board_levels, vnum);
      if (levels == nullptr) continue;
      object.board = *levels;
      // With no level it would be the staff's, although this fork has opened it.
      if (circle::is_stock_staff_board({vnum})) {
        object.board.read = std::max(object.board.read, 1);
        object.board.write = std::max(object.board.write, 1);
      }
    }
  }

  void bind_death_traps() {
    for (auto& [vnum, room] : realm_.rooms) {
      if (room.flags.has(circle::RoomFlag::death) && !fork_.by_owner.contains({Holders::rooms, vnum}))
        room.special = Special::dump;
    }
  }

  /// Shops, quests and a fork's guilds are C code too, which comes over by other ways.
  void ask_about_flagged_mobs() {
    constexpr int kMostLines = 20;
    for (const auto& [vnum, shop] : realm_.shops) settled_.emplace(Holders::mobs, shop.keeper);
    for (const auto& [vnum, quest] : realm_.quests) settled_.emplace(Holders::mobs, quest.giver);
    int lines = 0;
    for (const auto& [vnum, mob] : realm_.mobs) {
      if (!mob.flags.has(MonsterFlag::special) || mob.is_trainer || settled_.contains({Holders::mobs, vnum}))
        continue;
      if (++lines > kMostLines) {
        remarks_.leave_out(mob.origin, "more mobs with the SPEC flag and no known routine");
      } else {
        remarks_.ask(mob.origin, assignment_line(Holders::mobs, vnum, "none"),
                     fmt::format("{} has the SPEC flag", in_quotes(mob.name)));
      }
    }
  }

 private:
  /// The record, unless it is missing or has been dealt with.
  [[nodiscard]] const Owner* open_holder(Holders holders, Vnum vnum) const {
    return settled_.contains({holders, vnum}) ? nullptr : routines_.holder(holders, vnum);
  }

  void give(Holders holders, Vnum vnum, const Assignment& assignment) {
    routines_.give(holders, vnum, assignment);
    settled_.emplace(holders, vnum);
  }

  void bind_from_code(Holders holders, Vnum vnum, const std::string& c_name, const Origin& origin) {
    settled_.emplace(holders, vnum);
    const auto renamed = fork_.routines_by_c_name.find(c_name);
    const bool is_renamed = renamed != fork_.routines_by_c_name.end();
    const Assignment assignment{.routine = is_renamed ? renamed->second : c_name};
    const std::vector<std::string_view>& known = routines_for(holders);
    if (!is_renamed && std::ranges::find(known, c_name) == known.end())
      return remarks_.ask(origin, fmt::format(R"(routines.{} = "none")", c_name),
                          fmt::format("in spec_assign.c for {}", enum_name(holders)));
    if (const std::optional<std::string> obstacle = routines_.obstacle(holders, assignment))
      return remarks_.ask(origin, assignment_line(holders, vnum, "none"),
                          fmt::format("{} {}", c_name, *obstacle));
    const bool never_runs =
        Routines::needs_flag(assignment.routine) && !realm_.mobs.at(vnum).flags.has(MonsterFlag::special);
    if (!never_runs) give(holders, vnum, assignment);
  }

  void bind_from_stock(Holders holders, Vnum vnum, const StockBinding& binding) {
    const Assignment assignment{.routine = binding.routine};
    const bool is_behavior = Routines::needs_flag(binding.routine) || binding.routine == "guild_guard";
    if (is_behavior) {
      if (behaves_as_stock(realm_.mobs.at(vnum), binding) && !routines_.obstacle(holders, assignment))
        give(holders, vnum, assignment);
    } else if (serves_as_stock(holders, vnum, binding)) {
      give(holders, vnum, assignment);
    } else {
      settled_.emplace(holders, vnum);
      remarks_.ask(routines_.holder(holders, vnum)->origin, assignment_line(holders, vnum, binding.routine),
                   fmt::format("if {} is one, as that number is in the stock game",
                               in_quotes(words_of(holders, vnum))));
    }
  }

  [[nodiscard]] bool behaves_as_stock(const Mob& mob, const StockBinding& binding) const {
    if (!mob.flags.has(MonsterFlag::special)) return false;
    // The code says that the castle is there, so its mobs need not have English names.
    if (fork_.has_castle && mob.triggers.empty()) return true;
    // A world with triggers has had the chance to replace CircleMUD's C code with them.
    const bool is_replaced = binding.is_in_both ? !mob.triggers.empty() : has_own_triggers_;
    return !is_replaced && (binding.words.empty() || binding.fits(mob.keywords));
  }

  [[nodiscard]] bool serves_as_stock(Holders holders, Vnum vnum, const StockBinding& binding) const {
    using enum MonsterFlag;
    if (binding.fits(words_of(holders, vnum))) return true;
    if (holders != Holders::mobs) return false;
    const EnumSet<MonsterFlag> flags = realm_.mobs.at(vnum).flags;
    return flags.has(special) && flags.has(sentinel) && !flags.has(aggressive);
  }

  [[nodiscard]] const std::string& words_of(Holders holders, Vnum vnum) const {
    if (holders == Holders::mobs) return realm_.mobs.at(vnum).keywords;
    if (holders == Holders::objects) return realm_.objects.at(vnum).keywords;
    return realm_.rooms.at(vnum).name;
  }

  const Fork& fork_;
  Realm& realm_;
  Remarks& remarks_;
  Routines routines_;
  bool has_own_triggers_;
  std::set<std::pair<Holders, Vnum>> settled_;
};

}  // namespace

void bind_specials(const Fork& fork, Realm& realm, Remarks& remarks) {
  Binder binder{fork, realm, remarks};
  binder.bind_owners();
  binder.bind_codes();
  binder.bind_stock();
  binder.bind_boards();
  binder.bind_death_traps();
  binder.ask_about_flagged_mobs();
}

}  // namespace riffle::world::circle_import
