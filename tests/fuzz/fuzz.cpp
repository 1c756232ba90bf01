// One libFuzzer program for all the parsers. FUZZ names the one to feed.

#include <fmt/format.h>

#include <cstdlib>
#include <functional>
#include <ranges>

#include "protocol/telnet/telnet.hpp"
#include "protocol/text/utf8.hpp"
#include "server/http/forwarding.hpp"
#include "server/http/from_page.hpp"
#include "server/net/proxy_header.hpp"
#include "server/recording/recording.hpp"
#include "server/telnet/gmcp_modules.hpp"
#include "tests/fuzz/old_games.hpp"
#include "tests/support/circle_worlds.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenario.hpp"
#include "world/rulesets/circle/content/tables.hpp"
#include "world/rulesets/circle/importing/importer.hpp"
#include "world/rulesets/circle/mechanics/checking.hpp"
#include "world/tools/importing/importing.hpp"
#include "world/tools/lint/lint.hpp"
#include "world/tools/playtest/play_file.hpp"

namespace riffle::test {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void telnet(std::string_view bytes) {
  protocol::Telnet codec{{.line_bytes = 64, .subnegotiation_bytes = 64}};
  server::GmcpModules modules;
  while (const auto event = codec.next(bytes)) {
    if (const auto* gmcp = std::get_if<protocol::GmcpMessage>(&*event)) modules.take(*gmcp);
    const auto* line = std::get_if<protocol::Line>(&*event);
    if (line == nullptr) continue;
    require(protocol::cleaned(line->text) == line->text);
    codec.paragraph({line->text});
    codec.hide_typing(line->text.size() == 1);
    if (line->text.size() == 2) codec.ask_for_keys(false);
    codec.draw({.log = {{line->text}}, .log_rows = 2, .status = {line->text}});
  }
  codec.finish();
}

/// A header means the same wherever it is cut, and never takes more than came.
void proxy(std::string_view bytes) {
  using State = server::ProxyHeader::State;
  const server::ProxyHeader header = server::read_proxy_header(bytes);
  require(header.bytes <= bytes.size());
  if (header.state == State::whole) {
    require(server::read_proxy_header(bytes.substr(0, header.bytes)).client == header.client);
    require(server::read_proxy_header(bytes.substr(0, header.bytes - 1)).state == State::unfinished);
  }
  const server::ConnectionLimiter limiter{{.proxies = {*server::AddressRange::parse("10.0.0.0/8")}}};
  server::http::forwarded_client(bytes, *server::Address::parse("10.0.0.1"), limiter);
}

void commands(std::string_view bytes) {
  static const auto defs = defs_of(fixture_zones());
  Scenario game{defs, {.start = "village:forge"}};
  std::vector players{game.join("Ada"), game.join("Bram")};
  game.order("grant ada admin");
  for (std::size_t turn = 0; !bytes.empty(); ++turn) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    players[turn % 3 / 2].types(protocol::cleaned(line));
    game.advance({5});
  }
  game.restart();
  require(game.game().broken_invariants().empty());
}

void zone(const char* name, std::string_view bytes) {
  const world::LoadedZones loaded = world::load_zones({{name, std::string{bytes}}}, {.cells = 150});
  if (!loaded.ok() || !loaded.defs->zones.begin()->second->has_places()) return;
  lint(loaded);
  Scenario game{loaded.defs, {}};
  game.join("Ada").types("explore");
  game.advance({40});
  require(game.game().broken_invariants().empty());
}

void toml(std::string_view bytes) { zone("a.toml", bytes); }

void script(std::string_view bytes) {
  static const Zones kFixtures = fixture_zones();
  Zones zones = kFixtures;
  zones["village.lua"] = bytes;
  const world::LoadedZones loaded = load(zones);
  if (!loaded.ok()) return;
  Scenario game{loaded.defs, {.start = "village:forge"}};
  auto ada = game.join("Ada");
  for (const char* line : {"try it", "get all", "say hi", "explore"}) ada.types(line);
  game.advance({60});
  game.restart();
  require(game.game().broken_invariants().empty());
}

void play_file(std::string_view bytes) {
  std::vector<world::Diagnostic> mistakes;
  world::Findings findings{"a.play", mistakes};
  world::parse_play(bytes, findings);
}

void importer(const std::function<world::Imported()>& run) {
  try {
    load(run().files);
  } catch (const world::ImportError& error) {
    require(std::string_view{error.what()}.find(": error: ") != std::string_view::npos);
  }
}

/// Whatever an importer of one file accepts must load.
void one_file(decltype(world::import_json)& convert, std::string_view bytes) {
  importer([&] {
    world::Imported imported = convert("a.txt", bytes, {});
    require(load(imported.files).ok());
    return imported;
  });
}

/// Feeds the bytes as each kind of file in turn, beside the fixture's others.
void circle(std::string_view bytes) {
  for (const char* kind : {".zon", ".wld", ".mob", ".obj", ".shp", ".trg", ".qst", "socials.new", "credits",
                           "fork.toml", "structs.h", "spec_assign.c", "class.c", "boards.c"}) {
    importer([&] {
      return world::import_circle("w", [&](const std::string& path) {
        return path.ends_with(kind) ? std::string{bytes} : contents_of("tests/fixtures/circle/" + path);
      });
    });
  }
}

/// Reads the bytes as a trigger file, checks it, and sets off the first few of its triggers.
void triggers(std::string_view bytes) {
  static const Zones kImported = imported_from("tests/fixtures/triggers/mob-commands");
  Zones zones = kImported;
  zones["630.trg"] = bytes;
  const world::LoadedZones loaded = load(zones);
  if (!loaded.ok()) return;
  world::circle::check_world(*loaded.defs);
  Scenario game{loaded.defs, {.start = "630:63000"}};
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  for (const auto& [vnum, trigger] : world::circle::index_of(*loaded.defs).triggers | std::views::take(8))
    ada.types(fmt::format("trigger {}", vnum.value));
  game.advance({60});
  game.restart();
  require(game.game().broken_invariants().empty());
}

}  // namespace
}  // namespace riffle::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riffle;
  static const std::map<std::string, std::function<void(std::string_view)>> kParsers{
      {"telnet", test::telnet},
      {"proxy", test::proxy},
      {"commands", test::commands},
      {"toml", test::toml},
      {"json", [](std::string_view bytes) { test::zone("a.json", bytes); }},
      {"lua", test::script},
      {"play", test::play_file},
      {"recording", [](std::string_view bytes) { server::decode_record(bytes); }},
      {"page", [](std::string_view bytes) { server::http::parse_page_input(bytes); }},
      {"circle", test::circle},
      {"players", test::fuzz_old_players},
      {"triggers", test::triggers},
      {"trigger-syntax", test::fuzz_trigger_syntax},
      {"basic", [](std::string_view bytes) { test::one_file(world::import_basic, bytes); }},
      {"adventure", [](std::string_view bytes) { test::one_file(world::import_json, bytes); }},
  };
  static const char* const name = std::getenv("FUZZ");
  kParsers.at(name != nullptr ? name : "telnet")({reinterpret_cast<const char*>(data), size});
  return 0;
}
