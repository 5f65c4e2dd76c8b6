"""Local best response (Lisý and Bowling, 2017): a lower bound on a perfect opponent's win."""
