def generate(rng, size):
    return str(rng.randint(1, size))
