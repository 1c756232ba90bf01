item("oath"):before("dropped", function() return "The oath stone will not leave you." end)

room("paddock"):command("burn lot", function(e) vault("market:lot", e.args):items()[1]:destroy() end)
