"""My solution."""


def solve(tickets: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The tickets, each a source and a destination, in the order of the trip."""
    return tickets


for number in range(1, int(input()) + 1):
    tickets = [(input().strip(), input().strip()) for _ in range(int(input()))]
    flights = [f"{source}-{destination}" for source, destination in solve(tickets)]
    print(f"Case #{number}:", " ".join(flights))
