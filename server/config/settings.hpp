#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/log/log.hpp"
#include "world/content/loading/loader.hpp"
#include "world/engine/boundary/settings.hpp"

// The defaults are here. Each setting's key, range and meaning is one row of setting_table.cpp.

namespace riffle::server {

struct ListenAddress {
  std::string address;     ///< A valid IPv4 or IPv6 address, without brackets.
  std::uint16_t port = 0;  ///< 0 asks for any free port.
  bool operator==(const ListenAddress&) const = default;
};

struct ServerLimits {
  std::size_t line_bytes = 4096;
  std::size_t subnegotiation_bytes = 8192;
  std::size_t output_bytes = std::size_t{256} << 10U;
  std::chrono::seconds login_time{120};
  std::chrono::seconds handshake_time{10};  ///< For a TLS handshake or an HTTP request.
  std::size_t http_header_bytes = 8192;
  std::size_t websocket_message_bytes = std::size_t{64} << 10U;
  int connections = 15'000;  ///< The server lowers this to what its descriptors allow.
  int connections_per_address = 32;
  int accounts_per_hour = 10;
  int wrong_passwords_per_minute = 5;
  int pending_logins = 256;         ///< Passwords that wait to be hashed.
  std::vector<std::string> exempt;  ///< Each a valid `ADDRESS` or `ADDRESS/PREFIX`.
};

/// Of what builders send. Files that are put in the zones folder are not held to these.
struct WorkshopLimits {
  std::size_t file_bytes = std::size_t{1} << 20U;
  std::size_t zone_bytes = std::size_t{4} << 20U;
  std::size_t zone_files = 50;
};

struct PasswordSettings {
  int memory_kib = 19 * 1024;
  int passes = 2;
};

struct HttpSettings {
  std::optional<ListenAddress> listen;
  std::vector<std::string> origins;  ///< Pages that may open a WebSocket, besides the server's own.
  std::vector<std::string> hosts;    ///< The server's own names, besides localhost.
  std::optional<bool> metrics;       ///< If unset, `/metrics` is served only to this machine.
  std::optional<ListenAddress> metrics_listen;  ///< If set, `/metrics` is served only there.
  bool workshop = false;
  std::chrono::seconds token_lifetime = std::chrono::days{7};  ///< From when it was last used.
};

struct TlsSettings {
  std::optional<ListenAddress> listen;  ///< If set, so are the two paths.
  std::filesystem::path certificate;
  std::filesystem::path key;
};

struct BackupSettings {
  std::chrono::seconds every = std::chrono::days{1};  ///< 0 turns timed backups off.
  int keep = 7;
  std::filesystem::path folder;  ///< If empty, `backups` in the data folder.
};

/// For MUD listings, which ask by MSSP.
struct ListingSettings {
  std::string host;
  std::string contact;
  std::string website;
  int port = 0;  ///< These two are for when players use other ports than the server listens on.
  int tls_port = 0;
};

/// Where the greeting, the help and the like are looked for: in the first folder that has each.
using TextFolders = std::vector<std::filesystem::path>;

struct Settings {
  std::string name = "Riffle";
  std::vector<ListenAddress> listen{{"127.0.0.1", 4000}};
  std::filesystem::path zones;
  std::filesystem::path data = "data";
  std::chrono::milliseconds tick{50};
  /// Once storage has been behind for this long, the world is told that it is stalled.
  std::chrono::milliseconds storage_stall{2000};
  bool watch = false;            ///< Reload when a zone file is saved.
  std::filesystem::path record;  ///< Empty unless a recording is wanted.

  bool guests = true;
  std::vector<std::string> trusted_proxies;  ///< Each a valid `ADDRESS` or `ADDRESS/PREFIX`.

  ListingSettings listing;
  ServerLimits limits;
  world::ZoneLimits zone_limits;
  WorkshopLimits workshop_limits;
  PasswordSettings passwords;
  HttpSettings http;
  TlsSettings tls;
  BackupSettings backups;
  log::Options log;

  /// `start` and `home` came from the shipped config, so they need not be in the zones that were asked for.
  bool places_are_optional = false;
  /// All but `host_commands`. The seed is random unless one was set.
  world::GameSettings game;
  /// The text of greeting.txt, as markup with line feeds, or empty. The login adds its own instructions.
  std::string greeting;
  TextFolders text_folders;
};

}  // namespace riffle::server
