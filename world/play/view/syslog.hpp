#pragma once

// The lines about players' comings, goings and fates that the staff can choose to be shown.

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Each shows all that the one before it does.
enum class SyslogDetail : std::uint8_t { off, brief, normal, on };
BOOST_DESCRIBE_ENUM(SyslogDetail, off, brief, normal, on);

SyslogDetail syslog_detail_of(const Thing& player);
void set_syslog_detail(World& world, Thing& player, SyslogDetail detail);
/// The readers are kept in a list, which is not saved. This adds the player if they are one.
void enlist_syslog_reader(World& world, const Thing& player);

/// Shows "[ Ada NEWS. ]" to each other reader who has that role, and has asked for that much detail.
void tell_syslog(World& world, SyslogDetail detail, std::string_view who, std::string_view news,
                 Role role = Role::guide);

}  // namespace riffle::world
