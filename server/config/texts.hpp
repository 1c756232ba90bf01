#pragma once

#include <optional>

#include "server/config/settings.hpp"
#include "world/content/documents/diagnostic.hpp"

namespace riffle::server {

/// The first of these folders that has it, or else the last.
std::filesystem::path find_among(const TextFolders& folders, const char* name);

/// Reads files that an admin has written, and collects their mistakes.
class AdminFiles {
 public:
  /// Nothing if it is too long, or is no text. Throws `std::runtime_error` if it cannot be read.
  std::optional<std::string> text_of(const std::filesystem::path& file);
  [[nodiscard]] world::Findings findings_in(const std::filesystem::path& file) {
    return {file.string(), diagnostics_};
  }
  /// Each with its source line. Empty if there are none.
  [[nodiscard]] std::string mistakes() const;

 private:
  std::vector<world::ZoneSource> files_;
  std::vector<world::Diagnostic> diagnostics_;
};

struct AllTexts {
  std::string greeting;
  world::Texts of_world;
};

/// greeting.txt, motd.txt, news.txt and help/.
AllTexts read_texts(const TextFolders& folders, AdminFiles& files);

}  // namespace riffle::server
