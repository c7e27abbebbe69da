"""Set approaches side by side: their code, time, memory and growth."""
