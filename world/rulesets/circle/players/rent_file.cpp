#include "world/rulesets/circle/players/rent_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"
#include "world/rulesets/circle/players/classic_files.hpp"
#include "world/rulesets/circle/players/packing.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

const std::map<std::string_view, std::optional<std::string> OldItem::*> kItemTextTags{
    {"Name", &OldItem::keywords}, {"Shrt", &OldItem::name}, {"Desc", &OldItem::presence}};

const std::map<std::string_view, std::optional<int> OldItem::*> kItemNumberTags{
    {"Wght", &OldItem::weight}, {"Cost", &OldItem::cost}, {"Rent", &OldItem::rent}};

bool read_item_bits(Lines& in, const TaggedLine& line, OldItem& item) {
  const std::vector<std::string_view> bits = split_words(line.value);
  Object decoded;
  if (line.tag == "Flag") {
    set_extra_bits(in, bits, decoded);
    item.flags = decoded.flags;
    item.bars = decoded.bars;
  } else if (line.tag == "Wear") {
    set_wear_bits(in, bits, decoded);
    item.wear = decoded.wear;
    item.is_portable = decoded.is_portable;
  } else if (line.tag == "Perm") {
    item.affects = stock_affects(in, bits, true);
  } else {
    return false;
  }
  return true;
}

/// A text with no closing tilde must not swallow the items after it, so this goes back if it fails.
std::string item_text(Lines& in) {
  Lines ahead = in.branch(TextEnd::last_on_line);
  ahead.text();
  if (ahead.last_line().starts_with("$~") && ahead.peek().empty())
    throw Unreadable(in.origin(), "this text has no closing ~");
  return in.text();
}

/// Returns whether the tag is one of tbaMUD's.
bool read_item_field(Lines& in, const TaggedLine& line, ListedItem& listed) {
  OldItem& item = listed.item;
  if (const auto text = kItemTextTags.find(line.tag); text != kItemTextTags.end()) {
    item.*text->second = line.value;
  } else if (const auto number = kItemNumberTags.find(line.tag); number != kItemNumberTags.end()) {
    item.*number->second = narrowed(number_of(in, line));
  } else if (line.tag == "Loc") {
    listed.location = narrowed(number_of(in, line));
    if (listed.location > 0)
      listed.location = stock_number(in, Listing::wear_positions, listed.location - 1).value_or(-1) + 1;
  } else if (line.tag == "Type") {
    item.type = stock_value(in, Listing::item_types, narrowed(number_of(in, line)), circle::ItemType::other);
  } else if (line.tag == "Vals") {
    const auto values = numbers_in(in, line.value, 4, "four numbers after \"Vals\"");
    item.values = {narrowed(values[0]), narrowed(values[1]), narrowed(values[2]), narrowed(values[3])};
  } else if (line.tag == "Aff") {
    const auto bonus = numbers_in(in, line.value, 3, "three numbers after \"Aff\"");
    item.bonuses[narrowed(bonus[0])] = {applied_stat(in, narrowed(bonus[1])), narrowed(bonus[2])};
  } else if (line.tag == "ADes") {
    item.action = item_text(in);
  } else if (line.tag == "EDes") {
    Extra extra{.keywords = item_text(in), .text = item_text(in)};
    item.extras.push_back(std::move(extra));
  } else {
    return read_item_bits(in, line, item);
  }
  return true;
}

bool is_at_next_item(const Lines& in) {
  const std::string_view next = in.peek();
  return next.empty() || next.starts_with('#') || next.starts_with("$~");
}

void read_item_fields(Lines& in, ListedItem& listed, Remarks& remarks) {
  // Lines with no tag belong to the fork's tag or the fault before them, or else the first is named.
  bool expects_strays = false;
  while (!is_at_next_item(in)) {
    in.line();
    const std::optional<TaggedLine> line = split_tag(in.last_line());
    if (!line) {
      if (!std::exchange(expects_strays, true)) in.warn("this line has no tag, and was passed over");
      continue;
    }
    try {
      expects_strays = !read_item_field(in, *line, listed);
      if (expects_strays) in.leave_out(fmt::format("items' {} that a fork has added", in_quotes(line->tag)));
    } catch (const Unreadable& fault) {
      remarks.refuse(fault.at, fmt::format("{}, so the item comes without that field", fault.what()));
      expects_strays = true;
    }
  }
}

std::vector<OldItem> read_item_list(Lines& in, Remarks& remarks) {
  std::vector<ListedItem> listed;
  for (std::string_view head = in.line(); !head.empty() && !head.starts_with("$~"); head = in.line()) {
    const std::optional<int> vnum =
        head.starts_with('#') ? parse_number(trimmed(head.substr(1))) : std::nullopt;
    if (!vnum) {
      remarks.refuse(in.origin(), in.unexpected("an item's number, such as #3010") + ", so one item is lost");
      while (!is_at_next_item(in)) in.line();
      continue;
    }
    ListedItem& one = listed.emplace_back();
    one.item.origin = in.origin();
    one.item.vnum = as_vnum(*vnum);
    read_item_fields(in, one, remarks);
  }
  remarks.append(in.remarks());
  return packed_items(std::move(listed), remarks);
}

OldRent read_rent_line(Lines& in, Remarks& remarks) {
  try {
    const auto numbers = numbers_in(in, in.line(), 3, "the kind, time and cost of the rent");
    const bool is_known = numbers[0] > 0 && numbers[0] <= static_cast<int>(OldRentKind::timed_out);
    return {is_known ? static_cast<OldRentKind>(numbers[0]) : OldRentKind::none, numbers[1],
            narrowed(numbers[2])};
  } catch (const Unreadable& fault) {
    remarks.warn(fault.at, fault.what());
    return {};
  }
}

}  // namespace

RentFile read_rent_file(const LibFiles& files, const std::string& name) {
  const std::optional<std::string> bytes = files.bytes(name);
  if (!bytes) return {};
  if (is_binary(*bytes)) return read_classic_rent(files, name, *bytes);
  const File file = files.decoded(name, *bytes);
  Lines in{file};
  RentFile result;
  if (!is_at_next_item(in)) result.rent = read_rent_line(in, files.remarks());
  result.items = read_item_list(in, files.remarks());
  if (in.last_line().empty())
    files.remarks().warn(in.origin(), "this file does not end with $~, so its last items may be missing");
  return result;
}

std::vector<OldItem> read_house_items(const LibFiles& files, const std::string& name) {
  const std::optional<std::string> bytes = files.bytes(name);
  if (!bytes) return {};
  if (is_binary(*bytes)) return read_classic_items(files, name, *bytes);
  const File file = files.decoded(name, *bytes);
  Lines in{file};
  return read_item_list(in, files.remarks());
}

}  // namespace riffle::world::circle_import
