-- The ways into the Descent, from the place that the game's options name.
local entrance = require "riffle/entrance"

entrance.add {
  to = "descent",
  from = options.from,
  exit = options.exit ~= "" and options.exit or sentence "descent.exit",
  is_shut = options.ways_in ~= "both" and options.ways_in ~= "fresh",
}

entrance.add {
  to = "descent:daily",
  from = options.from,
  exit = options.daily_exit ~= "" and options.daily_exit or sentence "descent.daily_exit",
  option = "daily_exit",
  is_shut = options.ways_in ~= "both" and options.ways_in ~= "daily",
}
