local clans = require "clans/lookup"

room("keep"):before("entered", function(e)
  local clan = clans.of(e.actor)
  if not clan or clan.rank < 2 then return "The keep is for sworn members of a clan." end
end)
