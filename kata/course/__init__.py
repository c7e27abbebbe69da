"""The katas as a course, and a learner's way through it."""
