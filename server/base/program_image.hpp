#pragma once

#include <string_view>

// The running program and its libraries, as they lie in memory.

namespace riffle::server {

/// The linker's hash of this program, as raw bytes. It is empty if the linker left none.
std::string_view build_id();

/// Lets go of the pages of code and constants that have been read so far, most of which only a start needs.
/// They stay in the system's cache of files, and any that is used again is mapped again from there.
void release_pages_of_start();

}  // namespace riffle::server
