#pragma once

#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace riffle::protocol {

/// One zlib stream, with a small window: about 39 KB of memory.
class Deflater {
 public:
  Deflater();
  Deflater(const Deflater&) = delete;
  Deflater& operator=(const Deflater&) = delete;
  ~Deflater();

  /// All that has been added can be inflated from `out` at once. `last` also ends the stream.
  void add(std::string& out, std::string_view plain, bool last);

 private:
  std::unique_ptr<z_stream_s> stream_;
};

}  // namespace riffle::protocol
