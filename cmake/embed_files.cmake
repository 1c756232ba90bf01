# Run with -P. Writes OUTPUT, a C++ file that defines FUNCTION, which HEADER declares, to hold FILES.
# Each is named by its path from ROOT, or with no ROOT by the last part of its path.
set(rows "")
list(LENGTH FILES count)
foreach(file IN LISTS FILES)
  if(ROOT)
    file(RELATIVE_PATH name ${ROOT} ${file})
  else()
    get_filename_component(name ${file} NAME)
  endif()
  file(READ ${file} bytes HEX)
  file(SIZE ${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>

#include \"${HEADER}\"

std::span<const riffle::world::EmbeddedFile> ${FUNCTION}() {
  static constexpr std::array<riffle::world::EmbeddedFile, ${count}> kFiles{{
${rows}  }};
  return kFiles;
}
")
