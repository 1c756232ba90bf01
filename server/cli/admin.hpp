#pragma once

#include <filesystem>
#include <string>
#include <vector>

// `riffle ctl`, `verify`, `restore` and `repair`. Each returns the exit status, or throws
// `std::runtime_error`.

namespace riffle::server {

int give_order(const std::filesystem::path& data_folder, const std::vector<std::string>& words);
int verify(const std::filesystem::path& backup);
int restore(const std::filesystem::path& backup, const std::filesystem::path& data_folder);
/// With no `file`, it is the data folder's database.
int repair(const std::filesystem::path& file, const std::filesystem::path& data_folder);

}  // namespace riffle::server
