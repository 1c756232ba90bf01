#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "server/base/descriptor.hpp"
#include "server/control/control_server.hpp"

// A request is one line. The answer is `ok N` or `failed N` on a line, then N lines; then the server closes.

namespace riffle::server {

inline constexpr std::size_t kControlLineBytes = 4096;

/// Why this line cannot be a request, if it cannot.
std::optional<std::string> fault_in_request(std::string_view line);

std::string encode_answer(const ControlAnswer& answer);
/// Nothing if the bytes are not one whole answer.
std::optional<ControlAnswer> decode_answer(std::string_view bytes);

/// Where a data folder's control socket is.
class ControlAddress {
 public:
  explicit ControlAddress(const std::filesystem::path& data_folder);
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// A name for the same file that fits a socket address, however deep the folder lies.
  [[nodiscard]] const std::string& short_name() const { return short_name_; }

 private:
  std::filesystem::path file_;
  Descriptor folder_;
  std::string short_name_;
};

}  // namespace riffle::server
