// It must not build: the start of a color has its description in world/engine/saving/common_fields.cpp.

#include "world/engine/saving/details.hpp"
#include "world/engine/saving/json_fields.hpp"

namespace riffle::world {

#ifdef AS_A_TEMPLATE
void fields(auto& io, Text::Run& run) { io("begin", run.begin)("color", run.color); }
#else
void fields(Fields& io, Text::Run& run) { io("begin", run.begin)("color", run.color); }
#endif

}  // namespace riffle::world

int main() {
  using namespace riffle::world;
  return FieldWriter::write(Text::Run{}) == details_of(ItemDef{}) ? 1 : 0;
}
