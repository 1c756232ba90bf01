#include "world/rulesets/circle/players/ban_files.hpp"

#include "world/base/words.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {

std::vector<OldBan> read_ban_file(const LibFiles& files) {
  static const std::map<std::string_view, OldBan::Kind> kKinds{
      {"new", OldBan::Kind::new_characters}, {"select", OldBan::Kind::select}, {"all", OldBan::Kind::all}};
  const File file = files.text("etc/badsites").value_or(File{});
  std::vector<OldBan> bans;
  for (Lines in{file}; !in.line().empty();) {
    std::vector<std::string_view> fields = split_words(in.last_line());
    fields.resize(4);
    if (fields[0] == "no") continue;
    const auto kind = kKinds.find(fields[0]);
    if (kind == kKinds.end() || fields[1].empty()) {
      files.remarks().refuse(in.origin(),
                             in.unexpected("new, select or all, and a site") + ", so this ban is lost");
      continue;
    }
    bans.push_back({{in.origin()},
                    kind->second,
                    lowercase(fields[1]),
                    parse_long(fields[2]).value_or(0),
                    std::string{fields[3]}});
  }
  return bans;
}

std::vector<std::string> read_forbidden_names(const LibFiles& files) {
  const File file = files.text("misc/xnames").value_or(File{});
  std::vector<std::string> names;
  Lines in{file};
  // Many such files end with a `$`, as the world's do.
  for (std::string_view line = in.line(); !line.empty() && line != "$"; line = in.line())
    names.push_back(lowercase(line));
  return names;
}

}  // namespace riffle::world::circle_import
