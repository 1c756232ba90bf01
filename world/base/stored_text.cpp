#include "world/base/stored_text.hpp"

#include <cstring>

namespace riffle::world {
namespace {

using StoredNumber = std::uint32_t;
constexpr char kRunsGoBefore = '\xFF';
constexpr std::size_t kBytesInRun = sizeof(StoredNumber) + sizeof(Color);

void store_number(std::string& bytes, StoredNumber number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

StoredNumber stored_number_at(std::string_view bytes) {
  StoredNumber number = 0;
  bytes.copy(reinterpret_cast<char*>(&number), sizeof number);
  return number;
}

struct StoredParts {
  std::string_view chars;
  std::string_view runs;
};

StoredParts parts_of(std::string_view bytes) {
  if (!bytes.ends_with(kRunsGoBefore)) return {bytes, {}};
  const std::size_t count_at = bytes.size() - sizeof kRunsGoBefore - sizeof(StoredNumber);
  const std::size_t runs_size = stored_number_at(bytes.substr(count_at)) * kBytesInRun;
  return {bytes.substr(0, count_at - runs_size), bytes.substr(count_at - runs_size, runs_size)};
}

}  // namespace

StoredText::StoredText(const Text& text) {
  if (text.runs.empty() && !text.chars.ends_with(kRunsGoBefore)) {
    bytes = text.chars;
    return;
  }
  std::string all = text.chars;
  for (const Text::Run& run : text.runs) {
    store_number(all, run.begin);
    all += static_cast<char>(run.color);
  }
  store_number(all, static_cast<StoredNumber>(text.runs.size()));
  bytes = all + kRunsGoBefore;
}

std::string_view StoredText::chars() const { return parts_of(bytes).chars; }

Text StoredText::text() const {
  Text whole;
  append_to(whole);
  return whole;
}

void StoredText::append_to(Text& text, Color in_place_of_plain) const {
  auto [source, runs] = parts_of(bytes);
  std::size_t begin = 0;
  Color color = in_place_of_plain;
  for (; !runs.empty(); runs.remove_prefix(kBytesInRun)) {
    const std::size_t end = stored_number_at(runs);
    text.add(source.substr(begin, end - begin), color);
    begin = end;
    color = static_cast<Color>(runs[sizeof(StoredNumber)]);
    if (color == Color::plain) color = in_place_of_plain;
  }
  text.add(source.substr(begin), color);
}

}  // namespace riffle::world
