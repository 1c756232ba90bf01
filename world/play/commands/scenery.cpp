#include "world/play/commands/scenery.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/nouns.hpp"
#include "world/play/grammar/phrase.hpp"

namespace riffle::world {

const RoomDef* visible_room(const Thing& viewer) {
  const RoomDef* room = room_of(viewer.place());
  return room != nullptr && !is_dark_to(viewer, viewer.place()) ? room : nullptr;
}

std::string mention_of(const Thing& viewer, const std::vector<std::string>& words) {
  if (visible_room(viewer) == nullptr) return {};
  const Text description = description_of(viewer.place());
  for (std::string_view rest = description.chars; !rest.empty();) {
    const std::size_t end =
        std::min({rest.find(". "), rest.find("! "), rest.find("? "), rest.find('\n'), rest.size() - 1});
    const std::string_view sentence = trimmed(rest.substr(0, end + 1));
    if (fit_of(words, keywords_of(sentence)) >= Fit::plural) return std::string{sentence};
    rest.remove_prefix(end + 1);
  }
  return {};
}

bool names_a_detail(const Thing& viewer, std::string_view text) {
  const RoomDef* room = visible_room(viewer);
  const std::vector<std::string> words = keywords_of(text);
  return room != nullptr && std::ranges::any_of(room->details, [&](const Detail& detail) {
           return fit_of(words, detail.keywords) == Fit::word;
         });
}

}  // namespace riffle::world
