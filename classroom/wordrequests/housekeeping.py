from dictionary.words.importing import clean_up


def purge() -> None:
    clean_up()
