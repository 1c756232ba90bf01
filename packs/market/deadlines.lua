-- All that falls due, on one timer. A store keeps the times in order, so nothing is done until the first has come.
local deadlines = {}

local MOST_AT_ONCE = 5
local TICK = 0.05

local due = store "deadlines"

---@type table<string, fun(subject: string)>
local handlers = {}

local function start_timer()
  local first = due:bottom(1)[1]
  if not first then return world:cancel("market_deadline") end
  world:after(("%.2fs"):format(math.max(first.value - world.time, TICK)), "market_deadline")
end

--- Says what is done when a deadline of this kind has come.
---@param kind string
---@param handler fun(subject: string)
function deadlines.on(kind, handler) handlers[kind] = handler end

---@param kind string
---@param subject string|integer
---@param time number As `world.time` counts.
function deadlines.set(kind, subject, time)
  due:set(kind .. " " .. subject, time)
  start_timer()
end

---@param kind string
---@param subject string|integer
function deadlines.clear(kind, subject) due:set(kind .. " " .. subject, nil) end

world:timer("market_deadline", function()
  -- If this handler fails, its work is undone and this timer tries it again.
  world:after("1m", "market_deadline")
  for _, row in ipairs(due:bottom(MOST_AT_ONCE)) do
    if row.value > world.time + TICK / 2 then break end
    local kind, subject = row.key:match("^(%S+) (.+)$")
    due:set(row.key, nil)
    handlers[kind](subject)
  end
  start_timer()
end)

world:on("loaded", start_timer)

return deadlines
