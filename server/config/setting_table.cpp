#include "server/config/setting_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "server/base/address.hpp"
#include "world/base/durations.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/values.hpp"

namespace riffle::server {
namespace {

using world::Node;
using NodeType = Node::Type;

template <class Value>
using Field = Value& (*)(Settings&);

std::optional<std::string> text_in(const Node& node) {
  if (node.type == NodeType::integer) return std::to_string(node.integer);
  return node.type == NodeType::text ? std::optional{node.text} : std::nullopt;
}

/// A list, or text with commas in it, as a variable or a flag would have.
std::optional<std::vector<std::string>> texts_in(const Node& node) {
  std::vector<std::string> texts;
  for (const Node& element : node.type == NodeType::list ? node.children : std::vector{node}) {
    const auto text = text_in(element);
    if (!text) return std::nullopt;
    const std::string spaced = world::replaced(*text, ",", " ");
    for (const std::string_view word : world::split_words(spaced)) texts.emplace_back(word);
  }
  return texts;
}

std::optional<ListenAddress> parse_listen(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = colon == std::string_view::npos ? "localhost" : text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host == "localhost") host = "127.0.0.1";
  const auto port = world::parse_count(text.substr(colon + 1), 65535);
  if (!port || !Address::parse(host)) return std::nullopt;
  return ListenAddress{std::string{host}, static_cast<std::uint16_t>(*port)};
}

template <class Value>
Setting whole(std::string_view key, Field<Value> field, std::int64_t least, std::int64_t most) {
  return {key, fmt::format("a whole number from {} to {}", least, most),
          [=](Settings& settings, const Offer& offer) {
            const bool fits = offer.value.type == NodeType::integer && offer.value.integer >= least &&
                              offer.value.integer <= most;
            if (fits) field(settings) = static_cast<Value>(offer.value.integer);
            return fits;
          }};
}

Setting span(std::string_view key, std::int64_t least_ms, void (*set)(Settings&, std::chrono::milliseconds)) {
  return {key, R"(a number of seconds, or a duration such as "90s", "10m" or "6h")",
          [=](Settings& settings, const Offer& offer) {
            const std::string text = text_in(offer.value).value_or("");
            const auto length =
                world::parse_milliseconds(offer.value.type == NodeType::integer ? text + "s" : text);
            constexpr std::int64_t kYear = std::int64_t{366} * 86'400'000;
            const bool fits = length && *length >= least_ms && *length <= kYear;
            if (fits) set(settings, std::chrono::milliseconds{*length});
            return fits;
          }};
}

template <class Value>
Setting flag(std::string_view key, Field<Value> field) {
  return {key, "true or false", [=](Settings& settings, const Offer& offer) {
            field(settings) = offer.value.integer != 0;
            return offer.value.type == NodeType::boolean;
          }};
}

Setting text(std::string_view key, Field<std::string> field) {
  return {key, "text", [=](Settings& settings, const Offer& offer) {
            field(settings) = text_in(offer.value).value_or("");
            return text_in(offer.value).has_value();
          }};
}

Setting path(std::string_view key, Field<std::filesystem::path> field) {
  return {key, "a path", [=](Settings& settings, const Offer& offer) {
            const std::string written = text_in(offer.value).value_or("");
            field(settings) = written.empty() ? "" : offer.base / written;
            return text_in(offer.value).has_value();
          }};
}

Setting optional_listen(std::string_view key, Field<std::optional<ListenAddress>> field) {
  return {key, R"(ADDRESS:PORT such as "127.0.0.1:4080", or "off")",
          [=](Settings& settings, const Offer& offer) {
            const std::string written = text_in(offer.value).value_or("?");
            field(settings) = parse_listen(written);
            return field(settings) || written.empty() || written == "off";
          }};
}

template <class Enum>
Setting one_of(std::string_view key, Field<Enum> field, const std::vector<std::string_view>& names) {
  return {key, fmt::format("one of {}", fmt::join(names, ", ")), [=](Settings& settings, const Offer& offer) {
            const auto found = std::ranges::find(names, offer.value.text);
            if (found != names.end()) field(settings) = static_cast<Enum>(found - names.begin());
            return found != names.end();
          }};
}

bool take_listen(Settings& settings, const Offer& offer) {
  settings.listen.clear();
  for (const std::string& written : texts_in(offer.value).value_or(std::vector<std::string>{})) {
    const auto address = parse_listen(written);
    if (!address) return false;
    settings.listen.push_back(*address);
  }
  return !settings.listen.empty();
}

bool take_seed(Settings& settings, const Offer& offer) {
  const std::string digits = text_in(offer.value).value_or("");
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), settings.game.seed.value);
  return error == std::errc{} && end == digits.data() + digits.size();
}

Setting address_ranges(std::string_view key, Field<std::vector<std::string>> field) {
  return {key, R"(a list of addresses, or of blocks such as "10.0.0.0/8")",
          [=](Settings& settings, const Offer& offer) {
            const auto ranges = texts_in(offer.value);
            field(settings) = ranges.value_or(std::vector<std::string>{});
            return ranges && std::ranges::all_of(*ranges, [](const std::string& range) {
                     return AddressRange::parse(range).has_value();
                   });
          }};
}

