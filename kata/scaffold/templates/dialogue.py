"""My solution."""


def ask(question: str) -> str:
    print(question, flush=True)  # the judge cannot answer what is still in the buffer
    return input()


def main() -> None:
    opening = input()
    reply = ask(f"? {opening}")
    print(f"! {reply}", flush=True)


if __name__ == "__main__":
    main()
