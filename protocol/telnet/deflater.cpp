#include "protocol/telnet/deflater.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>
#include <utility>

namespace riffle::protocol {

namespace {

constexpr int kWindowBits = 12;
/// Says "deflate, with a window of that size", as RFC 1950 has it.
constexpr std::string_view kZlibHeader = "\x48\x0d";

}  // namespace

Deflater::Deflater() = default;
Deflater::Deflater(Progress progress) : progress_(progress) {}

Deflater::~Deflater() {
  if (stream_) deflateEnd(stream_.get());
}

void Deflater::open() {
  constexpr int kMemoryLevel = 5;
  auto stream = std::make_unique<z_stream>();
  // Batches are too short for a Huffman table of their own to pay, and working one out is most of the cost.
  if (deflateInit2(stream.get(), 3, Z_DEFLATED, -kWindowBits, kMemoryLevel, Z_FIXED) != Z_OK)
    throw std::bad_alloc{};
  stream_ = std::move(stream);
}

void Deflater::add(std::string& out, std::string_view plain, bool last) {
  if (!stream_) open();
  if (!std::exchange(progress_.has_begun, true)) out += kZlibHeader;
  std::array<char, 4096> piece;  // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
  stream_->next_in = reinterpret_cast<const Bytef*>(plain.data());
  stream_->avail_in = static_cast<uInt>(plain.size());
  if (!plain.empty())
    progress_.checksum =
        static_cast<std::uint32_t>(adler32(progress_.checksum, stream_->next_in, stream_->avail_in));
  do {
    stream_->next_out = reinterpret_cast<Bytef*>(piece.data());
    stream_->avail_out = piece.size();
    deflate(stream_.get(), last ? Z_FINISH : Z_SYNC_FLUSH);
    out.append(piece.data(), piece.size() - stream_->avail_out);
  } while (stream_->avail_out == 0);
  if (!last) return;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) out += static_cast<char>(progress_.checksum >> shift);
}

}  // namespace riffle::protocol
