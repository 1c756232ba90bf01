#pragma once

#include <fmt/format.h>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <utility>

#include "world/base/enum_names.hpp"
#include "world/base/extensions.hpp"
#include "world/base/small_string.hpp"
#include "world/base/units.hpp"
#include "world/engine/boundary/rows.hpp"

// A type is saved by its description, `void fields(Fields& io, Type& value)`, which lists its parts for
// writing and for reading alike. A description is a plain function, and never a template or inline, so that a
// second one for the same type does not link. Reading is strict: a part that is missing, unknown, of another
// type or out of range is an error.
//
//   io("key", part)              is left out if it is an empty text, list or optional, and required otherwise
//   io.unless_zero("key", part)  is also left out if it is 0 or false
//   io.always("key", part)       is never left out
//   io.require(holds, "...")     is checked on reading

namespace riffle::world {

/// Every `details` value says which format it is in.
inline constexpr std::int64_t kSaveFormat = 3;

class BadDetails : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class Value>
concept SavedAsText = std::same_as<Value, std::string> || std::same_as<Value, SmallString>;
template <class Value>
concept SavedAsList = requires(Value value) { value.begin(); } && !SavedAsText<Value>;
template <class Value>
concept SavedIfSet = requires(Value value) { value.has_value(); };
template <class Value>
concept SavedAsId = requires(Value value) { value.next(); };

template <class Value>
concept SavedAsNames = requires(Value value) { value.has_any_of(value); };

/// Runs the description of `value` for a writer or a reader.
template <class Visitor, class Value>
void describe(Visitor& visitor, Value& value);

class FieldWriter {
 public:
  template <class Value>
  FieldWriter& always(std::string_view key, const Value& value) {
    json_.append(std::exchange(is_first_, false) ? "\"" : ",\"").append(key).append("\":");
    encode(value);
    return *this;
  }
  template <class Value>
  FieldWriter& operator()(std::string_view key, const Value& value) {
    if constexpr (SavedIfSet<Value>) {
      return value ? always(key, *value) : *this;
    } else if constexpr (requires { value.begin(); }) {
      return value.empty() ? *this : always(key, value);
    } else {
      return always(key, value);
    }
  }
  template <class Value>
  FieldWriter& unless_zero(std::string_view key, const Value& value) {
    return value == Value{} ? *this : always(key, value);
  }
  template <class Value>
  static std::string write(const Value& value) {
    constexpr std::size_t kUsualBytes = 160;
    std::string json = "{";
    json.reserve(kUsualBytes);
    FieldWriter{json}("format", kSaveFormat).add_fields_of(value);
    json += '}';
    return json;
  }

 private:
  explicit FieldWriter(std::string& json) : json_(json) {}

  template <class Value>
  void add_fields_of(const Value& value) {
    describe(*this,
             const_cast<Value&>(value));  // NOLINT(cppcoreguidelines-pro-type-const-cast): it only reads
  }

  void encode_text(std::string_view text) {
    const auto needs_escape = [](char c) {
      return static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\';
    };
    if (std::ranges::any_of(text, needs_escape)) {
      json_ += boost::json::serialize(boost::json::string_view{text});
    } else {
      json_.append("\"").append(text).append("\"");
    }
  }

  template <class Value>
  void encode(const Value& value) {
    if constexpr (std::same_as<Value, bool>) {
      json_ += value ? "true" : "false";
    } else if constexpr (std::is_enum_v<Value>) {
      encode_text(enum_name(value));
    } else if constexpr (std::is_integral_v<Value>) {
      const fmt::format_int digits{static_cast<std::int64_t>(value)};
      json_.append(digits.data(), digits.size());
    } else if constexpr (SavedAsId<Value>) {
      encode(value.value);
    } else if constexpr (SavedAsNames<Value>) {
      encode(value.members());
    } else if constexpr (SavedAsText<Value>) {
      encode_text(value);
    } else if constexpr (requires { typename Value::Unboxed; }) {
      encode<typename Value::Unboxed>(value);
    } else if constexpr (requires { typename Value::mapped_type; }) {
      encode(std::vector<std::pair<std::string, typename Value::mapped_type>>{value.begin(), value.end()});
    } else if constexpr (SavedAsList<Value>) {
      json_ += '[';
      for (const auto& element : value) {
        if (json_.back() != '[') json_ += ',';
        encode(element);
      }
      json_ += ']';
    } else {
      json_ += '{';
      FieldWriter{json_}.add_fields_of(value);
      json_ += '}';
    }
  }

