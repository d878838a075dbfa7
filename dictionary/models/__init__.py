from dictionary.models.lists import Category, Entry, WordList
from dictionary.models.words import Dictionary, Word, WordRule

__all__ = ["Category", "Dictionary", "Entry", "Word", "WordList", "WordRule"]
