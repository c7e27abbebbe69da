"""Write a kata as a Kattis package, for DOMjudge or Kattis."""
