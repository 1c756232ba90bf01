#include "tests/fuzz/old_games.hpp"

#include <cstdlib>
#include <set>

#include "tests/support/old_libs.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/rulesets/circle/dg/blocks.hpp"
#include "world/rulesets/circle/dg/expression.hpp"
#include "world/rulesets/circle/dg/reading.hpp"
#include "world/rulesets/circle/dg/substitution.hpp"

namespace riffle::test {
namespace {

void insist(bool holds) {
  if (!holds) std::abort();
}

void check_old_game(const world::circle_import::OldGame& game) {
  std::set<std::string> names;
  std::set<std::int64_t> ids;
  for (const auto& who : game.characters) {
    insist(names.insert(world::lowercase(who.name)).second && ids.insert(who.id).second);
    insist(!who.name.empty() && !who.password.empty());
    insist(world::is_utf8(who.name) && world::is_utf8(who.title) && world::is_utf8(who.description));
  }
  for (const auto& letter : game.letters) insist(world::is_utf8(letter.text));
  for (const auto& board : game.boards) {
    for (const auto& notice : board.notices)
      insist(world::is_utf8(notice.subject) && world::is_utf8(notice.text));
  }
  for (const world::Diagnostic& fault : game.remarks.faults())
    insist(fault.file.starts_with("lib/") && fault.position.line > 0);
}

/// Each reference stands for its own argument.
class EchoingVariables : public world::dg::Variables {
 public:
  std::string look_up(const world::dg::Reference& reference) override {
    return std::string{reference.argument};
  }
  void keep_link(std::string_view /*value*/) override {}
};

}  // namespace

void fuzz_old_players(std::string_view bytes) {
  OldFiles files{{"plrfiles/A-E/ada.plr", "Name: Ada\nPass: secret\nId  : 1\n"}};
  for (const char* path : {"plrfiles/index", "plrfiles/A-E/bram.plr", "plrobjs/A-E/ada.objs",
                           "plrvars/A-E/ada.mem", "plralias/A-E/ada.alias", "etc/plrmail", "etc/board.mortal",
                           "etc/hcontrol", "house/1.house", "etc/badsites", "misc/xnames"})
    files[path] = bytes;
  const world::circle_import::OldGame game = read_old_game(old_lib_of(files));
  check_old_game(game);
  insist(game.characters.size() + game.absentees.size() >= 2);
}

void fuzz_trigger_syntax(std::string_view bytes) {
  std::vector<world::Diagnostic> mistakes;
  world::Findings findings{"a.trg", mistakes};
  EchoingVariables variables;
  const auto substitute = [&](std::string_view text) { return world::dg::substitute(text, variables); };
  const world::circle::TriggerFile file = world::dg::read_triggers("a.trg", bytes, findings);
  for (const world::circle::TriggerDef& trigger : file.triggers) {
    const std::size_t lines = trigger.lines.size();
    for (std::size_t line = 0; line < lines; ++line) {
      world::dg::evaluate(world::dg::read_statement(trigger.line(line)).rest, substitute);
      substitute(trigger.line(line));
      insist(world::dg::find_end(trigger, line).value_or(0) < lines);
      insist(world::dg::find_done(trigger, line) < lines);
      insist(world::dg::find_while(trigger, line).value_or(0) < lines);
    }
  }
}

}  // namespace riffle::test
