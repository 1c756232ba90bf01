// What is kept of a store's row.

#include <fmt/format.h>

#include <charconv>

#include "world/engine/saving/common_fields.hpp"
#include "world/engine/saving/details.hpp"

namespace riffle::world {
namespace {

StoreKey store_key_in(const std::string& text) {
  if (!text.starts_with('#')) return text;
  if (text.starts_with("##")) return text.substr(1);
  std::int64_t number = 0;
  std::from_chars(text.data() + 1, text.data() + text.size(), number);
  return number;
}

}  // namespace

void fields(Fields& io, StoreEntry& entry) { io("value", entry.value).unless_zero("by", entry.by); }

StoreRowKey row_key_of(const StoreAddress& address) {
  const auto of_number = [](std::int64_t number) { return fmt::format("#{}", number); };
  const auto of_text = [](const std::string& text) { return text.starts_with('#') ? "#" + text : text; };
  return {address.store.zone, address.store.name, std::visit(Overloaded{of_number, of_text}, address.key)};
}

std::string details_of(const StoreEntry& entry) { return FieldWriter::write(entry); }

std::pair<StoreAddress, StoreEntry> read_record(const StoreRow& row) {
  const auto name = [&] { return fmt::format("{}/{}/{}", row.key.zone, row.key.store, row.key.key); };
  const StoreAddress address{{row.key.zone, row.key.store}, store_key_in(row.key.key)};
  if (row_key_of(address) != row.key) throw UnreadableRow("stores", name(), "its key is no number");
  StoreEntry entry;
  read_details(row.details, entry, "stores", name);
  if (entry.value.empty()) throw UnreadableRow("stores", name(), "it has no value");
  return {address, std::move(entry)};
}

}  // namespace riffle::world
