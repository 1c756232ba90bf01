#include "world/rulesets/circle/importing/code_bindings.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/routines.hpp"

namespace riffle::world::circle_import {
namespace {

std::optional<int> value_of_c_field(CTokens field, const std::vector<Define>& defines) {
  if (field.size() != 1) return std::nullopt;
  return value_of_c_token(field[0], defines);
}

/// A class that the fork has added is one that nobody has here.
std::string class_in_c_field(CTokens field) {
  const std::map<std::string_view, std::string> classes{{"CLASS_MAGIC_USER", "mage"},
                                                        {"CLASS_MAGE", "mage"},
                                                        {"CLASS_CLERIC", "cleric"},
                                                        {"CLASS_THIEF", "thief"},
                                                        {"CLASS_WARRIOR", "warrior"}};
  const auto known = field.size() == 1 ? classes.find(field[0]) : classes.end();
  return known == classes.end() ? "none" : known->second;
}

/// A fork's staff may have other levels than the four above 30. A level that cannot be read is the highest.
int board_level_in(CTokens field, const std::vector<Define>& defines) {
  constexpr int kTopMortal = 30;
  constexpr std::array<std::string_view, 4> kRanks{"LVL_IMMORT", "LVL_GOD", "LVL_GRGOD", "LVL_IMPL"};
  const std::optional<int> level = value_of_c_field(field, defines);
  if (!level) return kTopMortal + static_cast<int>(kRanks.size());
  int here = std::clamp(*level, 0, kTopMortal);
  int rank_here = kTopMortal;
  for (const std::string_view rank : kRanks) {
    ++rank_here;
    if (*level >= value_of_c_token(rank, defines).value_or(rank_here)) here = rank_here;
  }
  return here;
}

}  // namespace

bool read_code_assignments(const File& code, const std::vector<Define>& defines, Fork& fork) {
  const std::map<std::string_view, Holders> calls{
      {"ASSIGNMOB", Holders::mobs}, {"ASSIGNOBJ", Holders::objects}, {"ASSIGNROOM", Holders::rooms}};
  const std::vector<std::string_view> tokens = c_tokens_in(code.text);
  for (std::size_t at = 0; at + 5 < tokens.size(); ++at) {
    fork.has_castle |= tokens[at] == "assign_kings_castle" && (at == 0 || tokens[at - 1] != "void");
    const auto call = calls.find(tokens[at]);
    if (call == calls.end() || tokens[at + 1] != "(" || tokens[at + 3] != "," || tokens[at + 5] != ")")
      continue;
    if (const std::optional<int> vnum = value_of_c_token(tokens[at + 2], defines))
      fork.in_code[{call->second, *vnum}].routine = tokens[at + 4];
  }
  return !fork.in_code.empty();
}

bool read_code_posts(const File& code, const std::vector<Define>& defines, Fork& fork) {
  const std::vector<std::string_view> tokens = c_tokens_in(code.text);
  std::vector<GuardPost> posts;
  for (const std::vector<CTokens>& row : rows_of_array(tokens, "guild_info")) {
    if (row.size() < 3 || row[2].size() != 1) continue;
    const std::optional<int> room = value_of_c_field(row[1], defines);
    const std::string direction = replaced(lowercase(row[2][0]), "scmd_", "");
    if (room && std::ranges::find(kGuardedDirections, direction) != kGuardedDirections.end())
      posts.push_back({*room, direction, class_in_c_field(row[0])});
  }
  if (posts.empty()) return false;
  fork.posts = std::move(posts);
  return true;
}

bool read_code_boards(const File& code, const std::vector<Define>& defines, Fork& fork) {
  const std::vector<std::string_view> tokens = c_tokens_in(code.text);
  bool has_found_any = false;
  for (const std::vector<CTokens>& row : rows_of_array(tokens, "board_info")) {
    if (row.size() < 5 || row[4].empty() || !row[4].back().starts_with('"')) continue;
    const std::optional<int> item = value_of_c_field(row[0], defines);
    if (!item) continue;
    fork.board_levels[*item] = {board_level_in(row[1], defines), board_level_in(row[2], defines),
                                board_level_in(row[3], defines)};
    const std::string path = text_of_c_literal(row[4].back());
    fork.boards_by_file[path.substr(path.rfind('/') + 1)] = *item;
    has_found_any = true;
  }
  return has_found_any;
}

}  // namespace riffle::world::circle_import
