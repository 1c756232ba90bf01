#include "server/http/images.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "server/log/log.hpp"
#include "world/base/words.hpp"

namespace riffle::server::http {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kImagePrefix = "/images/";
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kImageTypes{{
    {".avif", "image/avif"},
    {".gif", "image/gif"},
    {".jpeg", "image/jpeg"},
    {".jpg", "image/jpeg"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".webp", "image/webp"},
}};

std::string percent_encoded(std::string_view text) {
  return boost::urls::encode(text, boost::urls::unreserved_chars + '/');
}

bool names_image(const world::ZoneDef& zone, std::string_view name) {
  if (zone.maze && zone.maze->room.image == name) return true;
  const auto shows_it = [&](const world::RoomDef& room) { return room.image == name; };
  return std::ranges::any_of(zone.rooms, shows_it) || std::ranges::any_of(zone.patterns, shows_it);
}

fs::path resolved_inside_folder(const ImageFile& image) {
  const fs::path folder = fs::canonical(image.folder);
  fs::path file = fs::canonical(folder / image.name);
  if (std::ranges::mismatch(folder, file).in1 != folder.end()) {
    throw std::runtime_error("it lies outside the zone's folder");
  }
  return file;
}

std::string image_bytes(const fs::path& file) {
  const std::uintmax_t size = fs::file_size(file);
  if (size > ImageReader::kMostBytes) {
    throw std::runtime_error(fmt::format("it is over {} MiB", ImageReader::kMostBytes >> 20U));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
    throw std::runtime_error("it cannot be read");
  }
  return bytes;
}

}  // namespace

std::string percent_decoded(std::string_view text) {
  const auto encoded = boost::urls::make_pct_string_view(text);
  return encoded ? encoded->decode() : "";
}

std::string image_url(std::string_view zone, std::string_view image) {
  return fmt::format("{}{}/{}", kImagePrefix, percent_encoded(zone), percent_encoded(image));
}

std::optional<ImageFile> find_image(const world::WorldDefs& defs, std::string_view url) {
  if (!url.starts_with(kImagePrefix)) return std::nullopt;
  url.remove_prefix(kImagePrefix.size());
  const std::size_t slash = url.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const auto zone = defs.zone(percent_decoded(url.substr(0, slash)));
  const std::string name = percent_decoded(url.substr(slash + 1));
  if (!zone || !names_image(*zone, name)) return std::nullopt;

  const std::string extension = world::lowercase(fs::path{name}.extension().string());
  for (const auto& [ending, type] : kImageTypes) {
    if (extension == ending) return ImageFile{fs::absolute(zone->file).parent_path(), name, type};
  }
  return std::nullopt;
}

Response ImageReader::read(const ImageFile& image) {
  const fs::path named = image.folder / image.name;
  Known& known = known_[named];
  try {
    const fs::path file = resolved_inside_folder(image);
    const auto written = fs::last_write_time(file);
    auto bytes = known.written == written ? known.bytes.lock() : nullptr;
    if (!bytes) bytes = std::make_shared<const std::string>(image_bytes(file));
    known = {.written = written, .bytes = bytes};
    return {.type = image.type, .body = std::move(bytes)};
  } catch (const std::runtime_error& error) {
    if (!std::exchange(known.warned, true))
      log::warn("cannot serve the image {}: {}", named.string(), error.what());
    return plain_response(Status::not_found, "That image is not available.");
  }
}

}  // namespace riffle::server::http
