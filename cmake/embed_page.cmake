# Run with -P. Writes OUTPUT, a C++ file that defines page_files() to hold the files in FOLDER.
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*.html ${FOLDER}/*.css ${FOLDER}/*.js ${FOLDER}/*.svg)
set(rows "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} bytes HEX)
  file(SIZE ${FOLDER}/${name} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"server/http/page_files.hpp\"

std::span<const riffle::server::http::PageFile> riffle::server::http::page_files() {
  static constexpr PageFile kFiles[] = {
${rows}  };
  return kFiles;
}
")
