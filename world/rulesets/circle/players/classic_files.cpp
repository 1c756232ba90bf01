#include "world/rulesets/circle/players/classic_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"
#include "world/rulesets/circle/players/c_struct.hpp"
#include "world/rulesets/circle/players/packing.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

/// The sizes of `long` to try. The wider is first, since bytes are less likely to fit it by chance.
constexpr std::array<std::size_t, 2> kLongWidths{8, 4};

std::string not_as_circle_saves(std::string_view what) {
  return fmt::format(
      "this file is binary, but its structs are not those of CircleMUD 3.1 on a PC, so its {} were left out; "
      "only the old game's own code can save them as text, in tbaMUD's format",
      what);
}

/// Reads an `obj_file_elem`. It gives nothing if the bytes cannot be one.
std::optional<ListedItem> read_classic_item(CStruct& record, std::size_t long_width, Lines& tally) {
  constexpr int kBonuses = 6;
  constexpr int kMostLocations = 64;
  ListedItem listed;
  OldItem& item = listed.item;
  item.vnum = as_vnum(static_cast<std::uint16_t>(record.number(2)));
  listed.location = narrowed(record.number(2));
  for (int& value : item.values.emplace()) value = narrowed(record.number(4));
  Object decoded;
  set_extra_bits(tally, FlagMask{record.number(4)}.fields(), decoded);
  item.flags = decoded.flags;
  item.bars = decoded.bars;
  item.weight = narrowed(record.number(4));
  record.skip(4);  // The timer.
  const std::int64_t affects = record.number(long_width);
  item.affects = stock_affects(tally, FlagMask{affects}.fields(), false);
  for (int index = 0; index < kBonuses; ++index) {
    const int location = narrowed(record.number(1));
    const int amount = narrowed(record.number(1));
    if (location < 0 || location > kMostLocations) return std::nullopt;
    if (amount != 0) item.bonuses[index] = {applied_stat(tally, location), amount};
  }
  if (!record.is_whole() || affects != static_cast<std::int32_t>(affects)) return std::nullopt;
  return listed;
}

/// Unless the game was built with `USE_AUTOEQ`, the location is padding, and holds whatever was in memory.
bool has_true_locations(const std::vector<ListedItem>& listed) {
  std::set<int> worn;
  int depth = 0;
  for (const ListedItem& one : listed) {
    const int own_depth = std::max(-one.location, 0);
    if (own_depth < depth - 1) return false;
    depth = own_depth;
    if (one.location > 0 && (!slot_at_position(one.location - 1) || !worn.insert(one.location).second))
      return false;
  }
  return depth == 0;
}

std::optional<std::vector<ListedItem>> read_classic_list(std::string_view bytes, std::size_t long_width,
                                                         Lines& tally) {
  std::vector<ListedItem> listed;
  while (!bytes.empty()) {
    CStruct record{bytes};
    std::optional<ListedItem> one = read_classic_item(record, long_width, tally);
    if (!one) return std::nullopt;
    one->item.origin = tally.origin();
    listed.push_back(*std::move(one));
    bytes.remove_prefix(record.size());
  }
  if (!has_true_locations(listed)) {
    for (ListedItem& one : listed) one.location = 0;
  }
  return listed;
}

struct MailLayout {
  std::size_t long_width = 0;
  std::size_t block_bytes = 0;
};
/// CircleMUD's blocks of 100 bytes work only on 32-bit machines, so owners of others have chosen a new size.
constexpr std::array<MailLayout, 4> kMailLayouts{{{8, 104}, {8, 128}, {8, 256}, {4, 100}}};

/// The mail file is made of blocks of one size. A letter's first block has its header, and each links to the
/// next by its offset.
class MailBlocks {
 public:
  MailBlocks(std::string_view bytes, MailLayout layout)
      : bytes_(bytes), long_width_(layout.long_width), block_bytes_(layout.block_bytes) {}

