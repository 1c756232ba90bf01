if (new URLSearchParams(location.search).has("watch")) import("./watch.js");
else import("./play.js");
