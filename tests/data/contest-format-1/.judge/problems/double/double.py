for n in open(0):
    print(2 * int(n))