  /// The letters, with their texts still as bytes. It gives nothing if the file is not made of such blocks.
  std::optional<std::vector<OldLetter>> letters() {
    if (bytes_.size() % block_bytes_ != 0) return std::nullopt;
    std::vector<OldLetter> found;
    for (std::size_t offset = 0; offset < bytes_.size(); offset += block_bytes_) {
      CStruct block{bytes_.substr(offset)};
      const std::int64_t kind = block.number(long_width_);
      if (kind != kHeader && kind != kLast && kind != kDeleted && !is_block(kind)) return std::nullopt;
      if (kind != kHeader) continue;
      const std::int64_t next = block.number(long_width_);
      if (next != kLast && !is_block(next)) return std::nullopt;
      OldLetter& letter = found.emplace_back();
      letter.sender = block.number(long_width_);
      letter.recipient = block.number(long_width_);
      letter.sent = static_cast<std::uint32_t>(block.number(long_width_));
      letter.text = text_in(offset, block) + text_from(next);
    }
    return found;
  }

 private:
  static constexpr std::int64_t kHeader = -1;
  static constexpr std::int64_t kLast = -2;
  static constexpr std::int64_t kDeleted = -3;

  [[nodiscard]] bool is_block(std::int64_t link) const {
    return link >= 0 && link < std::ssize(bytes_) && static_cast<std::size_t>(link) % block_bytes_ == 0;
  }

  [[nodiscard]] std::string text_in(std::size_t offset, const CStruct& head) const {
    const std::string_view rest = bytes_.substr(offset, block_bytes_).substr(head.size());
    return std::string{rest.substr(0, rest.find('\0'))};
  }

  std::string text_from(std::int64_t link) {
    std::string text;
    while (is_block(link) && used_.insert(link).second) {
      const auto offset = static_cast<std::size_t>(link);
      CStruct block{bytes_.substr(offset)};
      link = block.number(long_width_);
      text += text_in(offset, block);
    }
    return text;
  }

  std::string_view bytes_;
  std::size_t long_width_;
  std::size_t block_bytes_;
  std::set<std::int64_t> used_;  ///< A damaged link may lead in a circle.
};

}  // namespace

std::vector<OldItem> read_classic_items(const LibFiles& files, const std::string& name,
                                        std::string_view bytes) {
  const Origin at = files.start_of(name);
  Remarks& remarks = files.remarks();
  const File file{at.file, "", &files.fork().meanings};
  for (const std::size_t long_width : kLongWidths) {
    Lines tally{file};
    if (auto listed = read_classic_list(bytes, long_width, tally)) {
      remarks.append(tally.remarks());
      return packed_items(*std::move(listed), remarks);
    }
  }
  remarks.refuse(at, not_as_circle_saves("items"));
  return {};
}

RentFile read_classic_rent(const LibFiles& files, const std::string& name, std::string_view bytes) {
  constexpr std::size_t kUnusedNumbers = 11;
  CStruct head{bytes};
  const std::int64_t since = head.number(4);
  const std::int64_t kind = head.number(4);
  const int daily_cost = narrowed(head.number(4));
  head.skip(4, kUnusedNumbers);
  if (!head.is_whole() || kind <= 0 || kind > static_cast<int>(OldRentKind::timed_out)) {
    files.remarks().refuse(files.start_of(name), not_as_circle_saves("items"));
    return {};
  }
  return {{static_cast<OldRentKind>(kind), since, daily_cost},
          read_classic_items(files, name, bytes.substr(head.size()))};
}

std::vector<OldLetter> read_classic_mail(const LibFiles& files, const std::string& name,
                                         std::string_view bytes) {
  for (const MailLayout layout : kMailLayouts) {
    std::optional<std::vector<OldLetter>> letters = MailBlocks{bytes, layout}.letters();
    if (!letters) continue;
    for (OldLetter& letter : *letters) {
      letter.origin = files.start_of(name);
      letter.text = files.decoded(name, letter.text).text;
    }
    return *std::move(letters);
  }
  files.remarks().refuse(files.start_of(name), not_as_circle_saves("letters"));
  return {};
}

}  // namespace riffle::world::circle_import
