#include "world/rulesets/circle/importing/fork.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/class_names.hpp"
#include "world/rulesets/circle/importing/code_bindings.hpp"
#include "world/rulesets/circle/importing/code_meanings.hpp"
#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/rulesets/circle/importing/fork_file.hpp"

namespace riffle::world::circle_import {
namespace {

Fork stock_game() {
  const Node tables = data_table("specials.toml");
  Fork fork;
  for (const Node& name : tables.find("c_names")->children) fork.routines_by_c_name[name.key] = name.text;
  for (const Node& post : tables.find("posts")->children)
    fork.posts.push_back({static_cast<Vnum>(post.find("room")->integer), post.find("direction")->text,
                          post.find("class")->text});
  for (const Node& board : tables.find("boards")->children) {
    const Vnum item = std::stoi(board.key);
    const auto level = [&](std::size_t index) {
      return static_cast<int>(board.find("levels")->children.at(index).integer);
    };
    fork.board_levels[item] = {level(0), level(1), level(2)};
    for (const Node& file : board.find("files")->children) fork.boards_by_file[file.text] = item;
  }
  return fork;
}

/// tbaMUD's flag for what quest points buy came with its quests. A game without those has used the bit for
/// something else, and nobody could buy such a thing.
void doubt_quest_flag(const Source& source, Meanings& meanings) {
  constexpr int kQuestBit = 17;
  if (meanings.is_closed(Listing::item_flags) || !source.bytes("wld/index") || source.bytes("qst/index"))
    return;
  meanings.set(Listing::item_flags, kQuestBit,
               {.is_settled = false, .name = R"(tbaMUD's "quest", in a game with no quests)"});
}

void read_fork_code(const Source& source, Fork& fork) {
  const File structs = source.code("structs.h");
  const std::vector<Define> defines = defines_in(c_tokens_in(structs.text));
  std::vector<std::string> used;
  if (read_code_meanings(defines, fork.meanings)) used.emplace_back("structs.h");
  if (read_code_assignments(source.code("spec_assign.c"), defines, fork)) used.emplace_back("spec_assign.c");
  const File classes = source.code("class.c");
  const bool names_classes = read_code_class_names(classes, fork);
  if (read_code_posts(classes, defines, fork) || names_classes) used.emplace_back("class.c");
  if (read_code_boards(source.code("boards.c"), defines, fork)) used.emplace_back("boards.c");
  constexpr int kStockStaffLevel = 31;
  if (const auto staff = value_of_c_token("LVL_IMMORT", defines); staff && *staff != kStockStaffLevel)
    fork.report.push_back(fmt::format(
        "This fork's mortals go to level {}. In rules.toml they go to 30, as its tables do.", *staff - 1));
  if (!used.empty())
    fork.report.push_back(fmt::format("Flags and routines were read from {} in src.", listed(used)));
}

std::optional<GivenFile> fork_file_near(const Source& source) {
  for (const std::string name : {"fork.toml", "../fork.toml", "../../fork.toml"}) {
    if (std::optional<std::string> bytes = source.bytes(name))
      return GivenFile{std::filesystem::path{source.path_of(name)}.lexically_normal().string(),
                       *std::move(bytes)};
  }
  return std::nullopt;
}

}  // namespace

Fork read_fork(const Source& source, const std::optional<GivenFile>& given) {
  Fork fork = stock_game();
  read_fork_code(source, fork);
  doubt_quest_flag(source, fork.meanings);
  if (const std::optional<GivenFile> file = given ? given : fork_file_near(source)) {
    read_fork_file(*file, fork);
    fork.report.push_back(fmt::format("Flags and routines are as {} says.", file->path));
  }
  return fork;
}

}  // namespace riffle::world::circle_import