  std::string& json_;
  bool is_first_ = true;
};

class FieldReader {
 public:
  template <class Value>
  FieldReader& always(std::string_view key, Value& value) {
    if (!object_.contains(key)) throw BadDetails(fmt::format("\"{}\" is missing", key));
    return unless_zero(key, value);
  }
  template <class Value>
  FieldReader& operator()(std::string_view key, Value& value) {
    if constexpr (SavedIfSet<Value> || requires { value.begin(); }) {
      return unless_zero(key, value);
    } else {
      return always(key, value);
    }
  }
  template <class Value>
  FieldReader& unless_zero(std::string_view key, Value& value) {
    // Most rows have only a few of their type's parts.
    if (read_.size() == object_.size()) return *this;
    if (const boost::json::value* found = object_.if_contains(key)) {
      read_.push_back(key);
      decode(key, *found, value);
    }
    return *this;
  }
  [[nodiscard]] bool has(std::string_view key) const { return object_.contains(key); }

  /// Throws `BadDetails`. `since` is the first format in which the type was as it is now.
  template <class Value>
  static void read(const std::string& text, Value& value, std::int64_t since = kSaveFormat) {
    boost::system::error_code error;
    // Most details are parsed without an allocation.
    std::array<unsigned char, 1024>
        room;  // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
    boost::json::monotonic_resource memory{room.data(), room.size()};
    const boost::json::value parsed = boost::json::parse(text, error, &memory);
    if (error || !parsed.is_object()) throw BadDetails("its details are cut short, or are not a JSON object");
    FieldReader reader{parsed.get_object()};
    std::int64_t format = 0;
    reader("format", format);
    if (format < since || format > kSaveFormat)
      throw BadDetails(
          fmt::format("its details are in format {}, and this version reads {}", format, kSaveFormat));
    reader.take_fields_of(value);
  }

 private:
  explicit FieldReader(const boost::json::object& object) : object_(object) { read_.reserve(object.size()); }

  template <class Value>
  void take_fields_of(Value& value) {
    describe(*this, value);
    if (read_.size() == object_.size()) return;
    for (const auto& member : object_) {
      const std::string_view key = member.key();
      if (std::ranges::count(read_, key) == 0) throw BadDetails(fmt::format("\"{}\" is unknown", key));
    }
  }

  template <class Number>
  static bool fits(std::int64_t number) {
    // Hashes and seeds take all 64 bits, and are written as signed numbers.
    return sizeof(Number) == sizeof number ||
           static_cast<std::int64_t>(static_cast<Number>(number)) == number;
  }

  template <class Value>
  static void decode(std::string_view key, const boost::json::value& from, Value& value) {
    const auto expect = [&](bool holds, std::string_view what) {
      if (!holds)
        throw BadDetails(fmt::format("\"{}\" is {}, which is not {}", key,
                                     boost::json::serialize(from).substr(0, 40), what));
    };
    if constexpr (std::same_as<Value, bool>) {
      expect(from.is_bool(), "true or false");
      value = from.get_bool();
    } else if constexpr (std::is_enum_v<Value>) {
      const auto named = from.is_string() ? enum_named<Value>(from.get_string()) : std::nullopt;
      expect(named.has_value(), "one of its names");
      value = *named;
    } else if constexpr (std::is_integral_v<Value>) {
      expect(from.is_int64() && fits<Value>(from.get_int64()), "a whole number in its range");
      value = static_cast<Value>(from.get_int64());
    } else if constexpr (SavedAsId<Value>) {
      decode(key, from, value.value);
    } else if constexpr (SavedAsNames<Value>) {
      decltype(value.members()) members;
      decode(key, from, members);
      for (const auto member : members) value.set(member);
    } else if constexpr (requires {
                           std::tuple_size<Value>::value;
                           value.fill({});
                         }) {
      std::vector<typename Value::value_type> elements;
      decode(key, from, elements);
      expect(elements.size() == value.size(), "a list of the right length");
      std::ranges::copy(elements, value.begin());
    } else if constexpr (SavedAsText<Value>) {
      expect(from.is_string(), "text");
      value = std::string_view{from.get_string()};
    } else if constexpr (SavedIfSet<Value>) {
      decode(key, from, value.emplace());
    } else if constexpr (requires { typename Value::Unboxed; }) {
      typename Value::Unboxed tree;
      decode(key, from, tree);
      value = std::move(tree);
    } else if constexpr (requires { typename Value::mapped_type; }) {
      std::vector<std::pair<std::string, typename Value::mapped_type>> entries;
      decode(key, from, entries);
      value.insert(entries.begin(), entries.end());
    } else if constexpr (SavedAsList<Value>) {
      expect(from.is_array(), "a list");
      if constexpr (requires { value.reserve(0); }) value.reserve(from.get_array().size());
      for (const boost::json::value& each : from.get_array()) {
        typename Value::value_type element{};
        decode(key, each, element);
        value.insert(value.end(), std::move(element));
      }
    } else {
      expect(from.is_object(), "an object");
      FieldReader{from.get_object()}.take_fields_of(value);
    }
  }

