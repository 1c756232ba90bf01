#include "protocol/telnet/deflater.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace riffle::protocol {

Deflater::Deflater() : stream_(std::make_unique<z_stream>()) {
  constexpr int kWindowBits = 12;
  constexpr int kMemoryLevel = 5;
  // Batches are too short for a Huffman table of their own to pay, and working one out is most of the cost.
  if (deflateInit2(stream_.get(), 3, Z_DEFLATED, kWindowBits, kMemoryLevel, Z_FIXED) != Z_OK)
    throw std::bad_alloc{};
}

Deflater::~Deflater() { deflateEnd(stream_.get()); }

void Deflater::add(std::string& out, std::string_view plain, bool last) {
  std::array<char, 4096> piece;  // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
  stream_->next_in = reinterpret_cast<const Bytef*>(plain.data());
  stream_->avail_in = static_cast<uInt>(plain.size());
  do {
    stream_->next_out = reinterpret_cast<Bytef*>(piece.data());
    stream_->avail_out = piece.size();
    deflate(stream_.get(), last ? Z_FINISH : Z_SYNC_FLUSH);
    out.append(piece.data(), piece.size() - stream_->avail_out);
  } while (stream_->avail_out == 0);
}

}  // namespace riffle::protocol
