#pragma once

#include <optional>
#include <span>

#include "world/language/language.hpp"
#include "world/language/wording.hpp"

// Messages by their ids, for scripts, which cannot name one at compile time as `worded` does.

namespace riffle::world {

/// One of the server's messages, or one that a zone file declares. It points into its language.
struct FoundMessage {
  std::string_view english;
  std::vector<std::string> slots;           ///< By number. Those that a narration lacks are empty.
  const MessagePattern* pattern = nullptr;  ///< It is null for one of the server's lists of words.
  const Language::Words* list = nullptr;    ///< It is null for all but those.
};

std::optional<FoundMessage> find_message(const Language& language, std::string_view id);
std::vector<std::string_view> message_ids(const Language& language);

/// A message that has no slots, read as a list with commas: the language's words, and then the English ones.
std::vector<std::string> words_in(const FoundMessage& message);

Text filled_pattern(const MessagePattern& pattern, std::span<const Filling> fillings, Color color);

/// Remembers the messages that a script read as it loaded, so that it can be loaded again when one changes.
class MessagesRead {
 public:
  void note(std::string_view id) { ids_.emplace(id); }
  [[nodiscard]] bool are_alike_in(const Language& one, const Language& other) const;

 private:
  std::set<std::string, std::less<>> ids_;
};

}  // namespace riffle::world
