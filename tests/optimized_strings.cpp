// Unoptimized code brings its own slow copies of these, and the linker would have the whole program use them.
// This file is optimized and is linked first, so its copies are taken instead.

#include <string>
#include <string_view>
#include <vector>

template class std::basic_string<char>;
template class std::basic_string_view<char>;
template class std::vector<std::string>;
