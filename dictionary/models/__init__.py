from dictionary.models.lists import Category, Entry, Removal, WordList
from dictionary.models.words import Dictionary, Word, WordRule

__all__ = ["Category", "Dictionary", "Entry", "Removal", "Word", "WordList", "WordRule"]
