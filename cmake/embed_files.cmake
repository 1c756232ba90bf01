# Run with -P. Writes OUTPUT, a C++ file that defines FUNCTION, which HEADER declares, to hold FILES.
set(rows "")
foreach(file IN LISTS FILES)
  get_filename_component(name ${file} NAME)
  file(READ ${file} bytes HEX)
  file(SIZE ${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

std::span<const riffle::world::EmbeddedFile> ${FUNCTION}() {
  static constexpr riffle::world::EmbeddedFile kFiles[] = {
${rows}  };
  return kFiles;
}
")
