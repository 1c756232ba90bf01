#pragma once

#include <bit>
#include <memory>
#include <variant>

#include "world/content/compiling/compiled_zone.hpp"
#include "world/content/compiling/layout.hpp"
#include "world/content/compiling/members.hpp"

namespace riffle::world {

/// Makes definitions from what a `ZoneWriter` wrote. It never reads past the end of that, and throws
/// `std::runtime_error` instead.
class ZoneReader {
 public:
  ZoneReader(std::string_view path, std::string_view structure, std::string_view prose, ProseLife life)
      : path_(path), structure_(structure), prose_(prose), life_(life) {}

  /// Of the zone's file, now.
  [[nodiscard]] std::string_view path() const { return path_; }
  void require_end() const;

  void read(std::string& text);
  void read(SmallString& text);
  void read(StoredText& text) { read(text.bytes); }
  void read(Text& text);
  void read(double& number) { number = std::bit_cast<double>(next_number()); }
  void read(Formula& formula) { formula = Formula{next<std::string>()}; }
  void read(const Ruleset*& ruleset);
  void read(Extensions& tables);
  void read(StatValues& values);
  void read(Wording& wording) { wording = {}; }

  template <class Value>
  void read(std::shared_ptr<Value>& pointer) {
    if (!next<bool>()) return pointer.reset();
    auto made = std::make_shared<std::remove_const_t<Value>>();
    read(*made);
    pointer = std::move(made);
  }

  template <class Value>
  void read(Value& value) {
    if constexpr (CompiledAsNumber<Value>) {
      value = static_cast<Value>(next_number());
    } else if constexpr (CompiledIfSet<Value>) {
      value.reset();
      if (next<bool>()) read(value.emplace());
    } else if constexpr (CompiledAsTuple<Value>) {
      std::apply([this](auto&... parts) { (this->read(parts), ...); }, value);
    } else if constexpr (CompiledAsVariant<Value>) {
      read_variant(value);
    } else if constexpr (std::ranges::range<Value>) {
      read_collection(value);
    } else if constexpr (requires { value.has_any_of(value); }) {
      read(value.bits);
    } else {
      for_each_member(value, [this](auto& member) { this->read(member); });
    }
  }

  template <class... Parts>
  void read_parts(Extensions& tables, PartTypes<Parts...> /*types*/) {
    const auto read_if_there = [&]<class Part>(std::type_identity<Part>) {
      if (next<bool>()) read(tables.fill<Part>());
    };
    (read_if_there(std::type_identity<Parts>{}), ...);
  }

 private:
  template <class Value>
  Value next() {
    Value value{};
    read(value);
    return value;
  }

  template <class... Kinds>
  void read_variant(std::variant<Kinds...>& variant) {
    const auto held = next<std::size_t>();
    std::size_t index = 0;
    const auto read_if_held = [&]<class Kind>(std::type_identity<Kind>) {
      if (index++ == held) read(variant.template emplace<Kind>());
    };
    (read_if_held(std::type_identity<Kinds>{}), ...);
  }

  template <class Collection>
  void read_collection(Collection& collection) {
    const std::size_t count = next_count();
    collection.clear();
    if constexpr (requires { collection.reserve(count); }) collection.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
      if constexpr (requires { typename Collection::mapped_type; }) {
        read(collection.try_emplace(collection.end(), next<typename Collection::key_type>())->second);
      } else if constexpr (requires { typename Collection::key_type; }) {
        collection.insert(collection.end(), next<typename Collection::key_type>());
      } else {
        read(collection.emplace_back());
      }
    }
  }

  std::uint64_t next_number();
  /// Of things that take at least a byte each.
  std::size_t next_count();

  std::string_view path_;
  std::string_view structure_;  ///< These two are what is left to read.
  std::string_view prose_;
  ProseLife life_;
};

}  // namespace riffle::world
