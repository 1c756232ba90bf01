#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace riffle::protocol {

struct Glyph {
  std::size_t bytes = 1;
  int columns = 1;
  bool is_text = true;  ///< False for a control code, a mark that reorders text, or a byte that is not UTF-8.
};

/// The character that `text`, which is not empty, starts with.
Glyph first_glyph(std::string_view text);
/// The same with all that a reader sees as part of it: its accents, the rest of a flag or of a joined emoji.
Glyph first_cluster(std::string_view text);
int display_width(std::string_view text);
/// Whether each byte is a character of one column that any terminal shows.
bool is_printable_ascii(std::string_view text);

/// Valid UTF-8 that cannot command a terminal. Tabs become blanks, and stray bytes question marks.
std::string cleaned(std::string_view bytes);
/// Removes the last cluster.
void erase_last(std::string& text);
/// For a client that takes only ASCII: letters lose their accents, and the rest become question marks.
std::string to_ascii(std::string_view text);

}  // namespace riffle::protocol
