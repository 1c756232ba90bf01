#include "world/rulesets/circle/importing/help.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/scribe.hpp"
#include "world/rulesets/circle/importing/table.hpp"

namespace riffle::world::circle_import {
namespace {

struct HelpPage : Record {
  std::vector<std::string> words;
  std::string text;
  bool is_for_staff = false;
};

/// In lower case. A phrase in quotes is one.
std::vector<std::string> help_words(std::string_view line) {
  std::vector<std::string> words;
  for (line = trimmed(line); !line.empty(); line = trimmed(line)) {
    const bool is_phrase = line.starts_with('"');
    if (is_phrase) line.remove_prefix(1);
    const std::size_t end = std::min(line.find(is_phrase ? '"' : ' '), line.size());
    const std::string word = lowercase(trimmed(line.substr(0, end)));
    if (!word.empty() && std::ranges::count(words, word) == 0) words.push_back(word);
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  return words;
}

/// An entry is a line of keywords, its text, and a line of `#` with perhaps the level that may read it.
void read_help_file(const File& file, const Scribe& scribe, std::vector<HelpPage>& pages) {
  bool is_in_entry = false;
  Origin at{file.path, 0};
  for (const std::string_view line : lines_in(file.text)) {
    ++at.line;
    if (line.starts_with('#')) {
      if (is_in_entry) pages.back().is_for_staff = parse_number(trimmed(line.substr(1))) > 0;
      is_in_entry = false;
      continue;
    }
    if (!is_in_entry) {
      if (line.starts_with('$')) return;
      if (trimmed(line).empty()) continue;
      pages.push_back({{at}, help_words(scribe.plain(line))});
      is_in_entry = true;
    }
    pages.back().text.append(line).push_back('\n');
  }
}

std::vector<HelpPage> read_notices(const Source& source) {
  struct Notice {
    const char* file;
    const char* word;
    bool is_for_staff = false;
  };
  constexpr std::array<Notice, 10> kNotices{{{"news", "news"},
                                             {"credits", "credits"},
                                             {"info", "info"},
                                             {"policies", "policy"},
                                             {"motd", "motd"},
                                             {"wizlist", "wizlist"},
                                             {"immlist", "immlist"},
                                             {"background", "background"},
                                             {"imotd", "staff-motd", true},
                                             {"handbook", "staff-handbook", true}}};
  std::vector<HelpPage> pages;
  for (const Notice& notice : kNotices) {
    if (std::optional<File> file = source.file(fmt::format("../text/{}", notice.file)))
      pages.push_back({{Origin{file->path}}, {notice.word}, std::move(file->text), notice.is_for_staff});
  }
  return pages;
}

/// A page that is too long for one key goes on in `WORD 2`, and so on.
void add_help_sections(const HelpPage& page, const Scribe& scribe, std::vector<std::string>& sections,
                       Remarks& remarks) {
  constexpr std::size_t kRoomForThePointer = 1100;
  if (page.words.empty()) return;
  const std::string whole = scribe.verbatim(page.text);
  std::vector<std::string> words = page.words;
  std::string_view rest = whole;
  for (int next_part = 2; !rest.empty(); ++next_part) {
    std::string text{fitting_part(rest, kRoomForThePointer)};
    rest.remove_prefix(text.size());
    const std::string sequel = fmt::format("{} {}", page.words.front(), next_part);
    if (!rest.empty()) {
      text += fmt::format("\nThis goes on in: help {}", sequel);
      remarks.warn(page.origin, fmt::format("this text is too long for one page of help, so it goes on in {}",
                                            in_quotes(sequel)));
    }
    sections.push_back(Table{}
                           .texts("words", words)
                           .text("role", page.is_for_staff ? "guide" : "")
                           .text("text", text)
                           .section("[help]"));
    words = {sequel};
  }
}

}  // namespace

std::vector<std::string> import_help(const Source& source, ColorMarks marks, Remarks& remarks) {
  marks.tab = marks.at_sign;
  const Scribe scribe{marks};
  std::vector<HelpPage> pages = read_notices(source);
  for (const File& file : source.indexed("../text/help", remarks)) read_help_file(file, scribe, pages);
  std::vector<std::string> sections;
  for (const HelpPage& page : pages) add_help_sections(page, scribe, sections, remarks);
  return sections;
}

}  // namespace riffle::world::circle_import
