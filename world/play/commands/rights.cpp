#include "world/play/commands/rights.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/play/grammar/choosing.hpp"

namespace riffle::world {

Objection check_rights(const Thing* builder, std::string_view zone) {
  if (builder == nullptr || may_build(*builder, zone)) return std::nullopt;
  const auto& own = record_of(*builder).zones;
  if (own.empty()) return Refusal{"You have not been granted a zone to build in."};
  return Refusal{fmt::format("You can build only in {}.", listed({own.begin(), own.end()}))};
}

bool is_zone_builder(const Thing* player) {
  return player != nullptr && record_of(*player).role < Role::builder;
}

Thing* named_character(const Order& order) {
  const std::string_view name = first_word(order.args).first;
  const Chosen chosen = choose_player(order.world, name, true);
  if (name.empty()) order.refuse_usage();
  if (!name.empty() && !chosen) order.refuse(chosen.why_not);
  return chosen ? &chosen.one() : nullptr;
}

std::string no_such_zone(const World& world, std::string_view name) {
  const std::vector<std::string_view> ids = world.defs->zone_ids();
  return fmt::format("There is no zone {}{}", in_quotes(name),
                     nearest(name, ids) ? suggestion(name, ids) : ".");
}

void request_edit(const Order& order, EditRequest request) {
  World& world = order.world;
  request.ticket = world.last_ticket = world.last_ticket.next();
  request.author = order.by != nullptr ? rights_of(*order.by) : Rights{"console", Role::admin};
  if (const auto zone = world.defs->zone(request.zone)) request.fingerprint = zone->fingerprint;
  world.host_requests[request.ticket] = order.asker;
  world.outbox.edit_requests.push_back(std::move(request));
}

}  // namespace riffle::world