  const boost::json::object& object_;
  std::vector<std::string_view> read_;
};

/// What a description lists its parts to. It either writes them or reads them.
class Fields {
 public:
  explicit Fields(FieldWriter& writer) : writer_(&writer) {}
  explicit Fields(FieldReader& reader) : reader_(&reader) {}

  [[nodiscard]] bool is_reading() const { return reader_ != nullptr; }

  template <class Value>
  Fields& operator()(std::string_view key, Value& value) {
    return visit([&](auto& io) { io(key, value); });
  }

  template <class Value>
  Fields& always(std::string_view key, Value& value) {
    return visit([&](auto& io) { io.always(key, value); });
  }

  template <class Value>
  Fields& unless_zero(std::string_view key, Value& value) {
    return visit([&](auto& io) { io.unless_zero(key, value); });
  }

  /// For a variant, each of whose alternatives has a key of its own.
  template <class Alternative, class Variant>
  Fields& alternative(std::string_view key, Variant& variant) {
    if (is_reading() && reader_->has(key)) return always(key, variant.template emplace<Alternative>());
    if (!is_reading() && std::holds_alternative<Alternative>(variant))
      always(key, std::get<Alternative>(variant));
    return *this;
  }

  /// For what a ruleset keeps among `extensions`. It is left out if there is none.
  template <class Part>
  Fields& extension(std::string_view key, Extensions& extensions) {
    const bool is_there = is_reading() ? reader_->has(key) : extensions.find<Part>() != nullptr;
    return is_there ? always(key, extensions.fill<Part>()) : *this;
  }

  void require(bool holds, std::string_view otherwise) const {
    if (is_reading() && !holds) throw BadDetails(std::string{otherwise});
  }

 private:
  template <class Step>
  Fields& visit(const Step& step) {
    if (is_reading()) {
      step(*reader_);
    } else {
      step(*writer_);
    }
    return *this;
  }

  FieldWriter* writer_ = nullptr;
  FieldReader* reader_ = nullptr;
};

/// An entry of a map. All maps share this one description.
template <class Value>
void fields(Fields& io, std::pair<std::string, Value>& entry) {
  io("name", entry.first)(std::same_as<Value, std::string> ? "means" : "value", entry.second);
}

template <class Visitor, class Value>
void describe(Visitor& visitor, Value& value) {
  Fields io{visitor};
  // No template can deduce a type from the braces, so one that would be a description does not compile.
  fields({io}, value);
}

/// Throws `UnreadableRow`. `row_name` is called only then.
template <class Value, class Name>
void read_details(const std::string& details, Value& value, const char* table, const Name& row_name) {
  try {
    FieldReader::read(details, value);
  } catch (const BadDetails& error) {
    throw UnreadableRow(table, row_name(), error.what());
  }
}

/// What no count in a save may reach, so that sums of a few of them cannot overflow.
template <class Number>
bool is_sane(Number number, Number least = 0) {
  return number >= least && number <= std::numeric_limits<Number>::max() / 2;
}

}  // namespace riffle::world
