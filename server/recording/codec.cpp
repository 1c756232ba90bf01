#include "server/recording/recording.hpp"

// Each `fields` function lists the parts of one type, for writing and for reading alike.

namespace riffle::server {
namespace {

using namespace world;  // NOLINT(google-build-using-namespace): this file is a list of its types

template <class Tag, class Number>
void fields(auto& io, Id<Tag, Number>& id) {
  io(id.value);
}
void fields(auto& io, Tick& v) { io(v.count); }
void fields(auto& io, Ticks& v) { io(v.count); }
template <class First, class Second>
void fields(auto& io, std::pair<First, Second>& v) {
  io(v.first, v.second);
}

void fields(auto& io, LevelKey& v) { io(v.instance, v.zone); }
void fields(auto& io, SavedPlace& v) { io(v.level, v.spot); }
void fields(auto& io, WorldRow& v) { io(v.seed, v.tick, v.last_thing, v.last_instance); }
void fields(auto& io, CharacterRow& v) { io(v.id, v.name, v.role, v.gold, v.experience, v.details); }
void fields(auto& io, PositionRow& v) { io(v.character, v.place, v.health, v.mana, v.turns, v.details); }
void fields(auto& io, ThingRow& v) { io(v.id, v.kind, v.definition, v.amount, v.holder, v.details); }
void fields(auto& io, LevelRow& v) { io(v.key, v.seed, v.deal, v.details); }
void fields(auto& io, RecordRow& v) { io(v.key.book, v.key.number, v.details); }
void fields(auto& io, DefinitionRow& v) { io(v.key, v.details); }
void fields(auto& io, OnceRow& v) { io(v.zone, v.details); }
void fields(auto& io, ScriptStateRow& v) { io(v.zone, v.details); }
void fields(auto& io, EscrowRow& v) { io(v.number, v.details); }
void fields(auto& io, StoreRow& v) { io(v.key.zone, v.key.store, v.key.key, v.details); }
void fields(auto& io, PlaceRow& v) { io(v.place, v.details); }
void fields(auto& io, Rows& v) {
  io(v.world, v.characters, v.positions, v.things, v.levels, v.maps, v.records, v.definitions, v.once_effects,
     v.script_states, v.escrows, v.stores, v.places, v.handover);
}
void fields(auto& io, MapRow& v) {
  io(v.character, v.level, v.chunk, v.deal);
  for (std::uint64_t& word : v.bits) io(word);
}

void fields(auto& io, HostCommand& v) { io(v.name, v.role, v.usage, v.help, v.secret_after); }
void fields(auto& io, Texts& v) { io(v.help_topics, v.motd, v.news); }
void fields(auto& io, ZoneSource& v) { io(v.path, v.bytes, v.in_packs); }
void fields(auto& io, ScriptLimits& v) {
  io(v.instructions, v.memory_kib, v.timers, v.vars_bytes, v.made_rooms, v.made_rooms_per_player,
     v.store_rows, v.store_rows_per_player, v.store_kib, v.vaults, v.vaults_per_player, v.vault_items,
     v.channels, v.panels, v.panel_bytes);
}
void fields(auto& io, GameSettings& v) {
  io(v.start, v.home, v.seed, v.player_health, v.player_hittability, v.player_strength, v.queued_commands,
     v.speech_burst, v.speech_per_second, v.container_depth, v.items_in_place, v.instances,
     v.instances_per_address, v.lingering_guests_per_address, v.corpses_per_address, v.chain_effects,
     v.scripts, v.work.units, v.linger, v.silent_guests, v.texts, v.host_commands);
  std::int64_t tick_ms = v.tick_length.count();
  io(tick_ms);
  v.tick_length = std::chrono::milliseconds{std::max<std::int64_t>(tick_ms, 1)};
}

void fields(auto& io, Topics& v) {
  io(v.vitals, v.room, v.speech, v.grid, v.inventory, v.goal, v.quests, v.scene);
}
void fields(auto& io, ClientTraits& v) {
  io(v.window.width, v.window.height, v.reports_height, v.screen_reader, v.map_panel, v.topics);
}
void fields(auto& io, Joined& v) { io(v.who, v.name, v.guest, v.client, v.origin, v.address); }
void fields(auto& io, ClientChanged& v) { io(v.who, v.client); }
// An input's `secret` is left out.
void fields(auto& io, Typed& v) { io(v.who, v.line, v.secrecy); }
void fields(auto& io, Pressed& v) { io(v.who, v.key); }
void fields(auto& io, KeysSettled& v) { io(v.who, v.on, v.why_not); }
void fields(auto& io, LinkLost& v) { io(v.who, v.silence); }
void fields(auto& io, Ordered& v) { io(v.ticket, v.line); }
void fields(auto& io, HostAnswered& v) { io(v.ticket, v.ok, v.lines); }
void fields(auto& io, Dealt& v) { io(v.ticket); }
void fields(auto& /*io*/, Reloaded& /*v*/) {}
void fields(auto& io, StorageChanged& v) { io(v.stalled); }
void fields(auto& io, DateChanged& v) { io(v.date, v.secret_seed); }
void fields(auto& io, Announced& v) { io(v.text, v.to); }
void fields(auto& io, TextsChanged& v) { io(v.texts); }
void fields(auto& io, Renamed& v) { io(v.character, v.name); }
void fields(auto& io, Erased& v) { io(v.character, v.farewell); }
void fields(auto& io, Dismissed& v) { io(v.character); }
void fields(auto& io, PanelClosed& v) { io(v.who, v.id); }

void fields(auto& io, Opening& v) { io(v.settings, v.limits.file_bytes, v.limits.cells, v.sources, v.rows); }
void fields(auto& io, Stamped& v) { io(v.tick, v.input); }
void fields(auto& io, NewSources& v) { io(v.sources); }
void fields(auto& io, Closing& v) { io(v.tick, v.state_hash); }

template <class Value>
concept Whole = std::is_integral_v<Value> || std::is_enum_v<Value>;

struct Packer {
  std::string bytes;

