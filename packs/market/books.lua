-- Hands over what the market holds, and keeps count of the gold that it takes out of the game or brings in.
local books = {}

local totals = store "totals"
--- The vaults that hold goods of deleted characters.
local unclaimed = store "unclaimed"

--- The gold of deleted characters.
---@return Vault
function books.unclaimed_gold() return vault("unclaimed") end

--- For a step that cannot be refused once the checks have passed. The error has the whole handler undone.
---@param ok boolean
---@param why? string
function books.must(ok, why)
  if not ok then error("a vault refused: " .. (why or "it holds too little"), 2) end
end

---@param name "fees"|"shops_took"|"shops_paid"
---@return integer
function books.total(name) return totals:get(name) or 0 end

---@param name "fees"|"shops_took"|"shops_paid"
---@param amount integer
function books.count(name, amount)
  if amount > 0 then totals:set(name, books.total(name) + amount) end
end

--- Pays a character from a vault. What is owed to one who was deleted is kept for an admin.
---@param from Vault
---@param uid string
---@param amount integer
function books.pay(from, uid, amount)
  if amount > 0 then books.must(from:withdraw_gold(world:character(uid) or books.unclaimed_gold(), amount)) end
end

--- Sends a character all the items of a vault. Those of one who was deleted stay there, for an admin.
---@param name string
---@param key integer
---@param uid string
function books.send_goods(name, key, uid)
  local from, character = vault(name, key), world:character(uid)
  for _, thing in ipairs(from:items()) do
    if not character then return unclaimed:set(name .. " " .. key, { name = name, key = key }) end
    books.must(from:withdraw(thing, character))
  end
end

--- The first so many vaults of unclaimed goods, and how many there are in all.
---@param most integer
---@return { name: string, key: integer }[]
---@return integer
function books.unclaimed_goods(most)
  local found = {}
  for position, row in ipairs(unclaimed:range { limit = most }) do found[position] = row.value end
  return found, unclaimed.count
end

--- Gives a character the unclaimed gold, and the first so many vaults of goods.
---@param uid string
---@param most integer
function books.claim(uid, most)
  books.pay(books.unclaimed_gold(), uid, books.unclaimed_gold().gold)
  for _, goods in ipairs((books.unclaimed_goods(most))) do
    unclaimed:set(goods.name .. " " .. goods.key, nil)
    books.send_goods(goods.name, goods.key, uid)
  end
end

--- A number that has not been given before.
---@param counter "lot"|"offer"
---@return integer
function books.next_number(counter)
  local number = (totals:get("last_" .. counter) or 0) + 1
  totals:set("last_" .. counter, number)
  return number
end

--- The number that `next_number` will give.
---@param counter "lot"|"offer"
---@return integer
function books.coming_number(counter) return (totals:get("last_" .. counter) or 0) + 1 end

return books
