item("oath"):before("dropped", function() return "The oath stone will not leave you." end)
