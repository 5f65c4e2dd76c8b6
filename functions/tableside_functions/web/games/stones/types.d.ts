/** The view's fields are in docs/stones.md. */

type StonesView = Api["StonesView"];
type StonesSession = Session<StonesView>;

/** A row and a column, from 0. */
type Cell = Api["StonesMove"]["cells"][number];
