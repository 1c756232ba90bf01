#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/http/exchange.hpp"
#include "world/content/definitions/world_defs.hpp"

namespace riffle::server::http {

struct ImageFile {
  std::filesystem::path folder;  ///< The zone file's.
  std::string name;
  std::string_view type;
};

/// Empty if it has a broken escape.
std::string percent_decoded(std::string_view text);

/// Where the page fetches a room's image.
std::string image_url(std::string_view zone, std::string_view image);

/// The file behind an `image_url`, if a room names it and it is of a kind that browsers show.
std::optional<ImageFile> find_image(const world::WorldDefs& defs, std::string_view url);

/// Reads images from disk, so it is for a thread that may wait. However many clients are fetching an image,
/// there is one copy in memory.
class ImageReader {
 public:
  static constexpr std::uintmax_t kMostBytes = std::uintmax_t{8} << 20U;

  /// A file that is missing, too big, or reached by a link out of its folder is not found, with a warning.
  Response read(const ImageFile& image);

 private:
  struct Known {
    std::filesystem::file_time_type written;
    std::weak_ptr<const std::string> bytes;
    bool warned = false;
  };
  std::map<std::filesystem::path, Known> known_;
};

}  // namespace riffle::server::http
