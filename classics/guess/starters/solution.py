"""My solution."""


def ask(guess: int) -> str:
    """Where the number lies: "lower", "higher" or "correct"."""
    print(guess, flush=True)
    return input()


ask(1)  # go on until the reply is "correct"
