/** What `tableside contest` sends its page: see `contest/show/board.py` and `cameras.py`. */

/** One entrant's score against another, over so many games, and whether it is more than luck. */
type HeadToHead = [score: number, games: number, isClear: boolean];

interface ContestStanding {
  name: string;
  /** Null before its first game, as its score is. */
  place: number | null;
  score: number | null;
  interval: [number, number] | null;
  forfeits: number;
  is_awaited: boolean;
  /** In the order of the standings. */
  against: (HeadToHead | null)[];
}

interface ContestBoard {
  name: string;
  kind: string;
  title: Api["MessageJson"] | null;
  has_screens: boolean;
  /** A score is a share of the games won, or else big blinds per 100 hands. */
  is_share: boolean;
  has_begun: boolean;
  games_played: number;
  games_planned: number;
  featured_seats: number;
  standings: ContestStanding[];
  failed: string[];
  result: { seed: string; opponent: string | null } | null;
}

/** One moment of a featured game. Cards and chances go by the players' ids. */
interface ContestFrame {
  view: View;
  cards: Record<string, string[] | undefined>;
  chances: Record<string, number | undefined>;
  hold_ms: number;
}

type FeaturedSession<V extends View = View> = import("./featured.js").FeaturedSession<V>;

/** What a game adds to its table screen when it is featured. */
type Featuring = (session: FeaturedSession<any>) => Promise<GameScreen<any>>;
