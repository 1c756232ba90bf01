-- What the pack has before a game's options are laid over it. The entries have the keys of those options.
return {
  stations = {
    forge = { items = { "forge" } },
    bench = { items = { "bench" } },
  },
  recipes = {
    blade = { makes = "blade", needs = { iron_ore = 2 }, station = "forge" },
    helmet = { makes = "helmet", needs = { iron_ore = 3 }, station = "forge" },
    pickaxe = { makes = "pickaxe", needs = { iron_ore = 2, wood = 1 }, station = "forge" },
    shield = { makes = "shield", needs = { iron_ore = 1, wood = 3 }, station = "bench" },
    ingot = { makes = "ingot", needs = { silver_ore = 2 }, station = "forge" },
    ring = { makes = "ring", needs = { ingot = 1 }, station = "bench" },
  },
  veins = {
    iron = { item = "iron_vein", gives = "iron_ore", count = 8, regrows = 20 },
    silver = { item = "silver_vein", gives = "silver_ore", count = 4, regrows = 120, tool = "pickaxe" },
    wood = { item = "coppice", gives = "wood", count = 8, regrows = 20 },
  },
  wear = {
    blade = { item = "blade", lasts = 300, station = "forge", needs = { iron_ore = 1 } },
    helmet = { item = "helmet", lasts = 300, station = "forge", needs = { iron_ore = 1 } },
    pickaxe = { item = "pickaxe", lasts = 40, station = "forge", needs = { iron_ore = 1 } },
    shield = { item = "shield", lasts = 200, station = "bench", needs = { wood = 1 } },
  },
}
