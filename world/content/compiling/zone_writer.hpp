#pragma once

#include <bit>
#include <variant>

#include "world/content/compiling/compiled_zone.hpp"
#include "world/content/compiling/layout.hpp"
#include "world/content/compiling/members.hpp"

namespace riffle::world {

/// Turns definitions into a `CompiledZone`. `ZoneReader` has the counterpart of each function.
class ZoneWriter {
 public:
  void write(const std::string& text);
  void write(const SmallString& text);
  void write(const StoredText& text) { write(text.bytes); }
  void write(const Text& text) { write(StoredText{text}); }
  void write(double number) { write_number(std::bit_cast<std::uint64_t>(number)); }
  void write(const Formula& formula) { write(formula.text()); }
  void write(const Ruleset* ruleset);
  void write(const Extensions& tables);
  /// Only the server's own gestures have one.
  void write(const Wording& wording) { is_whole_ &= !wording; }

  template <class Value>
  void write(const Value& value) {
    if constexpr (CompiledAsNumber<Value>) {
      write_number(static_cast<std::uint64_t>(value));
    } else if constexpr (CompiledIfSet<Value>) {
      write(static_cast<bool>(value));
      if (value) write(*value);
    } else if constexpr (CompiledAsTuple<Value>) {
      std::apply([this](const auto&... parts) { (this->write(parts), ...); }, value);
    } else if constexpr (CompiledAsVariant<Value>) {
      write(value.index());
      std::visit([this](const auto& held) { this->write(held); }, value);
    } else if constexpr (std::ranges::range<Value>) {
      write(value.size());
      for (const auto& element : value) write(element);
    } else if constexpr (requires { value.has_any_of(value); }) {
      write(value.bits);
    } else {
      for_each_member(value, [this](const auto& member) { this->write(member); });
    }
  }

  /// Returns how many of those parts there were.
  template <class... Parts>
  std::size_t write_parts(const Extensions& tables, PartTypes<Parts...> /*types*/) {
    std::size_t count = 0;
    const auto write_if_there = [&](const auto* part) {
      write(part != nullptr);
      if (part == nullptr) return;
      this->write(*part);
      ++count;
    };
    (write_if_there(tables.find<Parts>()), ...);
    return count;
  }

  /// Nothing if it met something that it could not write.
  [[nodiscard]] std::optional<CompiledZone> finish() &&;

 private:
  void write_number(std::uint64_t number);

  CompiledZone zone_;
  bool is_whole_ = true;
};

}  // namespace riffle::world
