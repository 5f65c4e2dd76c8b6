type Club = import("./club.js").Club;
