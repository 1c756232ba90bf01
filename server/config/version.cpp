#include "server/config/version.hpp"

namespace riffle::server {

std::string_view version() { return RIFFLE_VERSION; }

}  // namespace riffle::server
