#include "server/config/texts.hpp"

#include <fmt/format.h>

#include "server/files/files.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::server {

std::filesystem::path find_among(const TextFolders& folders, const char* name) {
  std::error_code unknown;
  for (const std::filesystem::path& folder : folders) {
    if (std::filesystem::exists(folder / name, unknown)) return folder / name;
  }
  return folders.back() / name;
}

std::optional<std::string> AdminFiles::text_of(const std::filesystem::path& file) {
  constexpr std::size_t kLongestFile = std::size_t{1} << 20U;
  world::Findings findings = findings_in(file);
  const std::string& bytes = files_.emplace_back(file.string(), read_file(file, kLongestFile)).bytes;
  if (bytes.size() <= kLongestFile) return world::plain_text(bytes, findings);
  findings.error({}, fmt::format("this file is over the limit of {} bytes", kLongestFile));
  return std::nullopt;
}

std::string AdminFiles::mistakes() const { return with_excerpts(diagnostics_, files_); }

AllTexts read_texts(const TextFolders& folders, AdminFiles& files) {
  const auto text_named = [&](const char* name) {
    const std::filesystem::path file = find_among(folders, name);
    return std::filesystem::exists(file) ? files.text_of(file).value_or("") : "";
  };
  const auto without_last_breaks = [](std::string text) {
    return text.erase(text.find_last_not_of(" \n") + 1);
  };
  AllTexts texts{.greeting = text_named("greeting.txt"),
                 .of_world = {.motd = without_last_breaks(text_named("motd.txt")),
                              .news = without_last_breaks(text_named("news.txt"))}};
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator{find_among(folders, "help"), missing}) {
    const std::string name = world::lowercase(entry.path().filename().string());
    if (name.ends_with(".txt") && !name.starts_with('.'))
      texts.of_world.help_topics[name.substr(0, name.size() - 4)] = files.text_of(entry.path()).value_or("");
  }
  return texts;
}

}  // namespace riffle::server
