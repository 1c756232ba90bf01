#include "server/accounts/remark.hpp"

#include "world/language/language.hpp"

namespace riffle::server {

std::string Remark::text() const {
  if (!wording_) return {};
  return wording_.filled(std::vector<world::Filling>{fillings_.begin(), fillings_.end()}).chars;
}

std::string Remark::in_english() const {
  const world::Speaking speaking{world::english()};
  return text();
}

}  // namespace riffle::server
