#include "world/rulesets/circle/players/mail_file.hpp"

#include <algorithm>

#include "world/rulesets/circle/players/classic_files.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

constexpr std::string_view kLetterMark = "###";

OldLetter read_one_letter(Lines& in) {
  constexpr std::string_view kExpected = "### and a letter's recipient, sender and time";
  const std::string_view head = in.line();
  if (!head.starts_with(kLetterMark)) fail_to_find(in, kExpected);
  const auto numbers = numbers_in(in, head.substr(kLetterMark.size()), 3, kExpected);
  return {{in.origin()}, numbers[0], numbers[1], numbers[2], in.text()};
}

std::vector<OldLetter> read_text_mail(const File& file, Remarks& remarks) {
  std::vector<OldLetter> letters;
  for (Lines in{file}; !in.peek().empty();) {
    try {
      letters.push_back(read_one_letter(in));
    } catch (const Unreadable& fault) {
      remarks.refuse(fault.at, std::string{fault.what()} + ", so one letter is lost");
      while (!in.peek().empty() && !in.peek().starts_with(kLetterMark)) in.line();
    }
  }
  return letters;
}

}  // namespace

std::vector<OldLetter> read_mail_file(const LibFiles& files) {
  const std::string name = "etc/plrmail";
  const std::string bytes = files.bytes(name).value_or("");
  // CircleMUD's file may start with a block's negative kind, and then its first zero byte comes later.
  const bool is_classic =
      is_binary(bytes) || bytes.substr(std::min<std::size_t>(bytes.size(), 1)).starts_with("\xFF\xFF\xFF");
  std::vector<OldLetter> letters = is_classic ? read_classic_mail(files, name, bytes)
                                              : read_text_mail(files.decoded(name, bytes), files.remarks());
  std::ranges::stable_sort(letters, {}, &OldLetter::sent);
  return letters;
}

}  // namespace riffle::world::circle_import
