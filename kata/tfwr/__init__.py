"""Check navigation code written for The Farmer Was Replaced. Only the command line imports it."""
