"""Local best response (Lisý and Bowling, 2017): a lower bound on what a perfect opponent would win."""
