#pragma once

#include "world/language/wording.hpp"

// What a player may type at the name prompt besides a name. No character can be made with one of these as its
// name.

namespace riffle::server {

inline constexpr world::WordList kConnectWord = world::word_list<"login.word_connect", "connect">;
inline constexpr world::WordList kCreateWord = world::word_list<"login.word_create", "create">;
inline constexpr world::WordList kGuestWord = world::word_list<"login.word_guest", "guest">;
inline constexpr world::WordList kHelpWord = world::word_list<"login.word_help", "help">;
inline constexpr world::WordList kQuitWord = world::word_list<"login.word_quit", "quit">;
inline constexpr world::WordList kScreenReaderWord =
    world::word_list<"login.word_screenreader", "screenreader">;

}  // namespace riffle::server