  template <class... Values>
  void operator()(Values&... values) {
    (put(values), ...);
  }

  void number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
    bytes += static_cast<char>(value);
  }

  template <class Value>
  void put(Value& value) {
    if constexpr (Whole<Value>) {
      number(static_cast<std::uint64_t>(value));
    } else if constexpr (std::same_as<Value, std::string>) {
      number(value.size());
      bytes += value;
    } else if constexpr (requires { typename Value::mapped_type; }) {
      std::vector<std::pair<std::string, std::string>> entries{value.begin(), value.end()};
      put(entries);
    } else if constexpr (requires { value.begin(); }) {
      number(value.size());
      for (auto& element : value) put(element);
    } else if constexpr (requires { value.has_value(); }) {
      number(value ? 1 : 0);
      if (value) put(*value);
    } else if constexpr (requires { value.index(); }) {
      number(value.index());
      std::visit([this](auto& chosen) { put(chosen); }, value);
    } else {
      fields(*this, value);
    }
  }
};

struct Unpacker {
  std::string_view bytes;
  bool ok = true;

  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes.front());
      bytes.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
    ok = false;
    return 0;
  }

  /// Everything that is counted takes at least a byte, so no count can ask for more memory than is plausible.
  std::size_t count() {
    const std::uint64_t value = number();
    ok &= value <= bytes.size();
    return ok ? value : 0;
  }

  template <std::size_t Index = 0, class Variant>
  void choose(Variant& value, std::uint64_t index) {
    if constexpr (Index == std::variant_size_v<Variant>) {
      ok = false;
    } else if (index == Index) {
      get(value.template emplace<Index>());
    } else {
      choose<Index + 1>(value, index);
    }
  }

  template <class Value>
  void get(Value& value) {
    if constexpr (Whole<Value>) {
      value = static_cast<Value>(number());
    } else if constexpr (std::same_as<Value, std::string>) {
      const std::size_t size = count();
      value = bytes.substr(0, size);
      bytes.remove_prefix(size);
    } else if constexpr (requires { typename Value::mapped_type; }) {
      std::vector<std::pair<std::string, std::string>> entries;
      get(entries);
      value.insert(entries.begin(), entries.end());
    } else if constexpr (requires { value.begin(); }) {
      for (std::size_t left = count(); left > 0 && ok; --left) get(value.emplace_back());
    } else if constexpr (requires { value.has_value(); }) {
      if (number() != 0) get(value.emplace());
    } else if constexpr (requires { value.index(); }) {
      choose(value, number());
    } else {
      fields(*this, value);
    }
  }
};

}  // namespace

std::string encode_record(Record record) {
  Packer packer;
  packer(record);
  return std::move(packer.bytes);
}

std::optional<Record> decode_record(std::string_view bytes) {
  Unpacker unpacker{bytes};
  Record record;
  unpacker(record);
  return unpacker.ok && unpacker.bytes.empty() ? std::optional{std::move(record)} : std::nullopt;
}

}  // namespace riffle::server
