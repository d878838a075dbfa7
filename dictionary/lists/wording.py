def counted(number: int, noun: str) -> str:
    """For example "1 word" or "5,000 categories"."""
    plural = noun[:-1] + "ies" if noun.endswith("y") else noun + "s"
    return f"{number:,} {noun if number == 1 else plural}"