Setting text_list(std::string_view key, Field<std::vector<std::string>> field, std::string_view example) {
  return {key, fmt::format(R"(a list such as ["{}"])", example), [=](Settings& settings, const Offer& offer) {
            const auto texts = texts_in(offer.value);
            field(settings) = texts.value_or(std::vector<std::string>{});
            return texts.has_value();
          }};
}

}  // namespace

// A pointer to a member cannot reach into a nested struct.
#define RIFFLE_FIELD(member) (+[](Settings& settings) -> auto& { return settings.member; })

const std::vector<Setting>& setting_table() {
  using std::chrono::ceil;
  using std::chrono::milliseconds;
  using std::chrono::seconds;
  constexpr std::int64_t kMillion = 1'000'000;
  static const std::vector<Setting> table{
      text("name", RIFFLE_FIELD(name)),
      {"listen", R"(ADDRESS:PORT such as "127.0.0.1:4000" or "[::]:4000", or a list of them)", take_listen},
      path("zones", RIFFLE_FIELD(zones)),
      path("data", RIFFLE_FIELD(data)),
      text("start", RIFFLE_FIELD(game.start)),
      text("home", RIFFLE_FIELD(game.home)),
      {"seed", "a whole number from 0", take_seed},
      whole("tick_ms", RIFFLE_FIELD(tick), 1, 10'000),
      flag("watch", RIFFLE_FIELD(watch)),
      path("record", RIFFLE_FIELD(record)),
      flag("guests", RIFFLE_FIELD(guests)),
      flag("silent_guests", RIFFLE_FIELD(game.silent_guests)),
      address_ranges("proxies.trusted", RIFFLE_FIELD(trusted_proxies)),

      text("listing.host", RIFFLE_FIELD(listing.host)),
      text("listing.contact", RIFFLE_FIELD(listing.contact)),
      text("listing.website", RIFFLE_FIELD(listing.website)),
      whole("listing.port", RIFFLE_FIELD(listing.port), 0, 65535),
      whole("listing.tls_port", RIFFLE_FIELD(listing.tls_port), 0, 65535),

      whole("player.health", RIFFLE_FIELD(game.player_health), 1, kMillion),
      whole("player.hittability", RIFFLE_FIELD(game.player_hittability), -1000, 1000),
      whole("player.strength", RIFFLE_FIELD(game.player_strength), 0, kMillion),
      span("player.linger", 0,
           [](Settings& s, milliseconds time) {
             s.game.linger = {time.count() * world::kTicksPerSecond / 1000};
           }),

      whole("limits.connections", RIFFLE_FIELD(limits.connections), 1, kMillion),
      whole("limits.connections_per_address", RIFFLE_FIELD(limits.connections_per_address), 1, kMillion),
      whole("limits.accounts_per_hour", RIFFLE_FIELD(limits.accounts_per_hour), 0, kMillion),
      whole("limits.wrong_passwords_per_minute", RIFFLE_FIELD(limits.wrong_passwords_per_minute), 1,
            kMillion),
      whole("limits.pending_logins", RIFFLE_FIELD(limits.pending_logins), 1, kMillion),
      address_ranges("limits.exempt", RIFFLE_FIELD(limits.exempt)),
      span("limits.login_time", 1,
           [](Settings& s, milliseconds time) { s.limits.login_time = ceil<seconds>(time); }),
      span("limits.handshake_time", 1,
           [](Settings& s, milliseconds time) { s.limits.handshake_time = ceil<seconds>(time); }),
      whole("limits.line_bytes", RIFFLE_FIELD(limits.line_bytes), 64, kMillion),
      whole("limits.subnegotiation_bytes", RIFFLE_FIELD(limits.subnegotiation_bytes), 64, kMillion),
      whole("limits.output_bytes", RIFFLE_FIELD(limits.output_bytes), 4096, 1000 * kMillion),
      whole("limits.http_header_bytes", RIFFLE_FIELD(limits.http_header_bytes), 256, kMillion),
      whole("limits.websocket_message_bytes", RIFFLE_FIELD(limits.websocket_message_bytes), 256,
            100 * kMillion),
      whole("limits.queued_commands", RIFFLE_FIELD(game.queued_commands), 1, 100'000),
      whole("limits.speech_burst", RIFFLE_FIELD(game.speech_burst), 1, kMillion),
      whole("limits.speech_per_second", RIFFLE_FIELD(game.speech_per_second), 1, 20),
      whole("limits.container_depth", RIFFLE_FIELD(game.container_depth), 1, 100),
      whole("limits.items_in_place", RIFFLE_FIELD(game.items_in_place), 1, kMillion),
      whole("limits.instances", RIFFLE_FIELD(game.instances), 0, kMillion),
      whole("limits.instances_per_address", RIFFLE_FIELD(game.instances_per_address), 1, kMillion),
      whole("limits.lingering_guests_per_address", RIFFLE_FIELD(game.lingering_guests_per_address), 0,
            kMillion),
      whole("limits.corpses_per_address", RIFFLE_FIELD(game.corpses_per_address), 1, kMillion),
      whole("limits.work", RIFFLE_FIELD(game.work.units), 10'000, 1000 * kMillion),
      whole("limits.chain_effects", RIFFLE_FIELD(game.chain_effects), 1, kMillion),
      whole("limits.script_instructions", RIFFLE_FIELD(game.scripts.instructions), 1000, 1000 * kMillion),
      whole("limits.script_memory_kib", RIFFLE_FIELD(game.scripts.memory_kib), 256, 4 * kMillion),
      whole("limits.script_timers", RIFFLE_FIELD(game.scripts.timers), 1, kMillion),
      whole("limits.vars_bytes", RIFFLE_FIELD(game.scripts.vars_bytes), 64, kMillion),
      whole("limits.made_rooms", RIFFLE_FIELD(game.scripts.made_rooms), 0, kMillion),
      whole("limits.made_rooms_per_player", RIFFLE_FIELD(game.scripts.made_rooms_per_player), 0, kMillion),
      whole("limits.store_rows", RIFFLE_FIELD(game.scripts.store_rows), 0, 10 * kMillion),
      whole("limits.store_rows_per_player", RIFFLE_FIELD(game.scripts.store_rows_per_player), 0, kMillion),
      whole("limits.store_kib", RIFFLE_FIELD(game.scripts.store_kib), 0, 10 * kMillion),
      whole("limits.vaults", RIFFLE_FIELD(game.scripts.vaults), 0, kMillion),
      whole("limits.vaults_per_player", RIFFLE_FIELD(game.scripts.vaults_per_player), 0, kMillion),
      whole("limits.vault_items", RIFFLE_FIELD(game.scripts.vault_items), 0, kMillion),
      whole("limits.channels", RIFFLE_FIELD(game.scripts.channels), 0, kMillion),
      whole("limits.panels", RIFFLE_FIELD(game.scripts.panels), 0, kMillion),
      whole("limits.panel_bytes", RIFFLE_FIELD(game.scripts.panel_bytes), 0, kMillion),
      whole("limits.zone_file_bytes", RIFFLE_FIELD(zone_limits.file_bytes), 1, 1000 * kMillion),
      whole("limits.zone_cells", RIFFLE_FIELD(zone_limits.cells), 1, 100 * kMillion),

      whole("limits.spawns_in_zone", RIFFLE_FIELD(zone_limits.spawns_in_zone), 1, 100 * kMillion),
      whole("limits.spawns_in_place", RIFFLE_FIELD(zone_limits.spawns_in_place), 1, 100 * kMillion),
      whole("limits.workshop_file_bytes", RIFFLE_FIELD(workshop_limits.file_bytes), 1, 1000 * kMillion),
      whole("limits.workshop_zone_bytes", RIFFLE_FIELD(workshop_limits.zone_bytes), 1, 1000 * kMillion),
      whole("limits.workshop_zone_files", RIFFLE_FIELD(workshop_limits.zone_files), 1, kMillion),
      whole("passwords.memory_kib", RIFFLE_FIELD(passwords.memory_kib), 8, 4 * kMillion),
      whole("passwords.passes", RIFFLE_FIELD(passwords.passes), 1, 100),
      span("storage.stall", 1, [](Settings& s, milliseconds time) { s.storage_stall = time; }),
      span("backups.every", 0, [](Settings& s, milliseconds time) { s.backups.every = ceil<seconds>(time); }),
      whole("backups.keep", RIFFLE_FIELD(backups.keep), 1, 10'000),
      path("backups.folder", RIFFLE_FIELD(backups.folder)),

      optional_listen("http.listen", RIFFLE_FIELD(http.listen)),
      text_list("http.origins", RIFFLE_FIELD(http.origins), "https://example.org"),
      text_list("http.hosts", RIFFLE_FIELD(http.hosts), "mud.example.org"),
      flag("http.metrics", RIFFLE_FIELD(http.metrics)),
      optional_listen("http.metrics_listen", RIFFLE_FIELD(http.metrics_listen)),
      flag("http.workshop", RIFFLE_FIELD(http.workshop)),
      span("http.token_lifetime", 1,
           [](Settings& s, milliseconds time) { s.http.token_lifetime = ceil<seconds>(time); }),
      optional_listen("tls.listen", RIFFLE_FIELD(tls.listen)),
      path("tls.certificate", RIFFLE_FIELD(tls.certificate)),
      path("tls.key", RIFFLE_FIELD(tls.key)),
      one_of("log.level", RIFFLE_FIELD(log.level), {"debug", "info", "warning", "error"}),
      one_of("log.format", RIFFLE_FIELD(log.format), {"text", "json"}),
  };
  return table;
}

#undef RIFFLE_FIELD

}  // namespace riffle::server
