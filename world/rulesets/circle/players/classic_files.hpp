#pragma once

#include "world/rulesets/circle/players/rent_file.hpp"

// CircleMUD 3.1's binary files of items and mail, from 32-bit and 64-bit machines. No converter makes text of
// them. A file whose structs a fork has changed is one fault, and gives nothing.

namespace riffle::world::circle_import {

RentFile read_classic_rent(const LibFiles& files, const std::string& name, std::string_view bytes);
std::vector<OldItem> read_classic_items(const LibFiles& files, const std::string& name,
                                        std::string_view bytes);
std::vector<OldLetter> read_classic_mail(const LibFiles& files, const std::string& name,
                                         std::string_view bytes);

}  // namespace riffle::world::circle_import
