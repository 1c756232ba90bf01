-- A passkey is good for one turn, so each opening of the strongbox takes a fight with the manager.

---@param e Event
item("strongbox"):on("unlocked", function(e)
  if e.actor:take_item("passkey") then e.actor:tell("The passkey twists off in the lock.") end
end)

-- Locking it again would shut everyone else out until the next deal.
---@return string
item("strongbox"):before("locked", function()
  return "The lock catches by itself when the doors are next moved."
end)
