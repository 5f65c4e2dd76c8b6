/** The view's fields are in docs/rummy.md. */

type RummyView = Api["RummyView"];
type RummySession = Session<RummyView>;
