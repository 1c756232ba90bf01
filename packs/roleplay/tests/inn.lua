room("school"):before("emoted", function() return "Sit still in class." end)
