-- The patron's gift, in alms.toml, brings the found driver. This does the rest of the reunion.

---@param e Event
monster("found_driver"):on("spawned", function(e)
  for _, lost in ipairs(zone:monsters("driver")) do lost:destroy() end
  for _, patron in ipairs(e.self.place:monsters("patron")) do patron.vars.has_driver = true end
  e.self:echo("The driver leaves your side, and is up on the box before anyone can ask him where he has been.")
end)

---@param e Event
monster("patron"):on("talked_to", function(e)
  if not e.self.vars.has_driver then return end
  e.actor:tell('"We shall be off directly, Brother, as soon as he remembers the way. My regards to the roof."')
end)
