-- What a zone's script has: the safe part of Lua 5.4, and the globals of docs/script-api.md.
std = "lua54"
not_globals = { "io", "os", "debug", "package", "coroutine", "load", "loadfile", "dofile" }
read_globals = {
  "monster", "item", "spell", "room", "cell", "wait", "roll",
  "store", "vault", "channel", "sentence", "word_list", "is_word", "so_many", "fold", "so_many", "fold",
  options = { other_fields = true },
  string = { fields = { "escape" } },
  zone = { other_fields = true, fields = { vars = { read_only = false, other_fields = true } } },
  world = { other_fields = true, fields = { vars = { read_only = false, other_fields = true } } },
}
max_line_length = 120

-- The stubs define those globals, with empty bodies.
files["docs/riffle.d.lua"] = { allow_defined = true, unused = false, ignore = { "12[12]", "131" }, max_line_length = false }
