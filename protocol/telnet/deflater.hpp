#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace riffle::protocol {

/// One zlib stream, with a small window: about 39 KB of memory. It writes the stream's header and checksum
/// itself, so that another can go on from where it stopped.
class Deflater {
 public:
  struct Progress {
    bool has_begun = false;
    std::uint32_t checksum = 1;
  };

  Deflater();
  explicit Deflater(Progress progress);
  Deflater(const Deflater&) = delete;
  Deflater& operator=(const Deflater&) = delete;
  ~Deflater();

  /// All that has been added can be inflated from `out` at once. `last` also ends the stream.
  void add(std::string& out, std::string_view plain, bool last);
  [[nodiscard]] Progress progress() const { return progress_; }

 private:
  void open();

  Progress progress_;
  std::unique_ptr<z_stream_s> stream_;  ///< Null until it is needed.
};

}  // namespace riffle::protocol
