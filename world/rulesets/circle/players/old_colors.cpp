#include "world/rulesets/circle/players/old_colors.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "world/base/words.hpp"

namespace riffle::world::circle_import {
namespace {

/// Such as "&Rred&n" or "&01red&00". Plain English has "R&D", but never ends a color after it.
bool starts_and_ends_a_color(std::string_view text) {
  constexpr std::string_view kEndings = "nN0";
  bool has_started = false;
  for (std::size_t at = text.find('&'); at != std::string_view::npos && at + 1 < text.size();
       at = text.find('&', at + 1)) {
    const char code = text[at + 1];
    if (has_started && kEndings.find(code) != std::string_view::npos) return true;
    has_started |= std::isalnum(static_cast<unsigned char>(code)) != 0;
  }
  return false;
}

bool has_colored_item(const std::vector<OldItem>& items) {
  return std::ranges::any_of(items, [](const OldItem& item) {
    return starts_and_ends_a_color(item.name.value_or("")) || has_colored_item(item.contents);
  });
}

}  // namespace

bool has_ampersand_colors(const OldGame& game) {
  // One player alone may have tried the codes of another game.
  constexpr std::size_t kFewestWriters = 2;
  std::set<OldId> writers;
  std::map<std::string, OldId> ids;
  for (const OldCharacter& who : game.characters) {
    ids.emplace(folded(who.name), who.id);
    const std::array<std::string_view, 4> texts{who.title, who.description, who.poof_in, who.poof_out};
    if (std::ranges::any_of(texts, starts_and_ends_a_color) || has_colored_item(who.items))
      writers.insert(who.id);
  }
  for (const OldLetter& letter : game.letters) {
    if (starts_and_ends_a_color(letter.text)) writers.insert(letter.sender);
  }
  for (const OldBoard& board : game.boards) {
    for (const OldNotice& notice : board.notices) {
      if (starts_and_ends_a_color(notice.subject + notice.text))
        writers.insert(ids.try_emplace(folded(notice.author), kNobody).first->second);
    }
  }
  return writers.size() >= kFewestWriters;
}

}  // namespace riffle::world::circle_import
