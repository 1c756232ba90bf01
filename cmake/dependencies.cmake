find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
# For the passwords of players who come from tbaMUD.
pkg_check_modules(crypt REQUIRED IMPORTED_TARGET libcrypt)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# The C++ build, whose errors unwind through destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
# The shared library, because the header-only build aborts on some malformed files.
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
# The workshop's editor, version 5, which is built into the program.
find_path(CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror /usr/share/nodejs/codemirror REQUIRED)
