#include "world/rulesets/circle/dg/frame.hpp"

#include <algorithm>

#include "world/base/work.hpp"
#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::dg {

const Local* Frame::find(std::string_view name) const {
  count_work(cost::kGlance, locals.size());
  const auto found =
      std::ranges::find_if(locals, [&](const Local& local) { return is_same(local.name, name); });
  return found != locals.end() ? &*found : nullptr;
}

void Frame::set(std::string_view name, std::string value) {
  constexpr std::size_t kMostLocals = 1000;
  if (name.find('.') != std::string_view::npos) return;
  const Local* old = find(name);
  Local local{folded(name), std::move(value), old != nullptr && old->context == 0 ? 0 : context};
  if (old != nullptr) {
    locals[static_cast<std::size_t>(old - locals.data())] = std::move(local);
  } else if (locals.size() < kMostLocals) {
    locals.push_back(std::move(local));
  }
}

bool Frame::unset(std::string_view name) {
  return std::erase_if(locals, [&](const Local& local) { return is_same(local.name, name); }) > 0;
}

}  // namespace riffle::world::dg
