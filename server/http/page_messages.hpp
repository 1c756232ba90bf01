#pragma once

#include <span>

#include "world/language/wording.hpp"

namespace riffle::server::http {

/// All that the scripts in page/ can `say`.
std::span<const world::Wording> page_messages();
/// All that they can ask `wordsOf`.
std::span<const world::WordList> page_word_lists();

}  // namespace riffle::server::http
